/* Philox in vectors, one block a lane. The cheapest way to gather the high words of products swaps
 * the middle two lanes of each quad. So y and w, which meet them, are kept in the other order from
 * x and z; after an even number of rounds, x and z are back in theirs. */
#include "engines/counter.h"
#include "engines/lanes.h"

/* Independent vectors hide the multiplier's latency; more would spill registers. */
enum { MOST_VECTORS = 3 };

/* Lanes take blocks in the order that the final shuffles undo. */
#define BLOCK_OF_LANE(q, k) \
    (q), RNGI_LANES / 4 + (q), RNGI_LANES / 2 + (q), 3 * RNGI_LANES / 4 + (q)

typedef struct round_keys {
    rngi_lanes32 x[RNGI_PHILOX_ROUNDS], y[RNGI_PHILOX_ROUNDS];
} round_keys;

typedef struct product {
    rngi_lanes32 low, swapped_high;
} product;

RNG_INLINE product multiply(rngi_lanes32 a, uint32_t factor)
{
    const rngi_lanes64 even = rngi_lanes_multiply((rngi_lanes64)a, factor);
    const rngi_lanes64 odd = rngi_lanes_multiply((rngi_lanes64)a >> 32, factor);
#if defined(RNGI_ISA_avx2) || defined(RNGI_ISA_neon)
    const rngi_lanes32 low = a * factor;
#else
    const rngi_lanes32 low = (rngi_lanes32)rngi_lanes_join(even, odd);
#endif
    return (product){low, RNGI_PICK(even, odd, 1, 3, 1, 3)};
}

RNG_INLINE void store_blocks(rngi_form form, uint32_t *to, rngi_lanes32 xy, rngi_lanes32 zw)
{
    const rngi_lanes32 blocks[2] = {rngi_lanes_in_form(form, RNGI_PICK(xy, zw, 0, 2, 0, 2)),
                                    rngi_lanes_in_form(form, RNGI_PICK(xy, zw, 1, 3, 1, 3))};
    memcpy(to, &blocks[0], sizeof *blocks);
    memcpy(to + RNGI_LANES, &blocks[1], sizeof *blocks);
}

RNG_INLINE void make_vectors(rngi_form form, const round_keys *keys, const uint32_t *counter,
                             size_t first, uint32_t *out, size_t vectors)
{
    const rngi_lanes32 order = {RNGI_QUADS(BLOCK_OF_LANE, 0)}, zero = {0};
    rngi_lanes32 x[MOST_VECTORS], y[MOST_VECTORS], z[MOST_VECTORS], w[MOST_VECTORS];
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++) {
        x[v] = order + (uint32_t)(counter[0] + first + v * RNGI_LANES);
        y[v] = zero + counter[1];
        z[v] = zero + counter[2];
        w[v] = zero + counter[3];
    }
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        RNGI_UNROLL_ALL
        for (size_t v = 0; v < vectors; v++) {
            const product p = multiply(x[v], RNGI_PHILOX_MULTIPLIER_0);
            const product q = multiply(z[v], RNGI_PHILOX_MULTIPLIER_1);
            x[v] = q.swapped_high ^ (y[v] ^ keys->x[round]);
            z[v] = p.swapped_high ^ (w[v] ^ keys->y[round]);
            y[v] = q.low;
            w[v] = p.low;
        }
    }
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++) {
        uint32_t *to = out + 4 * v * RNGI_LANES;
        store_blocks(form, to, RNGI_PICK(x[v], y[v], 0, 1, 0, 2),
                     RNGI_PICK(z[v], w[v], 0, 1, 0, 2));
        store_blocks(form, to + 2 * RNGI_LANES, RNGI_PICK(x[v], y[v], 2, 3, 1, 3),
                     RNGI_PICK(z[v], w[v], 2, 3, 1, 3));
    }
}

RNG_INLINE void philox4x32_10_blocks(rngi_form form, uint64_t seed, const uint32_t *start,
                                     uint32_t *restrict out, size_t count)
{
    const uint32_t counter[4] = {start[0], start[1], start[2], start[3]};
    const rng_u32x2 key = {(uint32_t)seed, (uint32_t)(seed >> 32)};
    const rngi_lanes32 zero = {0};
    round_keys keys;
    RNGI_UNROLL(10)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        keys.x[round] = zero + key.x + round * RNGI_PHILOX_KEY_STEP_0;
        keys.y[round] = zero + key.y + round * RNGI_PHILOX_KEY_STEP_1;
    }
    const size_t batch = (size_t)MOST_VECTORS * RNGI_LANES;
    size_t made = 0;
    for (; made + batch <= count; made += batch)
        make_vectors(form, &keys, counter, made, out + 4 * made, MOST_VECTORS);
    for (; made < count; made += RNGI_LANES) {
        uint32_t blocks[4 * RNGI_LANES];
        make_vectors(form, &keys, counter, made, blocks, 1);
        RNGI_UNROLL(16)
        for (size_t i = 0; i < RNGI_LANES; i++)
            if (made + i < count)
                memcpy(out + 4 * (made + i), blocks + 4 * i, 4 * sizeof *out);
    }
}

RNGI_COUNTER_HOST_ENGINE(philox4x32_10, 4, 1, .max_subsequence = UINT64_MAX,
                         .log2_max_position = RNGI_LOG2_MAX_POSITION,
                         .uniforms = philox4x32_10_uniforms)
