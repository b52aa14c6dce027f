#include "distributions/rejection.h"
#include "engines/lanes.h"
#include <string.h>

/* Rounds are padded to whole vectors, since a scalar remainder costs more than a vector. */
enum { VECTOR = RNGI_LANES / 2 };

/* As in the engine, each word has a 64-bit lane whose upper half is ignored. */
static inline void private_vector(const rng_u64x2 *words, rng_u64x2 *next, rng_u32x2 key)
{
    rngi_lanes64 early, late;
    memcpy(&early, words, sizeof early);
    memcpy(&late, words + VECTOR / 2, sizeof late);
    rngi_lanes64 x = RNGI_ZIP64(early, late, 0), z = RNGI_ZIP64(early, late, 1);
    rngi_lanes64 y = x >> 32, w = z >> 32;
    RNGI_UNROLL(10)
    for (uint32_t round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        const rng_u32x2 round_key = rngi_philox_round_key(key, round);
        const rngi_lanes64 p = rngi_lanes_multiply(x, RNGI_PHILOX_MULTIPLIER_0);
        const rngi_lanes64 q = rngi_lanes_multiply(z, RNGI_PHILOX_MULTIPLIER_1);
        x = q >> 32 ^ (y ^ round_key.x);
        z = p >> 32 ^ (w ^ round_key.y);
        y = q;
        w = p;
    }
    const rngi_lanes64 low = rngi_lanes_join(x, y), high = rngi_lanes_join(z, w);
    early = RNGI_ZIP64(low, high, 0);
    late = RNGI_ZIP64(low, high, 1);
    memcpy(next, &early, sizeof early);
    memcpy(next + VECTOR / 2, &late, sizeof late);
}

void RNGI_HERE(rngi_private_loop)(const rng_u64x2 *words, rng_u64x2 *next, size_t count,
                                  uint32_t attempt, rngi_purpose purpose)
{
    size_t i = 0;
    for (; i + VECTOR <= count; i += VECTOR)
        private_vector(words + i, next + i, rngi_private_key(attempt, purpose));
    for (; i < count; i++)
        next[i] = rngi_private_words(words[i], attempt, purpose);
}

/* Attempts give this one NaN only. */
static inline bool failed(double value)
{
    return rngi_bits(value) == rngi_bits(RNGI_NAN);
}

static size_t list_failures(uint32_t *places, const double *values, size_t count)
{
    size_t listed = 0;
    RNGI_UNROLL(4)
    for (size_t i = 0; i < count; i++) {
        places[listed] = (uint32_t)i;
        listed += failed(values[i]);
    }
    return listed;
}

void RNGI_HERE(rngi_reject)(const rngi_rejection *method, const void *setup, const rng_u64x2 *words,
                            double *values, size_t count)
{
    uint32_t places[RNGI_BATCH];
    _Alignas(64) rng_u64x2 packed[RNGI_BATCH];
    _Alignas(64) double results[RNGI_BATCH];
    (method->squeezes ? method->squeezes : method->attempts)(setup, words, values, count);
    size_t left = list_failures(places, values, count);
    for (uint32_t made = !method->squeezes; left > 0 && made < RNGI_MAX_ATTEMPTS; made++) {
        const size_t padded = (left + VECTOR - 1) / VECTOR * VECTOR;
        for (size_t i = 0; i < left; i++)
            packed[i] = words[places[i]];
        for (size_t i = left; i < padded; i++)
            packed[i] = packed[0];
        if (made > 0)
            RNGI_HERE(rngi_private_loop)(packed, packed, padded, made, method->purpose);
        method->attempts(setup, packed, results, padded);
        const size_t tried = left;
        left = 0;
        for (size_t i = 0; i < tried; i++) {
            values[places[i]] = results[i];
            places[left] = places[i];
            left += failed(results[i]);
        }
    }
}
