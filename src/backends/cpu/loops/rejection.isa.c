#include "backends/cpu/loops/rejection.h"
#include "engines/philox_lanes.h"
#include <string.h>

/* Rounds are padded to whole vectors, since a scalar remainder costs more than a vector. */
enum { VECTOR = RNGI_LANES / 2 };
_Static_assert(RNGI_SCRATCH_UNIT % VECTOR == 0, "the scratch memory has room for the padding");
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

/* Attempts give this one NaN only. */
static inline bool failed(double value)
{
    return rngi_bits(value) == rngi_bits(RNGI_NAN);
}

/* Bit i says whether value i of 64 failed. */
static uint64_t failure_bits(const double *values)
{
#define BITS_OF_QUAD(q, k) 1U << 2 * (q), 2U << 2 * (q)
    rngi_lanes64 bit = {RNGI_QUADS(BITS_OF_QUAD, 0)}, found = {0};
    for (size_t i = 0; i < 64; i += VECTOR, bit <<= (int)VECTOR) {
        rngi_lanes64 lanes;
        memcpy(&lanes, values + i, sizeof lanes);
        found |= bit & (rngi_lanes64)(lanes == rngi_bits(RNGI_NAN));
    }
    uint64_t bits = 0;
    for (size_t lane = 0; lane < VECTOR; lane++)
        bits |= found[lane];
    return bits;
}

static size_t list_failures(uint32_t *indices, const double *values, size_t count)
{
    size_t listed = 0;
    uint32_t i = 0;
    for (; i + 64 <= count; i += 64)
        for (uint64_t bits = failure_bits(values + i); bits; bits &= bits - 1)
            indices[listed++] = i + (uint32_t)__builtin_ctzll(bits);
    for (; i < count; i++) {
        indices[listed] = i;
        listed += failed(values[i]);
    }
    return listed;
}

/* The draws that have no value yet. */
typedef struct pending {
    size_t count;
    uint32_t *indices;
    rng_u64x2 *words; /* of their present attempt */
    double *results;
} pending;

static size_t padded(const pending *p)
{
    return (p->count + VECTOR - 1) / VECTOR * VECTOR;
}

static void gather(pending *p, const rng_u64x2 *words)
{
    const pending q = *p; /* which no store can change */
    for (size_t i = 0; i < q.count; i++)
        q.words[i] = words[q.indices[i]];
    for (size_t i = q.count; i < padded(&q); i++)
        q.words[i] = q.words[0];
}

static void settle(pending *p, rngi_attempts *attempts, const void *setup, double *values)
{
    const pending q = *p;
    attempts(setup, q.words, q.results, padded(&q));
    size_t left = 0;
    for (size_t i = 0; i < q.count; i++) {
        const double result = q.results[i];
        const uint32_t index = q.indices[i];
        values[index] = result;
        q.indices[left] = index;
        q.words[left] = q.words[i];
        left += failed(result);
    }
    p->count = left;
}

void RNGI_HERE(rngi_reject)(const rngi_rejection *method, const void *setup, const rng_u64x2 *words,
                            double *values, size_t count, char *scratch)
{
    pending p;
    p.indices = rngi_take(&scratch, count, sizeof *p.indices);
    p.words = rngi_take(&scratch, count, sizeof *p.words);
    p.results = rngi_take(&scratch, count, sizeof *p.results);
    (method->squeezes ? method->squeezes : method->attempts)(setup, words, values, count);
    p.count = list_failures(p.indices, values, count);
    if (method->squeezes && p.count > 0) {
        gather(&p, words);
        settle(&p, method->attempts, setup, values);
    }
    for (uint32_t made = 1; p.count > 0 && made < RNGI_MAX_ATTEMPTS; made++) {
        gather(&p, words);
        RNGI_HERE(rngi_private_loop)(p.words, p.words, padded(&p), made, method->purpose);
        if (method->squeezes)
            settle(&p, method->squeezes, setup, values);
        if (p.count > 0)
            settle(&p, method->attempts, setup, values);
    }
}
