/* A row's weights in fixed point. A *mass* is a weight in units of 2^-63 of the greatest one's
 * leading bit, rounded down. Sums of masses are exact, in 128 bits with the low half first, and so
 * are the same in any order. */
#ifndef RNG_SRC_DISTRIBUTIONS_MASSES_H
#define RNG_SRC_DISTRIBUTIONS_MASSES_H

#include <rng/distributions/integers.h>
#include <rng/math/exp.h>

typedef rng_u64x2 rngi_sum;

RNG_INLINE rngi_sum rngi_sum_of(uint64_t mass)
{
    const rngi_sum sum = {mass, 0};
    return sum;
}

RNG_INLINE rngi_sum rngi_sum_plus(rngi_sum a, rngi_sum b)
{
    const rngi_sum sum = {a.x + b.x, a.y + b.y + (a.x + b.x < a.x)};
    return sum;
}

RNG_INLINE rngi_sum rngi_sum_minus(rngi_sum a, rngi_sum b)
{
    const rngi_sum difference = {a.x - b.x, a.y - b.y - (a.x < b.x)};
    return difference;
}

RNG_INLINE bool rngi_sum_is_below(rngi_sum a, rngi_sum b)
{
    return (a.y < b.y) | ((a.y == b.y) & (a.x < b.x));
}

RNG_INLINE bool rngi_sum_is_zero(rngi_sum a)
{
    return (a.x | a.y) == 0;
}

RNG_INLINE double rngi_sum_as_real(rngi_sum a)
{
    return rngi_fma(rngi_from_u64(a.y), RNGI_POW2(64), rngi_from_u64(a.x));
}

/* floor(total words / 2^128). */
RNG_INLINE rngi_sum rngi_point_in(rngi_sum total, rng_u64x2 words)
{
    const uint64_t carry = rngi_multiply_add(words.x, total.x, 0, 0).y;
    const rng_u64x2 one = rngi_multiply_add(words.y, total.x, carry, 0);
    const rng_u64x2 other = rngi_multiply_add(words.x, total.y, one.x, 0);
    return rngi_multiply_add(words.y, total.y, one.y, other.y);
}

/* For a weight from 0 to `top`. Subnormals have the exponent of the least normal number. */
RNG_INLINE uint64_t rngi_mass_shift(double weight, double top)
{
    const uint64_t field = rngi_bits(weight) >> 52 & 0x7ffU, top_field = rngi_bits(top) >> 52;
    return (top_field ? top_field : 1) - (field ? field : 1);
}

RNG_INLINE uint64_t rngi_unshifted_mass(double weight)
{
    const uint64_t significand = (rngi_bits(weight) & RNGI_SIGNIFICAND) << 11;
    return rngi_bits(weight) >> 52 & 0x7ffU ? significand | UINT64_C(1) << 63 : significand;
}

RNG_INLINE uint64_t rngi_mass_of(double weight, double top)
{
    const uint64_t shift = rngi_mass_shift(weight, top);
    return shift < 64 ? rngi_unshifted_mass(weight) >> shift : 0;
}

/* A multinomial has up to 2^62 trials, in which a chance under 2^-63 would be missed. So its masses
 * have 32 more bits, and its rows at most 2^32 elements. */
#define RNGI_MOST_FINE_MASSES (UINT64_C(1) << 32)

RNG_INLINE rngi_sum rngi_fine_mass_of(double weight, double top)
{
    const uint64_t whole = rngi_unshifted_mass(weight), shift = rngi_mass_shift(weight, top);
    const uint64_t low = shift < 32   ? whole << (32 - shift)
                         : shift < 96 ? whole >> (shift - 32)
                                      : 0;
    const rngi_sum fine = {low, rngi_mass_of(weight, top) >> 32};
    return fine;
}

/* From e^-44 down, a weight has no mass beside a top of 1. */
#define RNGI_LEAST_EXPONENT (-44.0F)

/* The bits of e^x for x <= 0, or of a normal number that has no mass either. */
RNG_INLINE uint32_t rngi_exp_weightf(float x)
{
    const rngi_exp_partsf parts =
        rngi_exp_reducef(x > RNGI_LEAST_EXPONENT ? x : RNGI_LEAST_EXPONENT);
    return rngi_bitsf(parts.power) + (rngi_bitsf(parts.rounded) << 23);
}

/* Of such bits, beside a top of 1. */
RNG_INLINE uint64_t rngi_mass_of_bits(uint32_t bits)
{
    const uint64_t whole = (uint64_t)(bits << 8 | 0x80000000U) << 32, shift = 127 - (bits >> 23);
    return shift < 64 ? whole >> shift : 0;
}

/* It stops short of underflow, which is slow on a CPU. */
RNG_INLINE uint64_t rngi_mass_of_exp(double x)
{
    return rngi_mass_of(rng_exp_f64(x > RNGI_LEAST_EXPONENT ? x : RNGI_LEAST_EXPONENT), 1.0);
}

#endif
