/* XORWOW (Marsaglia, "Xorshift RNGs", 2003): a 160-bit xorshift plus a Weyl sequence, seeded as
 * rocRAND seeds it. Subsequences are 2^67 words apart.
 *
 * Across seeds, its first words are biased: use subsequences, or rng_mix_seed and offset 32. */
#ifndef RNG_ENGINES_XORWOW_H
#define RNG_ENGINES_XORWOW_H

#include <rng/tables/xorwow_jumps.h>

#define RNGI_XORWOW_WEYL_STEP 362437U

/* The faster forms for a CPU need GNU's asm and vectors. */
#if defined(RNGI_CPU) && defined(RNGI_GNU) && !defined(__CUDACC__) && !defined(__HIPCC_RTC__)
#define RNGI_XORWOW_FOR_CPU 1
#endif

typedef struct rng_xorwow {
    uint32_t x[5]; /* oldest first */
    uint32_t weyl;
} rng_xorwow;

/* The next term of the xorshift sequence; macros, so that they serve vectors too. */
#define RNGI_XORWOW_EARLY(oldest) ((oldest) ^ (oldest) >> 2 ^ ((oldest) ^ (oldest) >> 2) << 1)
#define RNGI_XORWOW_TERM(oldest, newest) (RNGI_XORWOW_EARLY(oldest) ^ (newest) ^ (newest) << 4)

RNG_INLINE uint32_t rngi_xorwow_push(uint32_t *x, uint32_t term)
{
    /* clang would make a loop a memmove, which keeps the state out of registers. */
    x[0] = x[1], x[1] = x[2], x[2] = x[3], x[3] = x[4];
    return x[4] = term;
}

RNG_INLINE uint32_t rngi_xorwow_step(uint32_t *x)
{
    return rngi_xorwow_push(x, RNGI_XORWOW_TERM(x[0], x[4]));
}

/* The same for many steps in a row on a CPU. The asm fixes the order of the xors, so that a term is
 * ready two operations after the one before, and not four. Draws do not use it, as it would keep a
 * user's loop from vectorising. */
RNG_INLINE uint32_t rngi_xorwow_hurried_step(uint32_t *x)
{
#if !defined(RNGI_XORWOW_FOR_CPU)
    return rngi_xorwow_step(x);
#else
    uint32_t sum = RNGI_XORWOW_EARLY(x[0]);
    __asm__("" : "+r"(sum));
    sum ^= x[4];
    __asm__("" : "+r"(sum));
    return rngi_xorwow_push(x, sum ^ x[4] << 4);
#endif
}

RNG_INLINE uint32_t rng_xorwow_next32(rng_xorwow *s)
{
    s->weyl += RNGI_XORWOW_WEYL_STEP;
    return rngi_xorwow_step(s->x) + s->weyl;
}

RNG_INLINE uint32_t rng_xorwow_next_output(rng_xorwow *s)
{
    return rng_xorwow_next32(s);
}

/* The state's five terms and those that follow; `count` is a multiple of 5. */
RNG_INLINE void rngi_xorwow_terms(rng_xorwow s, uint32_t *terms, uint32_t count)
{
    for (uint32_t i = 0; i < count; i += 5) {
        RNGI_UNROLL(5)
        for (uint32_t k = 0; k < 5; k++) {
            terms[i + k] = s.x[0];
            rngi_xorwow_hurried_step(s.x);
        }
    }
}

/* A jump is a polynomial in the step: the sum of the states, among the next 160, whose
 * coefficients are set. */
#if !defined(RNGI_XORWOW_FOR_CPU)
/* The state goes by value, so that it stays in registers. */
RNGI_OUTLINE rng_xorwow rngi_xorwow_jump(rng_xorwow s, const uint32_t *polynomial)
{
    rng_xorwow sum = {{0, 0, 0, 0, 0}, s.weyl};
    RNGI_UNROLL(1)
    for (int word = 0; word < 5; word++) {
        const uint32_t coefficients = polynomial[word];
        RNGI_UNROLL(32)
        for (int bit = 0; bit < 32; bit++) {
            const uint32_t mask = 0 - (coefficients >> bit & 1);
            RNGI_UNROLL(5)
            for (int i = 0; i < 5; i++)
                sum.x[i] ^= s.x[i] & mask;
            rngi_xorwow_step(s.x);
        }
    }
    return sum;
}
#else
/* States are windows on one sequence of terms, so a CPU can step first, then sum in vectors. */
RNGI_OUTLINE rng_xorwow rngi_xorwow_jump(rng_xorwow s, const uint32_t *polynomial)
{
#if defined(__AVX2__)
    typedef uint32_t lanes __attribute__((vector_size(32)));
    const lanes lane_bits = {1, 2, 4, 8, 16, 32, 64, 128};
#else
    typedef uint32_t lanes __attribute__((vector_size(16)));
    const lanes lane_bits = {1, 2, 4, 8};
#endif
    const uint32_t width = sizeof(lanes) / 4;
    uint32_t terms[160 + 5];
    rngi_xorwow_terms(s, terms, 160 + 5);
    lanes sums[5] = {{0}};
    for (uint32_t i = 0; i < 160; i += width) {
        const lanes mask = (lanes)((lane_bits & polynomial[i / 32] >> i % 32) == lane_bits);
        RNGI_UNROLL(5)
        for (uint32_t k = 0; k < 5; k++) {
            lanes window;
            __builtin_memcpy(&window, terms + i + k, sizeof window);
            sums[k] ^= window & mask;
        }
    }
    RNGI_UNROLL(5)
    for (uint32_t k = 0; k < 5; k++) {
        uint64_t pairs[sizeof(lanes) / 8], sum = 0;
        __builtin_memcpy(pairs, &sums[k], sizeof pairs);
        RNGI_UNROLL_ALL
        for (uint32_t i = 0; i < width / 2; i++)
            sum ^= pairs[i];
        s.x[k] = (uint32_t)(sum ^ sum >> 32);
    }
    return s;
}
#endif

RNG_INLINE void rng_xorwow_skip(rng_xorwow *s, uint64_t count)
{
    s->weyl += (uint32_t)count * RNGI_XORWOW_WEYL_STEP;
    /* Under 256 steps are cheaper than one jump, which takes 160 and sums them. */
    for (uint32_t i = 0; i < (count & 0xff); i++)
        rngi_xorwow_hurried_step(s->x);
    for (uint32_t byte = 0; count >>= 8; byte++)
        if (count & 0xff)
            *s = rngi_xorwow_jump(*s, rngi_xorwow_offset_polynomial(byte, count & 0xff));
}

/* The Weyl sequence's period divides 2^67, so a subsequence's skip leaves it unchanged. */
RNG_INLINE void rng_xorwow_skip_subsequences(rng_xorwow *s, uint64_t count)
{
    for (uint32_t byte = 0; count; byte++, count >>= 8)
        if (count & 0xff)
            *s = rngi_xorwow_jump(*s, rngi_xorwow_subsequence_polynomial(byte, count & 0xff));
}

/* Marsaglia's starting state, disturbed by two words. Vendors differ in how they get those. */
RNG_INLINE rng_xorwow rngi_xorwow_start(uint32_t a, uint32_t b)
{
    const rng_xorwow s = {
        {123456789U + a, 362436069U ^ a, 521288629U + b, 88675123U ^ b, 5783321U + a},
        6615241U + a + b};
    return s;
}

RNG_INLINE void rng_xorwow_init(rng_xorwow *s, uint64_t seed, uint64_t subsequence, uint64_t offset)
{
    /* rocRAND's constants. */
    *s = rngi_xorwow_start(((uint32_t)seed ^ 0x2c7f967fU) * 1228688033U,
                           ((uint32_t)(seed >> 32) ^ 0xa03697cbU) * 2073658381U);
    rng_xorwow_skip_subsequences(s, subsequence);
    rng_xorwow_skip(s, offset);
}

#endif
