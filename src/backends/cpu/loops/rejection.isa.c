#include "backends/cpu/loops/rejection.h"
#include "engines/philox_lanes.h"

_Static_assert(4 * RNGI_BATCH >= RNGI_MAX_TILE_WORDS, "a tile is at most a batch");

RNG_INLINE void private_vectors(const rngi_philox_keys *keys, const rng_u64x2 *words,
                                rng_u64x2 *next, size_t vectors)
{
    rngi_philox_lanes c[RNGI_PHILOX_VECTORS];
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++)
        c[v] = rngi_philox_load(words + v * RNGI_LANES);
    rngi_philox_rounds(keys, c, vectors);
    RNGI_UNROLL_ALL
    for (size_t v = 0; v < vectors; v++)
        rngi_philox_store(RNGI_WORDS, next + v * RNGI_LANES, c[v]);
}

void RNGI_HERE(rngi_private_loop)(const rng_u64x2 *words, rng_u64x2 *next, size_t count,
                                  uint32_t attempt, rngi_purpose purpose)
{
    const rng_u32x2 key = rngi_private_key(attempt, purpose);
    rngi_philox_keys keys;
    rngi_philox_make_keys(&keys, rng_join(key.x, key.y));
    size_t i = 0;
    for (; i + RNGI_PHILOX_BATCH <= count; i += RNGI_PHILOX_BATCH)
        private_vectors(&keys, words + i, next + i, RNGI_PHILOX_VECTORS);
    for (; i < count; i += RNGI_LANES) {
        rng_u64x2 some[RNGI_LANES];
        RNGI_UNROLL(16)
        for (size_t k = 0; k < RNGI_LANES; k++)
            some[k] = words[rngi_least(i + k, count - 1)];
        private_vectors(&keys, some, some, 1);
        RNGI_UNROLL(16)
        for (size_t k = 0; k < RNGI_LANES; k++)
            next[rngi_least(i + k, count - 1)] = some[k];
    }
}

/* Makes the pack's attempts, and keeps in it the draws that still have no value. */
static void settle(rngi_pack *pending, rngi_attempts *attempts, const void *setup, double *values)
{
    const rngi_pack p = *pending; /* which no store can change */
    attempts(p.width ? p.columns : setup, p.words, p.results,
             RNGI_HERE(rngi_pack_columns)(pending, setup));
    size_t left = 0;
    for (size_t i = 0; i < p.count; i++) {
        const double result = p.results[i];
        const uint32_t index = p.indices[i];
        values[index] = result;
        p.indices[left] = index;
        p.words[left] = p.words[i];
        left += rngi_bits(result) == RNGI_NO_VALUE;
    }
    pending->count = left;
}

void RNGI_HERE(rngi_reject)(const rngi_rejection *method, const void *setup, const rng_u64x2 *words,
                            double *values, size_t count, char *scratch)
{
    rngi_pack p = RNGI_HERE(rngi_take_pack)(&scratch, count, method->width);
    (method->squeezes ? method->squeezes : method->attempts)(setup, words, values, count);
    p.count = RNGI_HERE(rngi_list_marked)(p.indices, values, RNGI_NO_VALUE, count);
    if (method->squeezes && p.count > 0) {
        RNGI_HERE(rngi_pack_words)(&p, words);
        settle(&p, method->attempts, setup, values);
    }
    for (uint32_t made = 1; p.count > 0 && made < RNGI_MAX_ATTEMPTS; made++) {
        const size_t padded = RNGI_HERE(rngi_pack_words)(&p, words);
        RNGI_HERE(rngi_private_loop)(p.words, p.words, padded, made, method->purpose);
        if (method->squeezes)
            settle(&p, method->squeezes, setup, values);
        if (p.count > 0)
            settle(&p, method->attempts, setup, values);
    }
}
