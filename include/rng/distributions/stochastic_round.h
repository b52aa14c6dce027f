/* Stochastic rounding to f16 or bf16, from one word: to one of x's two neighbours in the type, with
 * probabilities that make the expectation x. Beyond the type's finite range it rounds to nearest.
 */
#ifndef RNG_DISTRIBUTIONS_STOCHASTIC_ROUND_H
#define RNG_DISTRIBUTIONS_STOCHASTIC_ROUND_H

#include <rng/distributions/draw.h>
#include <rng/math/half.h>

/* These two give a float that the type holds, or else x. Its size rounds up if the word and the
 * bits that it loses, both as fractions, sum to 1 or more. */
RNG_INLINE float rngi_stochastic_bf16(uint32_t word, float x)
{
    const uint32_t bits = rngi_any_bitsf(x);
    return rngi_from_bitsf(
        (int32_t)(bits & 0x7fffffffU) > 0x7f7f0000 ? bits : (bits + (word >> 16)) & 0xffff0000U);
}

/* Below 2^-14 an f16 is a multiple of 2^-24, so a smaller float loses more than 13 bits. */
RNG_INLINE float rngi_stochastic_f16(uint32_t word, float x)
{
    const uint32_t bits = rngi_any_bitsf(x), size = bits & 0x7fffffffU;
    const int32_t below_one = 126 - (int32_t)(size >> 23);
    const int32_t lost = below_one < 13 ? 13 : below_one > 63 ? 63 : below_one;
    const uint32_t digits = (size & 0x7fffffU) | 0x800000U, mask = (1U << (lost & 31)) - 1;
    const uint32_t fraction = lost < 32 ? digits << ((32 - lost) & 31) : digits >> (lost & 31);
    const uint32_t down = lost < 24 ? size & ~mask : 0;
    const uint32_t up = lost < 24 ? (size | mask) + 1 : rngi_bitsf(RNGI_POW2F(-24));
    const uint32_t rounded = (word > ~fraction ? up : down) | (bits & 0x80000000U);
    return rngi_from_bitsf((int32_t)size > 0x477fe000 ? bits : rounded);
}

RNG_INLINE uint16_t rng_stochastic_round_bf16_from(uint32_t word, float x)
{
    return rng_round_bf16(rngi_stochastic_bf16(word, x));
}

RNG_INLINE uint16_t rng_stochastic_round_f16_from(uint32_t word, float x)
{
    return rng_round_f16(rngi_stochastic_f16(word, x));
}

#define rng_stochastic_round_bf16(s, x) RNGI_DRAW1(rng_stochastic_round_bf16_from, rng_next32(s), x)
#define rng_stochastic_round_f16(s, x) RNGI_DRAW1(rng_stochastic_round_f16_from, rng_next32(s), x)

#define rng_stochastic_round_bf16_from(...) \
    RNGI_CHECKED(4, rng_stochastic_round_bf16_from, __VA_ARGS__)
#define rng_stochastic_round_f16_from(...) \
    RNGI_CHECKED(4, rng_stochastic_round_f16_from, __VA_ARGS__)

#endif
