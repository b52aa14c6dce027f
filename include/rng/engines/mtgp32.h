/* MTGP32 of period 2^11213 - 1 (Saito and Matsumoto, "Variants of Mersenne Twister suitable for
 * graphic processors", 2013), seeded as rocRAND seeds it. A subsequence is one of the authors' 512
 * parameter sets; larger numbers wrap.
 *
 * A state has 1.5 KB. Any 256 consecutive terms are independent of each other, so a block of
 * threads can share one state through rngi_mtgp32_term; the functions here use one thread. */
#ifndef RNG_ENGINES_MTGP32_H
#define RNG_ENGINES_MTGP32_H

#include <rng/compiler.h>
RNGI_BEGIN_C_STYLE

#include <rng/engines/twister.h>
#include <rng/tables/mtgp32_sets.h>

#define RNGI_MTGP32_WORDS 351
#define RNGI_MTGP32_DEGREE 11213
#define RNGI_MTGP32_SETS 512
/* Only the top 13 bits of the oldest term are state: 11213 = 350 * 32 + 13. */
#define RNGI_MTGP32_MASK 0xfff80000U
/* Below this, stepping is faster than a jump. */
#define RNGI_MTGP32_SHORTEST_JUMP (1U << 24)

/* The authors' 16-entry tables are linear: these are their entries 1, 2, 4 and 8. */
typedef struct rngi_mtgp32_params {
    uint32_t lag, left, right; /* their pos, sh1 and sh2 */
    uint32_t recursion[4], tempering[4];
} rngi_mtgp32_params;

typedef struct rng_mtgp32 {
    rngi_mtgp32_params params;
    uint32_t seed, set;
    uint64_t position, position_high; /* words drawn, which a change of subsequence keeps */
    uint32_t oldest;                  /* its slot in x, which is a ring */
    uint32_t x[RNGI_MTGP32_WORDS];
} rng_mtgp32;

RNG_INLINE rngi_mtgp32_params rngi_mtgp32_set(uint32_t set)
{
    const uint32_t *row = rngi_mtgp32_sets() + 9 * (uint64_t)set;
    const rngi_mtgp32_params params = {
        row[0], 13, 4, {row[1], row[2], row[3], row[4]}, {row[5], row[6], row[7], row[8]}};
    return params;
}

/* Entry index mod 16 of a linear table. */
RNG_INLINE uint32_t rngi_mtgp32_entry(const uint32_t *basis, uint32_t index)
{
    uint32_t entry = 0;
    RNGI_UNROLL(4)
    for (int bit = 0; bit < 4; bit++)
        entry ^= basis[bit] & (0 - (index >> bit & 1));
    return entry;
}

/* Term i + 351, from terms i, i + 1 and i + lag. */
RNG_INLINE uint32_t rngi_mtgp32_term(const rngi_mtgp32_params *p, uint32_t oldest, uint32_t second,
                                     uint32_t lagged)
{
    const uint32_t x = (oldest & RNGI_MTGP32_MASK) ^ second;
    const uint32_t y = x ^ x << p->left ^ lagged >> p->right;
    return y ^ rngi_mtgp32_entry(p->recursion, y);
}

/* Output i, from terms i + 351 and i + lag - 1. */
RNG_INLINE uint32_t rngi_mtgp32_temper(const rngi_mtgp32_params *p, uint32_t term, uint32_t helper)
{
    helper ^= helper >> 16;
    return term ^ rngi_mtgp32_entry(p->tempering, helper ^ helper >> 8);
}

/* The first 351 terms, by the authors' initialiser. */
RNGI_OUTLINE void rngi_mtgp32_seed(const rngi_mtgp32_params *p, uint32_t *x, uint32_t seed)
{
    const uint32_t hidden = p->recursion[2] ^ p->recursion[3] << 16;
    const uint32_t halves = hidden + (hidden >> 16);
    const uint32_t filler = ((halves + (halves >> 8)) & 0xff) * 0x01010101U;
    x[0] = seed;
    for (uint32_t i = 1; i < RNGI_MTGP32_WORDS; i++)
        x[i] = (i == 1 ? hidden : filler) ^ rngi_twister_seed_term(x[i - 1], i);
}

RNG_INLINE uint32_t rngi_mtgp32_slot(const rng_mtgp32 *s, uint32_t ahead)
{
    const uint32_t slot = s->oldest + ahead;
    return slot < RNGI_MTGP32_WORDS ? slot : slot - RNGI_MTGP32_WORDS;
}

/* The next output, leaving the position alone. */
RNG_INLINE uint32_t rngi_mtgp32_step(rng_mtgp32 *s)
{
    const uint32_t second = rngi_mtgp32_slot(s, 1), lag = s->params.lag;
    const uint32_t helper = s->x[rngi_mtgp32_slot(s, lag - 1)];
    const uint32_t term =
        rngi_mtgp32_term(&s->params, s->x[s->oldest], s->x[second], s->x[rngi_mtgp32_slot(s, lag)]);
    s->x[s->oldest] = term;
    s->oldest = second;
    return rngi_mtgp32_temper(&s->params, term, helper);
}

RNG_INLINE void rngi_mtgp32_count(rng_mtgp32 *s, uint64_t words)
{
    s->position += words;
    s->position_high += s->position < words;
}

RNG_INLINE uint32_t rng_mtgp32_next32(rng_mtgp32 *s)
{
    rngi_mtgp32_count(s, 1);
    return rngi_mtgp32_step(s);
}

RNG_INLINE uint32_t rng_mtgp32_next_output(rng_mtgp32 *s)
{
    return rng_mtgp32_next32(s);
}

/* The characteristic polynomial, between zeros: Berlekamp and Massey's algorithm on one bit of the
 * terms. Tables for every set would take 700 KB. Those bits go in reversed, newest lowest, so that
 * a discrepancy is the parity of a product of words. */
RNGI_OUTLINE void rngi_mtgp32_modulus(rng_mtgp32 walker, uint32_t *modulus)
{
    enum { N = RNGI_MTGP32_WORDS };
    uint32_t recent[N] = {0}, now[1 + 2 * N + 1] = {0, 1}, before[1 + N + 1] = {0, 1};
    uint32_t length = 0, shift = 1;
    for (uint32_t n = 0; n < 2 * RNGI_MTGP32_DEGREE; n++, shift++) {
        for (int i = N - 1; i > 0; i--)
            recent[i] = recent[i] << 1 | recent[i - 1] >> 31;
        recent[0] = recent[0] << 1 | (rngi_mtgp32_step(&walker) & 1);
        uint32_t discrepancy = 0;
        for (int i = 0; i < N; i++)
            discrepancy ^= recent[i] & now[1 + i];
        for (int fold = 16; fold; fold /= 2)
            discrepancy ^= discrepancy >> fold;
        if (!(discrepancy & 1))
            continue;
        for (int i = 1; i <= N; i++)
            modulus[i] = now[i];
        rngi_gf2_add_shifted(now + 1, before, N, shift);
        if (2 * length <= n) {
            for (int i = 1; i <= N; i++)
                before[i] = modulus[i];
            length = n + 1 - length;
            shift = 0;
        }
    }
    for (int i = 0; i < N + 2; i++)
        modulus[i] = 0;
    for (uint32_t k = 0; k <= length; k++)
        modulus[1 + (length - k) / 32] |= (now[1 + k / 32] >> k % 32 & 1) << (length - k) % 32;
}

/* Jumps high 2^64 + low words, leaving the position alone. */
RNGI_OUTLINE void rngi_mtgp32_jump(rng_mtgp32 *s, uint64_t low, uint64_t high)
{
    enum { N = RNGI_MTGP32_WORDS };
    uint32_t modulus[1 + N + 1], power[2 * N + 1] = {1};
    rngi_mtgp32_modulus(*s, modulus);
    for (int bit = 127; bit >= 0; bit--) {
        const uint64_t leading = bit < 64 ? low >> bit : high >> (bit - 64);
        if (!leading && !(high && bit < 64))
            continue;
        rngi_gf2_square_in_place(power, N, leading & 1);
        for (uint32_t k = 2 * RNGI_MTGP32_DEGREE - 1; k >= RNGI_MTGP32_DEGREE; k--)
            if (power[k / 32] >> k % 32 & 1)
                rngi_gf2_add_shifted(power, modulus, N, k - RNGI_MTGP32_DEGREE);
    }
    uint32_t terms[2 * N], sum[N] = {0};
    for (uint32_t first = 0; first < 32 * N; first += N) {
        for (uint32_t i = 0; i < N; i++) {
            const uint32_t slot = s->oldest;
            terms[i] = s->x[slot];
            rngi_mtgp32_step(s);
            terms[N + i] = s->x[slot];
        }
        rngi_twister_gather(sum, terms, N, power, first);
    }
    for (uint32_t i = 0; i < N; i++)
        s->x[i] = sum[i];
    s->oldest = 0;
}

RNGI_OUTLINE void rngi_mtgp32_advance(rng_mtgp32 *s, uint64_t low, uint64_t high)
{
    if (high || low >= RNGI_MTGP32_SHORTEST_JUMP)
        rngi_mtgp32_jump(s, low, high);
    else
        while (low--)
            rngi_mtgp32_step(s);
}

RNG_INLINE void rng_mtgp32_skip(rng_mtgp32 *s, uint64_t count)
{
    rngi_mtgp32_count(s, count);
    rngi_mtgp32_advance(s, count, 0);
}

/* To the same position of another parameter set. */
RNGI_OUTLINE void rng_mtgp32_skip_subsequences(rng_mtgp32 *s, uint64_t count)
{
    s->set = (uint32_t)((s->set + count) % RNGI_MTGP32_SETS);
    s->params = rngi_mtgp32_set(s->set);
    s->oldest = 0;
    rngi_mtgp32_seed(&s->params, s->x, s->seed + s->set + 1);
    rngi_mtgp32_advance(s, s->position, s->position_high);
}

RNG_INLINE void rng_mtgp32_init(rng_mtgp32 *s, uint64_t seed, uint64_t subsequence, uint64_t offset)
{
    s->seed = (uint32_t)(seed ^ seed >> 32);
    s->set = 0;
    s->position = offset;
    s->position_high = 0;
    rng_mtgp32_skip_subsequences(s, subsequence);
}

RNGI_END_C_STYLE
#endif
