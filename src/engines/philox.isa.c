/* Philox's consecutive blocks, in vectors. */
#include "engines/counter.h"
#include "engines/philox_lanes.h"

RNG_INLINE void make_vectors(rngi_form form, const rngi_philox_keys *keys, const uint32_t *counter,
                             size_t first, uint32_t *out, size_t vectors)
{
    const rngi_lanes32 order = {RNGI_QUADS(RNGI_BLOCKS_OF_QUAD, 0)}, zero = {0};
    rngi_philox_lanes c[RNGI_PHILOX_VECTORS];
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++)
        c[v] = (rngi_philox_lanes){order + (uint32_t)(counter[0] + first + v * RNGI_LANES),
                                   zero + counter[1], zero + counter[2], zero + counter[3]};
    rngi_philox_rounds(keys, c, vectors);
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++)
        rngi_philox_store(form, out + 4 * RNGI_LANES * v, c[v]);
}

RNGI_PART void philox4x32_10_blocks(rngi_form form, uint64_t seed, const uint32_t *start,
                                    uint32_t *restrict out, size_t count)
{
    const uint32_t counter[4] = {start[0], start[1], start[2], start[3]};
    rngi_philox_keys keys;
    rngi_philox_make_keys(&keys, seed);
    size_t made = 0;
    for (; made + RNGI_PHILOX_BATCH <= count; made += RNGI_PHILOX_BATCH)
        make_vectors(form, &keys, counter, made, out + 4 * made, RNGI_PHILOX_VECTORS);
    for (; made < count; made += RNGI_LANES) {
        uint32_t blocks[4 * RNGI_LANES];
        make_vectors(form, &keys, counter, made, blocks, 1);
        RNGI_UNROLL(16)
        for (size_t i = 0; i < RNGI_LANES; i++)
            if (made + i < count)
                memcpy(out + 4 * (made + i), blocks + 4 * i, 4 * sizeof *out);
    }
}

RNGI_COUNTER_HOST_ENGINE(philox4x32_10, 1, .max_subsequence = UINT64_MAX,
                         .log2_max_position = RNGI_LOG2_MAX_POSITION,
                         .uniforms = philox4x32_10_uniforms)
