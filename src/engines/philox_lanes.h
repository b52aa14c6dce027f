/* Philox's rounds in vectors, one block a lane; compilers do not vectorise its wide products. */
#ifndef RNG_SRC_ENGINES_PHILOX_LANES_H
#define RNG_SRC_ENGINES_PHILOX_LANES_H

#include "engines/lanes.h"

/* The cheapest way to gather the high words of products swaps the middle two lanes of each quad.
 * So y and w, which meet them, are kept swapped against x and z. After an even number of rounds, x
 * and z are back in their first order. */
typedef struct rngi_philox_lanes {
    rngi_lanes32 x, y, z, w;
} rngi_philox_lanes;

RNG_INLINE rngi_lanes32 rngi_swap_middle(rngi_lanes32 a)
{
    return RNGI_PICK(a, a, 0, 2, 1, 3);
}

typedef struct rngi_philox_keys {
    rngi_lanes32 x[RNGI_PHILOX_ROUNDS], y[RNGI_PHILOX_ROUNDS];
} rngi_philox_keys;

RNG_INLINE void rngi_philox_make_keys(rngi_philox_keys *keys, uint64_t seed)
{
    const rngi_lanes32 zero = {0};
    RNGI_UNROLL(10)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        keys->x[round] = zero + (uint32_t)seed + round * RNGI_PHILOX_KEY_STEP_0;
        keys->y[round] = zero + (uint32_t)(seed >> 32) + round * RNGI_PHILOX_KEY_STEP_1;
    }
}

/* Gives the products' low words, and their high words swapped. */
RNG_INLINE rngi_lanes32 rngi_philox_products(rngi_lanes32 a, uint32_t factor, rngi_lanes32 *high)
{
    const rngi_lanes64 even = rngi_lanes_multiply((rngi_lanes64)a, factor);
    const rngi_lanes64 odd = rngi_lanes_multiply((rngi_lanes64)a >> 32, factor);
    *high = RNGI_PICK(even, odd, 1, 3, 1, 3);
#if defined(RNGI_ISA_avx2) || defined(RNGI_ISA_neon)
    return a * factor;
#else
    return (rngi_lanes32)rngi_lanes_join(even, odd);
#endif
}

/* Several vectors at once hide the multiplier's latency. */
RNG_INLINE void rngi_philox_rounds(const rngi_philox_keys *keys, rngi_philox_lanes *c,
                                   size_t vectors)
{
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        RNGI_UNROLL_ALL
        for (size_t v = 0; v < vectors; v++) {
            rngi_lanes32 p, q;
            const rngi_lanes32 w = rngi_philox_products(c[v].x, RNGI_PHILOX_MULTIPLIER_0, &p);
            const rngi_lanes32 y = rngi_philox_products(c[v].z, RNGI_PHILOX_MULTIPLIER_1, &q);
            c[v] = (rngi_philox_lanes){q ^ (c[v].y ^ keys->x[round]), y,
                                       p ^ (c[v].w ^ keys->y[round]), w};
        }
    }
}

#endif
