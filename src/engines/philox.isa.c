/* Philox's consecutive blocks, in vectors. */
#include "engines/counter.h"
#include "engines/philox_lanes.h"

enum { MOST_VECTORS = 3 }; /* more would spill registers */

/* Lanes take blocks in the order that the final shuffles undo. */
#define BLOCK_OF_LANE(q, k) \
    (q), RNGI_LANES / 4 + (q), RNGI_LANES / 2 + (q), 3 * RNGI_LANES / 4 + (q)

RNG_INLINE void store_blocks(rngi_form form, uint32_t *to, rngi_lanes32 xy, rngi_lanes32 zw)
{
    const rngi_lanes32 blocks[2] = {rngi_lanes_in_form(form, RNGI_PICK(xy, zw, 0, 2, 0, 2)),
                                    rngi_lanes_in_form(form, RNGI_PICK(xy, zw, 1, 3, 1, 3))};
    memcpy(to, &blocks[0], sizeof *blocks);
    memcpy(to + RNGI_LANES, &blocks[1], sizeof *blocks);
}

RNG_INLINE void make_vectors(rngi_form form, const rngi_philox_keys *keys, const uint32_t *counter,
                             size_t first, uint32_t *out, size_t vectors)
{
    const rngi_lanes32 order = {RNGI_QUADS(BLOCK_OF_LANE, 0)}, zero = {0};
    rngi_philox_lanes c[MOST_VECTORS];
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++)
        c[v] = (rngi_philox_lanes){order + (uint32_t)(counter[0] + first + v * RNGI_LANES),
                                   zero + counter[1], zero + counter[2], zero + counter[3]};
    rngi_philox_rounds(keys, c, vectors);
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++, out += 4 * RNGI_LANES) {
        store_blocks(form, out, RNGI_PICK(c[v].x, c[v].y, 0, 1, 0, 2),
                     RNGI_PICK(c[v].z, c[v].w, 0, 1, 0, 2));
        store_blocks(form, out + 2 * RNGI_LANES, RNGI_PICK(c[v].x, c[v].y, 2, 3, 1, 3),
                     RNGI_PICK(c[v].z, c[v].w, 2, 3, 1, 3));
    }
}

RNG_INLINE void philox4x32_10_blocks(rngi_form form, uint64_t seed, const uint32_t *start,
                                     uint32_t *restrict out, size_t count)
{
    const uint32_t counter[4] = {start[0], start[1], start[2], start[3]};
    rngi_philox_keys keys;
    rngi_philox_make_keys(&keys, seed);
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
