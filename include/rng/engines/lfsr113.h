/* LFSR113 (L'Ecuyer, "Tables of maximally equidistributed combined LFSR generators", 1999): the xor
 * of four Tausworthe generators. It has 2^32 subsequences, 2^55 words apart; as in rocRAND, only
 * the low 32 bits of a subsequence count. */
#ifndef RNG_ENGINES_LFSR113_H
#define RNG_ENGINES_LFSR113_H

#include <rng/engines/mix_seed.h>
#include <rng/tables/lfsr113_jumps.h>

typedef struct rng_lfsr113 {
    uint32_t z[4];
} rng_lfsr113;

/* A component's state is the top `degree` bits of its word; its period is 2^degree - 1. */
typedef struct rngi_tausworthe {
    uint32_t degree, s, q;
} rngi_tausworthe;

RNG_INLINE rngi_tausworthe rngi_lfsr113_component(int i)
{
    const rngi_tausworthe components[4] = {{31, 18, 6}, {29, 2, 2}, {28, 7, 13}, {25, 13, 3}};
    return components[i];
}

/* The least word that is not a state of all zeros. */
RNG_INLINE uint32_t rngi_tausworthe_least(rngi_tausworthe c)
{
    return 1U << (32 - c.degree);
}

/* A macro, so that it serves vectors too. */
#define RNGI_TAUSWORTHE_STEP(c, z) \
    (((z) & (0 - rngi_tausworthe_least(c))) << (c).s ^ ((z) << (c).q ^ (z)) >> ((c).degree - (c).s))

RNG_INLINE uint32_t rng_lfsr113_next32(rng_lfsr113 *s)
{
    uint32_t word = 0;
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i++)
        word ^= s->z[i] = RNGI_TAUSWORTHE_STEP(rngi_lfsr113_component(i), s->z[i]);
    return word;
}

RNG_INLINE uint32_t rng_lfsr113_next_output(rng_lfsr113 *s)
{
    return rng_lfsr113_next32(s);
}

/* Moves each component by its own steps[i] < 2^32: one polynomial in the step for each byte. */
RNG_INLINE void rngi_lfsr113_jump(rng_lfsr113 *s, uint32_t *steps)
{
    RNGI_UNROLL(1)
    for (const uint32_t *table = rngi_lfsr113_table(); steps[0] | steps[1] | steps[2] | steps[3];
         table += 256 * 4) {
        uint32_t polynomial[4], sum[4] = {0, 0, 0, 0};
        RNGI_UNROLL(4)
        for (int i = 0; i < 4; i++) {
            polynomial[i] = table[(steps[i] & 255) * 4 + (uint32_t)i];
            steps[i] >>= 8;
        }
        RNGI_UNROLL(1)
        while (polynomial[0] | polynomial[1] | polynomial[2] | polynomial[3]) {
            RNGI_UNROLL(4)
            for (int i = 0; i < 4; i++) {
                sum[i] ^= s->z[i] & (0 - (polynomial[i] & 1));
                polynomial[i] >>= 1;
            }
            rng_lfsr113_next32(s);
        }
        const rng_lfsr113 moved = {{sum[0], sum[1], sum[2], sum[3]}};
        *s = moved;
    }
}

/* Each component needs the distance only modulo its period, so one jump covers both parts. */
RNG_INLINE void rngi_lfsr113_seek(rng_lfsr113 *s, uint32_t subsequences, uint64_t words)
{
    uint32_t steps[4];
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i++) {
        const uint32_t degree = rngi_lfsr113_component(i).degree, period = (1U << degree) - 1;
        const uint64_t congruent =
            ((uint64_t)subsequences << 55 % degree) + (words >> degree) + (words & period);
        steps[i] = (uint32_t)(congruent % period);
    }
    rngi_lfsr113_jump(s, steps);
}

RNG_INLINE void rng_lfsr113_skip(rng_lfsr113 *s, uint64_t count)
{
    rngi_lfsr113_seek(s, 0, count);
}

RNG_INLINE void rng_lfsr113_skip_subsequences(rng_lfsr113 *s, uint64_t count)
{
    rngi_lfsr113_seek(s, (uint32_t)count, 0);
}

/* Whether the four words are at least 2, 8, 16 and 128. A smaller one is zero for ever. */
RNG_INLINE bool rng_lfsr113_is_alive(const rng_lfsr113 *s)
{
    bool alive = true;
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i++)
        alive = alive && s->z[i] >= rngi_tausworthe_least(rngi_lfsr113_component(i));
    return alive;
}

/* The four-word seed of rocRAND's device API, unchecked as it is there. */
RNG_INLINE void rng_lfsr113_init4(rng_lfsr113 *s, const uint32_t *seed, uint64_t subsequence,
                                  uint64_t offset)
{
    const rng_lfsr113 start = {{seed[0], seed[1], seed[2], seed[3]}};
    *s = start;
    rngi_lfsr113_seek(s, (uint32_t)subsequence, offset);
}

/* A seed of 2^55 or more is cut into four words as rocRAND's host API cuts it. That would leave a
 * smaller seed with a dead component, so SplitMix64 gives its words. Every seed is alive. */
RNG_INLINE void rng_lfsr113_init(rng_lfsr113 *s, uint64_t seed, uint64_t subsequence,
                                 uint64_t offset)
{
    uint32_t words[4];
    RNGI_UNROLL(4)
    for (int i = 0; i < 4; i++) {
        const uint64_t mixed = rng_mix_seed(i < 2 ? seed : seed + RNGI_SPLITMIX_STEP);
        const uint32_t word = (uint32_t)(seed >> 55 ? seed >> 16 * i : mixed >> 32 * (i % 2));
        const uint32_t least = rngi_tausworthe_least(rngi_lfsr113_component(i));
        words[i] = word < least ? word + least : word;
    }
    rng_lfsr113_init4(s, words, subsequence, offset);
}

#endif
