/* Philox in vectors. Each word has a 64-bit lane of its own, whose upper half is ignored, so that
 * products need no unpacking between rounds. */
#include "engines/counter.h"
#include "engines/lanes.h"

enum {
    VECTOR_BLOCKS = RNGI_LANES / 2,
    /* Independent vectors hide the multiplier's latency; more would spill registers. */
    MOST_VECTORS = RNGI_LANES == 16 ? 4 : 3
};

/* Lanes take blocks in the order that the final shuffles undo. */
#define BLOCK_OF_LANE(q, k) (q), VECTOR_BLOCKS / 2 + (q)

typedef struct round_keys {
    rngi_lanes64 x[RNGI_PHILOX_ROUNDS], y[RNGI_PHILOX_ROUNDS];
} round_keys;

RNG_INLINE void make_vectors(rngi_form form, const round_keys *keys, const uint32_t *counter,
                             size_t first, uint32_t *out, size_t vectors)
{
    const rngi_lanes64 order = {RNGI_QUADS(BLOCK_OF_LANE, 0)}, zero = {0};
    rngi_lanes64 x[MOST_VECTORS], y[MOST_VECTORS], z[MOST_VECTORS], w[MOST_VECTORS];
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++) {
        x[v] = order + (counter[0] + first + v * VECTOR_BLOCKS);
        y[v] = zero + counter[1];
        z[v] = zero + counter[2];
        w[v] = zero + counter[3];
    }
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        RNGI_UNROLL_ALL
        for (size_t v = 0; v < vectors; v++) {
            const rngi_lanes64 p = rngi_lanes_multiply(x[v], RNGI_PHILOX_MULTIPLIER_0);
            const rngi_lanes64 q = rngi_lanes_multiply(z[v], RNGI_PHILOX_MULTIPLIER_1);
            x[v] = q >> 32 ^ (y[v] ^ keys->x[round]);
            z[v] = p >> 32 ^ (w[v] ^ keys->y[round]);
            y[v] = q;
            w[v] = p;
        }
    }
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++) {
        const rngi_lanes64 low = rngi_lanes_in_form(form, rngi_lanes_join(x[v], y[v]));
        const rngi_lanes64 high = rngi_lanes_in_form(form, rngi_lanes_join(z[v], w[v]));
        const rngi_lanes64 early = RNGI_ZIP64(low, high, 0), late = RNGI_ZIP64(low, high, 1);
        uint32_t *to = out + 4 * (first + v * VECTOR_BLOCKS);
        memcpy(to, &early, sizeof early);
        memcpy(to + RNGI_LANES, &late, sizeof late);
    }
}

RNG_INLINE size_t philox4x32_10_blocks(rngi_form form, uint64_t seed, const uint32_t *start,
                                       uint32_t *restrict out, size_t count)
{
    if (count < VECTOR_BLOCKS)
        return 0;
    const uint32_t counter[4] = {start[0], start[1], start[2], start[3]};
    const rng_u32x2 key = {(uint32_t)seed, (uint32_t)(seed >> 32)};
    const rngi_lanes32 zero = {0};
    round_keys keys;
    RNGI_UNROLL(10)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        keys.x[round] = (rngi_lanes64)(zero + key.x + round * RNGI_PHILOX_KEY_STEP_0);
        keys.y[round] = (rngi_lanes64)(zero + key.y + round * RNGI_PHILOX_KEY_STEP_1);
    }
    const size_t batch = (size_t)MOST_VECTORS * VECTOR_BLOCKS;
    size_t made = 0;
    for (; made + batch <= count; made += batch)
        make_vectors(form, &keys, counter, made, out, MOST_VECTORS);
    for (; made + VECTOR_BLOCKS <= count; made += VECTOR_BLOCKS)
        make_vectors(form, &keys, counter, made, out, 1);
    return made;
}

RNGI_COUNTER_HOST_ENGINE(philox4x32_10, 4, 1, .max_subsequence = UINT64_MAX,
                         .log2_max_position = RNGI_LOG2_MAX_POSITION,
                         .fractions = philox4x32_10_fractions)
