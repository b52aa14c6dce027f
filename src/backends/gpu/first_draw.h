/* How a kernel finds a fill's first draw. Usually the host passes the engine's state there. For
 * graphs the position is in device memory, since an argument would repeat on every replay. */
#ifndef RNG_SRC_BACKENDS_GPU_FIRST_DRAW_H
#define RNG_SRC_BACKENDS_GPU_FIRST_DRAW_H

#include "generator/generator.h"
#include "platform/gpu/runtime.h"

namespace rngi
{

union SmallState {
    RNGI_ENGINES(RNGI_STATE_MEMBER)
    rngi_sobol sobol;
};

/* A position as a distance from a state, the anchor, so that no kernel needs to seed an engine. */
struct DevicePosition {
    SmallState anchor;
    uint64_t ahead, limit; /* pieces from the anchor */
    uint32_t draw, used;
    uint32_t arrived; /* blocks of the running kernel that have read all this */
};

/* The position as a kernel's argument. */
struct KernelPosition {
    DevicePosition *on_device; /* if null, the rest holds */
    rngi_demand demand;
    uint32_t skipped;
    SmallState anchor; /* at the whole array's first draw */
};

/* The fill's first draw is `ahead` pieces past the anchor, and `skipped` of its values are taken.
 */
struct FirstDraw {
    uint64_t ahead;
    uint32_t skipped;
    uint32_t within_limit; /* not a bool, whose padding hipcc copies through the stack */
};

/* One thread of each block of a one-dimensional grid calls this. The last block to have read a
 * position in device memory advances it, so that a fill stays one launch. */
RNGI_DEVICE FirstDraw read_first_draw(const KernelPosition &given, volatile uint32_t *findings)
{
    DevicePosition *position = given.on_device;
    if (!position)
        return {0, given.skipped, true};
    const uint64_t ahead = position->ahead;
    const rngi_move move = rngi_plan_move(&given.demand, position->draw, position->used);
    const bool within_limit = move.forward <= position->limit - ahead;
    __threadfence();
    if (atomicInc(&position->arrived, gridDim.x - 1) == gridDim.x - 1) {
        if (within_limit) {
            position->ahead = ahead + move.forward;
            position->draw = move.draw;
            position->used = move.used;
        } else {
            findings[RNGI_FOUND_LIMIT] = 1;
        }
    }
    return {ahead - move.back, move.skipped, within_limit};
}

/* The same for every thread of the block. */
RNGI_DEVICE FirstDraw broadcast_first_draw(const KernelPosition &position,
                                           volatile uint32_t *findings)
{
    if (!position.on_device)
        return read_first_draw(position, findings);
    __shared__ FirstDraw first_draw;
    if (threadIdx.x == 0)
        first_draw = read_first_draw(position, findings);
    __syncthreads();
    return first_draw;
}

} // namespace rngi

#endif
