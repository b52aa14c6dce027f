/* Where a kernel's stream starts. Usually the host says; for graphs it is in device memory, since
 * an argument would repeat on every replay. */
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

struct Start {
    DevicePosition *on_device; /* if null, the rest holds */
    rngi_demand demand;
    uint32_t skipped;
    SmallState state; /* at the whole array's first draw */
};

/* The fill's first draw is `ahead` pieces past the anchor, and `skipped` of its values are taken.
 */
struct Place {
    uint64_t ahead;
    uint32_t skipped;
    uint32_t within_limit; /* not a bool, whose padding hipcc copies through the stack */
};

/* One thread of each block of a one-dimensional grid calls this. The last block to have read a
 * position in device memory advances it, so that a fill stays one launch. */
RNGI_DEVICE Place read_place(const Start &start, volatile uint32_t *findings)
{
    DevicePosition *position = start.on_device;
    if (!position)
        return {0, start.skipped, true};
    const uint64_t ahead = position->ahead;
    const rngi_move move = rngi_plan_move(&start.demand, position->draw, position->used);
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
RNGI_DEVICE Place take_place(const Start &start, volatile uint32_t *findings)
{
    if (!start.on_device)
        return read_place(start, findings);
    __shared__ Place place;
    if (threadIdx.x == 0)
        place = read_place(start, findings);
    __syncthreads();
    return place;
}

} // namespace rngi

#endif
