/* What samplers by inversion share. Two words stand for the fraction p = (words + 1/2) / 2^64, and
 * a value rises with it, so that quasi-random points stay evenly spread. Each works from the lesser
 * of p and 1 - p, so that both tails use all 64 bits. */
#ifndef RNG_DISTRIBUTIONS_INVERSION_H
#define RNG_DISTRIBUTIONS_INVERSION_H

#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>
#include <rng/distributions/uniform.h>

RNG_INLINE bool rngi_is_upper(uint64_t words)
{
    return (int64_t)words < 0;
}

/* The lesser of p and 1 - p. */
RNG_INLINE double rngi_tail_of(uint64_t words)
{
    return rngi_fma(rngi_from_u64(rngi_is_upper(words) ? ~words : words), RNGI_POW2(-64),
                    RNGI_POW2(-65));
}

/* p and 1 - p, each rounded. */
RNG_INLINE rng_f64x2 rngi_sides_of(uint64_t words)
{
    const double tail = rngi_tail_of(words), rest = rngi_sub(1.0, tail);
    const rng_f64x2 sides = {rngi_is_upper(words) ? rest : tail,
                             rngi_is_upper(words) ? tail : rest};
    return sides;
}

/* Adds to the logarithm of that p what its rounding lost; 2 - p is near enough to 1 / p for this.
 */
RNG_INLINE double rngi_mend_log(uint64_t words, double log_rounded)
{
    const double p = rngi_sides_of(words).x;
    const double lost = rngi_sub(rngi_sub(1.0, p), rngi_tail_of(words));
    return rngi_fma(rngi_is_upper(words) ? lost : 0.0, rngi_sub(2.0, p), log_rounded);
}

/* log p. */
RNG_INLINE double rngi_log_fraction(uint64_t words)
{
    return rngi_mend_log(words, rngi_log_scaled(rngi_sides_of(words).x, 0));
}

/* -log(1 - p), from 2.7e-20 to 45.1. */
RNG_INLINE double rngi_standard_exponential(uint64_t words)
{
    return -rngi_log_fraction(~words);
}

#endif
