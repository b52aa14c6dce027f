/* MT19937 (Matsumoto and Nishimura 1998): the sequence of std::mt19937, seeded with the xor of the
 * seed's halves as rocRAND seeds it. Subsequences are 2^1000 words apart.
 *
 * A state has 2.5 KB and a jump needs 13 KB of stack, so it suits a CPU better than a GPU thread.
 */
#ifndef RNG_ENGINES_MT19937_H
#define RNG_ENGINES_MT19937_H

#include <rng/compiler.h>
RNGI_BEGIN_C_STYLE

#include <rng/engines/twister.h>
#include <rng/tables/mt19937_jumps.h>

#define RNGI_MT19937_WORDS 624
#define RNGI_MT19937_LAG 397
#define RNGI_MT19937_DEGREE 19937
#define RNGI_MT19937_MATRIX 0x9908b0dfU
/* Below this, stepping is faster than a jump. */
#define RNGI_MT19937_SHORTEST_JUMP (1U << 22)

typedef struct rng_mt19937 {
    uint32_t x[RNGI_MT19937_WORDS];
    uint32_t used; /* terms of x that have been output, from 1 to all */
} rng_mt19937;

/* Term i + 624, from terms i, i + 1 and i + 397. */
RNG_INLINE uint32_t rngi_mt19937_term(uint32_t oldest, uint32_t second, uint32_t lagged)
{
    const uint32_t y = (oldest & 0x80000000U) | (second & 0x7fffffffU);
    return lagged ^ y >> 1 ^ ((0 - (second & 1)) & RNGI_MT19937_MATRIX);
}

/* A macro, so that it serves vectors too. */
#define RNGI_MT19937_TEMPER(y)                                                        \
    ((y) ^= (y) >> 11, (y) ^= (y) << 7 & 0x9d2c5680U, (y) ^= (y) << 15 & 0xefc60000U, \
     (y) ^= (y) >> 18)

RNG_INLINE uint32_t rngi_mt19937_temper(uint32_t y)
{
    RNGI_MT19937_TEMPER(y);
    return y;
}

/* Replaces 624 terms with the next 624. */
RNGI_OUTLINE void rngi_mt19937_twist(uint32_t *x)
{
    const int n = RNGI_MT19937_WORDS, lag = RNGI_MT19937_LAG;
    for (int i = 0; i < n - lag; i++)
        x[i] = rngi_mt19937_term(x[i], x[i + 1], x[i + lag]);
    for (int i = n - lag; i < n - 1; i++)
        x[i] = rngi_mt19937_term(x[i], x[i + 1], x[i + lag - n]);
    x[n - 1] = rngi_mt19937_term(x[n - 1], x[0], x[lag - 1]);
}

RNG_INLINE uint32_t rng_mt19937_next32(rng_mt19937 *s)
{
    if (s->used == RNGI_MT19937_WORDS) {
        rngi_mt19937_twist(s->x);
        s->used = 0;
    }
    return rngi_mt19937_temper(s->x[s->used++]);
}

RNG_INLINE uint32_t rng_mt19937_next_output(rng_mt19937 *s)
{
    return rng_mt19937_next32(s);
}

/* Moves 624 terms by a polynomial of 624 words. The low 31 bits of x[0] come out wrong, since no
 * later term depends on them. That is harmless: `used` is at least 1, so x[0] has been output. */
RNGI_OUTLINE void rngi_mt19937_jump(uint32_t *x, const uint32_t *polynomial)
{
    const uint32_t n = RNGI_MT19937_WORDS;
    uint32_t terms[2 * RNGI_MT19937_WORDS], sum[RNGI_MT19937_WORDS] = {0};
    for (uint32_t first = 0; first < 32 * n; first += n) {
        for (uint32_t i = 0; i < n; i++)
            terms[i] = x[i];
        rngi_mt19937_twist(x);
        for (uint32_t i = 0; i < n; i++)
            terms[n + i] = x[i];
        rngi_twister_gather(sum, terms, n, polynomial, first);
    }
    for (uint32_t i = 0; i < n; i++)
        x[i] = sum[i];
}

/* p = p^2 x^shift modulo the characteristic polynomial, in room for 2 * 624 words. That has 135
 * terms, and none within 16 words of the highest, so 16 words are reduced at a time. */
RNGI_OUTLINE void rngi_mt19937_square(uint32_t *p, uint32_t shift)
{
    const uint32_t *exponents = rngi_mt19937_exponents();
    rngi_gf2_square_in_place(p, RNGI_MT19937_WORDS, shift);
    for (uint32_t chunk = RNGI_MT19937_WORDS / 16; chunk-- > 0;) {
        const uint32_t *top = p + RNGI_MT19937_DEGREE / 32 + 16 * chunk;
        uint32_t quotient[1 + 16 + 1] = {0};
        for (int i = 0; i < 16; i++)
            quotient[1 + i] = top[i] >> 1 | top[i + 1] << 31; /* the degree is 1 mod 32 */
        for (int term = 0; term < RNGI_MT19937_EXPONENTS; term++)
            rngi_gf2_add_shifted(p + 16 * chunk, quotient, 16, exponents[term]);
    }
}

/* Jumps `count` times the distance of `polynomial`. */
RNGI_OUTLINE void rngi_mt19937_jump_times(uint32_t *x, const uint32_t *polynomial, uint64_t count)
{
    uint32_t power[2 * RNGI_MT19937_WORDS];
    for (int i = 0; i < RNGI_MT19937_WORDS; i++)
        power[i] = polynomial[i];
    while (count) {
        if (count & 1)
            rngi_mt19937_jump(x, power);
        if (count >>= 1)
            rngi_mt19937_square(power, 0);
    }
}

RNGI_OUTLINE void rng_mt19937_skip(rng_mt19937 *s, uint64_t count)
{
    if (count < RNGI_MT19937_SHORTEST_JUMP) {
        for (s->used += (uint32_t)count; s->used > RNGI_MT19937_WORDS;
             s->used -= RNGI_MT19937_WORDS)
            rngi_mt19937_twist(s->x);
        return;
    }
    uint32_t power[2 * RNGI_MT19937_WORDS] = {1};
    for (int bit = 63; bit >= 0; bit--)
        if (count >> bit)
            rngi_mt19937_square(power, count >> bit & 1);
    rngi_mt19937_jump(s->x, power);
}

RNGI_OUTLINE void rng_mt19937_skip_subsequences(rng_mt19937 *s, uint64_t count)
{
    if (count)
        rngi_mt19937_jump_times(s->x, rngi_mt19937_polynomial_1000(), count);
}

/* The standard initialiser. */
RNGI_OUTLINE void rngi_mt19937_seed(rng_mt19937 *s, uint32_t seed)
{
    s->x[0] = seed;
    for (uint32_t i = 1; i < RNGI_MT19937_WORDS; i++)
        s->x[i] = rngi_twister_seed_term(s->x[i - 1], i);
    s->used = RNGI_MT19937_WORDS;
}

RNG_INLINE void rng_mt19937_init(rng_mt19937 *s, uint64_t seed, uint64_t subsequence,
                                 uint64_t offset)
{
    rngi_mt19937_seed(s, (uint32_t)(seed ^ seed >> 32));
    rng_mt19937_skip_subsequences(s, subsequence);
    rng_mt19937_skip(s, offset);
}

RNGI_END_C_STYLE
#endif
