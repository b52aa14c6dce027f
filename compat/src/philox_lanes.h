/* Philox for a vector of unrelated counters. */
#ifndef RNG_COMPAT_SRC_PHILOX_LANES_H
#define RNG_COMPAT_SRC_PHILOX_LANES_H

#include "engines/philox_lanes.h"

/* 0, 1, 2, ... */
RNG_INLINE rngi_lanes32 mirror_lane_numbers(void)
{
#define MIRROR_QUAD_NUMBERS(q, k) 4 * (q), 4 * (q) + 1, 4 * (q) + 2, 4 * (q) + 3
    return (rngi_lanes32){RNGI_QUADS(MIRROR_QUAD_NUMBERS, 0)};
}

/* Of the blocks whose numbers are (low, high) + ahead. */
RNG_INLINE rngi_philox_lanes mirror_philox_counters(rngi_lanes32 low, rngi_lanes32 high,
                                                    rngi_lanes32 ahead, rngi_lanes32 subsequence)
{
    low += ahead;
    high -= (rngi_lanes32)(low < ahead);
    return (rngi_philox_lanes){low, high, rngi_swap_middle(subsequence), {0}};
}

enum { MIRROR_VECTORS = 2, MIRROR_BLOCKS = MIRROR_VECTORS * RNGI_LANES };

/* The block of counter i goes to out + i stride. */
RNG_INLINE void mirror_philox_vectors(const rngi_philox_keys *keys, rngi_philox_lanes *c,
                                      uint32_t *out, size_t stride)
{
    rngi_philox_rounds(keys, c, MIRROR_VECTORS);
    RNGI_UNROLL(2)
    for (size_t v = 0; v < MIRROR_VECTORS; v++) {
        const rngi_lanes32 words[4] = {c[v].x, c[v].y, rngi_swap_middle(c[v].z),
                                       rngi_swap_middle(c[v].w)};
        rngi_lanes_store_steps(out + v * RNGI_LANES * stride, stride, words);
    }
}

#endif
