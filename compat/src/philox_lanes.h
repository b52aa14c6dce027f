/* Philox for a vector of unrelated counters; compilers do not vectorise its wide products. */
#ifndef RNG_COMPAT_SRC_PHILOX_LANES_H
#define RNG_COMPAT_SRC_PHILOX_LANES_H

#include "engines/lanes.h"
#include <rng/engines/philox.h>

typedef struct mirror_round_keys {
    rngi_lanes32 x[RNGI_PHILOX_ROUNDS], y[RNGI_PHILOX_ROUNDS];
} mirror_round_keys;

RNG_INLINE void mirror_make_round_keys(mirror_round_keys *keys, uint64_t seed)
{
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        const rng_u32x2 key =
            rngi_philox_round_key((rng_u32x2){(uint32_t)seed, (uint32_t)(seed >> 32)}, round);
        keys->x[round] = (rngi_lanes32){0} + key.x;
        keys->y[round] = (rngi_lanes32){0} + key.y;
    }
}

/* 0, 1, 2, ... */
RNG_INLINE rngi_lanes32 mirror_lane_numbers(void)
{
#define MIRROR_QUAD_NUMBERS(q, k) 4 * (q), 4 * (q) + 1, 4 * (q) + 2, 4 * (q) + 3
    return (rngi_lanes32){RNGI_QUADS(MIRROR_QUAD_NUMBERS, 0)};
}

/* Lane l's block, whose number is (low, high) + ahead, goes to out + l stride. Even and odd lanes
 * are a vector each, of 64-bit lanes whose upper halves are ignored. */
RNG_INLINE void mirror_philox_vector(const mirror_round_keys *keys, rngi_lanes32 low,
                                     rngi_lanes32 high, rngi_lanes32 ahead,
                                     rngi_lanes32 subsequence, uint32_t *out, size_t stride)
{
    low += ahead;
    high -= (rngi_lanes32)(low < ahead);
    rngi_lanes64 x[2] = {(rngi_lanes64)low, (rngi_lanes64)low >> 32};
    rngi_lanes64 y[2] = {(rngi_lanes64)high, (rngi_lanes64)high >> 32};
    rngi_lanes64 z[2] = {(rngi_lanes64)subsequence, (rngi_lanes64)subsequence >> 32};
    rngi_lanes64 w[2] = {{0}, {0}};
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        RNGI_UNROLL(2)
        for (int odd = 0; odd < 2; odd++) {
            const rngi_lanes64 p = rngi_lanes_multiply(x[odd], RNGI_PHILOX_MULTIPLIER_0);
            const rngi_lanes64 q = rngi_lanes_multiply(z[odd], RNGI_PHILOX_MULTIPLIER_1);
            x[odd] = q >> 32 ^ (y[odd] ^ (rngi_lanes64)keys->x[round]);
            z[odd] = p >> 32 ^ (w[odd] ^ (rngi_lanes64)keys->y[round]);
            y[odd] = q;
            w[odd] = p;
        }
    }
    RNGI_UNROLL(2)
    for (size_t odd = 0; odd < 2; odd++) {
        const rngi_lanes64 first = rngi_lanes_join(x[odd], y[odd]),
                           last = rngi_lanes_join(z[odd], w[odd]);
        rngi_lanes_store_quads(out + odd * stride, 4 * stride, RNGI_ZIP64(first, last, 0));
        rngi_lanes_store_quads(out + (odd + 2) * stride, 4 * stride, RNGI_ZIP64(first, last, 1));
    }
}

#endif
