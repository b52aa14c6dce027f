/* Philox for a kernel's inner loop, where only the counter's first word changes. */
#ifndef RNG_SRC_BACKENDS_GPU_PHILOX_BLOCK_H
#define RNG_SRC_BACKENDS_GPU_PHILOX_BLOCK_H

#include "backends/gpu/group.h"

namespace rngi
{

struct alignas(16) KeyedCounter {
    rng_u32x4 counter;
    rng_u32x2 keys[RNGI_PHILOX_ROUNDS];
};

RNG_INLINE KeyedCounter keyed_counter(const rng_philox4x32_10 &state)
{
    KeyedCounter philox = {
        {state.counter[0], state.counter[1], state.counter[2], state.counter[3]}};
    const rng_u32x2 key = {static_cast<uint32_t>(state.seed),
                           static_cast<uint32_t>(state.seed >> 32)};
    RNGI_UNROLL(10)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++)
        philox.keys[round] = rngi_philox_round_key(key, round);
    return philox;
}

RNGI_DEVICE Words philox_block(const KeyedCounter &philox, uint32_t number)
{
    rng_u32x4 c = {philox.counter.x + number, philox.counter.y, philox.counter.z, philox.counter.w};
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++)
        c = rngi_philox_round(philox.keys[round], c);
    return {{c.x, c.y, c.z, c.w}};
}

} // namespace rngi

#endif
