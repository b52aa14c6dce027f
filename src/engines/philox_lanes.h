/* Philox's rounds in vectors, one block per lane; compilers do not vectorise its wide products. */
#ifndef RNG_SRC_ENGINES_PHILOX_LANES_H
#define RNG_SRC_ENGINES_PHILOX_LANES_H

#include "engines/forms.h"

/* The cheapest way to gather the words of products swaps the middle two lanes of each quad. The
 * product of x becomes z and w, and that of z becomes x and y. So z and w are kept swapped. */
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

/* Each odd word, in the even word's place. AVX-512 has only two ports for arithmetic, and a load
 * can move words with neither; but it takes longer, so there must be other work to do. */
RNG_INLINE rngi_lanes64 rngi_odd_words(rngi_lanes32 a, bool can_wait)
{
    rngi_lanes64 odd = (rngi_lanes64)a >> 32;
#if defined(RNGI_ISA_avx512)
    if (can_wait)
        __asm__("vmovshdup %1, %0" : "=v"(odd) : "m"(a));
#endif
    return odd;
}

/* Gives the products' low words and their high words, both swapped. */
RNG_INLINE rngi_lanes32 rngi_philox_products(rngi_lanes32 a, uint32_t factor, bool can_wait,
                                             rngi_lanes32 *high)
{
    const rngi_lanes64 even = rngi_lanes_multiply((rngi_lanes64)a, factor);
    const rngi_lanes64 odd = rngi_lanes_multiply(rngi_odd_words(a, can_wait), factor);
    rngi_lanes32 low = RNGI_PICK(even, odd, 0, 2, 0, 2);
    *high = RNGI_PICK(even, odd, 1, 3, 1, 3);
#if defined(RNGI_ISA_avx2) || defined(RNGI_ISA_avx512)
    __asm__("" : "+v"(low)); /* or gcc keeps both products for a round, and shuffles them then */
#endif
    return low;
}

/* Several vectors at once hide the latency; more than these would spill registers. */
enum {
    RNGI_PHILOX_VECTORS = RNGI_LANES == 16 ? 4 : 3,
    RNGI_PHILOX_BATCH = RNGI_PHILOX_VECTORS * RNGI_LANES
};

RNG_INLINE void rngi_philox_rounds(const rngi_philox_keys *keys, rngi_philox_lanes *c,
                                   size_t vectors)
{
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        /* In the first two rounds, consecutive counters share a product that asm would hide. */
        const bool can_wait = vectors == RNGI_PHILOX_VECTORS && round >= 2;
        RNGI_UNROLL_ALL
        for (size_t v = 0; v < vectors; v++) {
            rngi_lanes32 p, q;
            const rngi_lanes32 w =
                rngi_philox_products(c[v].x, RNGI_PHILOX_MULTIPLIER_0, can_wait, &p);
            const rngi_lanes32 y =
                rngi_philox_products(c[v].z, RNGI_PHILOX_MULTIPLIER_1, can_wait, &q);
            c[v] = (rngi_philox_lanes){q ^ (c[v].y ^ keys->x[round]), y,
                                       p ^ (c[v].w ^ keys->y[round]), w};
        }
    }
}

/* Which of the blocks in memory a quad holds, in the order that takes the fewest shuffles. */
#define RNGI_BLOCKS_OF_QUAD(q, k) \
    (q), RNGI_LANES / 4 + (q), RNGI_LANES / 2 + (q), 3 * RNGI_LANES / 4 + (q)

RNG_INLINE rngi_philox_lanes rngi_philox_load(const void *blocks)
{
    rngi_lanes32 b[4];
    RNGI_UNROLL(4)
    for (size_t i = 0; i < 4; i++)
        memcpy(&b[i], (const uint32_t *)blocks + i * RNGI_LANES, sizeof *b);
    const rngi_lanes32 xy[2] = {RNGI_PICK(b[0], b[1], 0, 1, 0, 1),
                                RNGI_PICK(b[2], b[3], 0, 1, 0, 1)};
    const rngi_lanes32 zw[2] = {RNGI_PICK(b[0], b[2], 2, 3, 2, 3),
                                RNGI_PICK(b[1], b[3], 2, 3, 2, 3)};
    return (rngi_philox_lanes){
        RNGI_PICK(xy[0], xy[1], 0, 2, 0, 2), RNGI_PICK(xy[0], xy[1], 1, 3, 1, 3),
        RNGI_PICK(zw[0], zw[1], 0, 2, 0, 2), RNGI_PICK(zw[0], zw[1], 1, 3, 1, 3)};
}

RNG_INLINE void rngi_philox_store(rngi_form form, void *blocks, rngi_philox_lanes c)
{
    const rngi_lanes32 xy[2] = {RNGI_PICK(c.x, c.y, 0, 1, 0, 1), RNGI_PICK(c.x, c.y, 2, 3, 2, 3)};
    const rngi_lanes32 zw[2] = {RNGI_PICK(c.z, c.w, 0, 2, 0, 2), RNGI_PICK(c.z, c.w, 1, 3, 1, 3)};
    RNGI_UNROLL(4)
    for (size_t i = 0; i < 4; i++) {
        const rngi_lanes32 b =
            rngi_lanes_in_form(form, i % 2 ? RNGI_PICK(xy[i / 2], zw[i / 2], 1, 3, 1, 3)
                                           : RNGI_PICK(xy[i / 2], zw[i / 2], 0, 2, 0, 2));
        memcpy((uint32_t *)blocks + i * RNGI_LANES, &b, sizeof b);
    }
}

#endif
