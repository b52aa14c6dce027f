/* xoroshiro128+ (Blackman and Vigna) with its 2016 constants 55, 14 and 36, which Graphcore's
 * poprand uses. Outputs have 64 bits, and subsequences are 2^64 outputs apart.
 *
 * An output's lowest bits are linear, and fail rank tests. */
#ifndef RNG_ENGINES_XOROSHIRO_H
#define RNG_ENGINES_XOROSHIRO_H

#include <rng/engines/mix_seed.h>
#include <rng/math/bits.h>
#include <rng/tables/xoroshiro_jumps.h>

typedef struct rng_xoroshiro128plus {
    uint64_t s0, s1; /* whose sum holds the next word */
    uint32_t phase;  /* 1 if that is its high half */
} rng_xoroshiro128plus;

/* A macro, so that it serves vectors too. */
#define RNGI_XOROSHIRO_STEP(s0, s1)                                     \
    ((s1) ^= (s0), (s0) = ((s0) << 55 | (s0) >> 9) ^ (s1) ^ (s1) << 14, \
     (s1) = (s1) << 36 | (s1) >> 28)

RNG_INLINE uint32_t rng_xoroshiro128plus_next32(rng_xoroshiro128plus *s)
{
    const uint64_t output = s->s0 + s->s1;
    s->phase ^= 1;
    if (s->phase)
        return (uint32_t)output;
    RNGI_XOROSHIRO_STEP(s->s0, s->s1);
    return (uint32_t)(output >> 32);
}

/* The next two words. */
RNG_INLINE uint64_t rng_xoroshiro128plus_next_output(rng_xoroshiro128plus *s)
{
    const uint64_t output = s->s0 + s->s1;
    RNGI_XOROSHIRO_STEP(s->s0, s->s1);
    return s->phase ? output >> 32 | (s->s0 + s->s1) << 32 : output;
}

/* `table` has a polynomial in the step, as two words, for each value of each byte of `count`. */
RNG_INLINE void rngi_xoroshiro_jump(rng_xoroshiro128plus *s, const uint64_t *table, uint64_t count)
{
    RNGI_UNROLL(1)
    for (; count; count >>= 8, table += 256 * 2) {
        uint64_t low = table[(count & 255) * 2], high = table[(count & 255) * 2 + 1];
        uint64_t sum0 = 0, sum1 = 0;
        for (; low | high; low = low >> 1 | high << 63, high >>= 1) {
            sum0 ^= s->s0 & (0 - (low & 1));
            sum1 ^= s->s1 & (0 - (low & 1));
            RNGI_XOROSHIRO_STEP(s->s0, s->s1);
        }
        s->s0 = sum0;
        s->s1 = sum1;
    }
}

RNG_INLINE void rng_xoroshiro128plus_skip(rng_xoroshiro128plus *s, uint64_t count)
{
    rngi_xoroshiro_jump(s, rngi_xoroshiro_offset_table(), count);
}

RNG_INLINE void rng_xoroshiro128plus_skip_subsequences(rng_xoroshiro128plus *s, uint64_t count)
{
    rngi_xoroshiro_jump(s, rngi_xoroshiro_subsequence_table(), count);
}

/* The state is SplitMix64's first two outputs, as the authors advise. They are never both zero. */
RNG_INLINE void rng_xoroshiro128plus_init(rng_xoroshiro128plus *s, uint64_t seed,
                                          uint64_t subsequence, uint64_t offset)
{
    const rng_xoroshiro128plus start = {rng_mix_seed(seed), rng_mix_seed(seed + RNGI_SPLITMIX_STEP),
                                        0};
    *s = start;
    rng_xoroshiro128plus_skip_subsequences(s, subsequence);
    rng_xoroshiro128plus_skip(s, offset);
}

#endif
