/* Cauchy, Gumbel, Laplace and logistic, which have a location and a scale. By inversion; two words.
 */
#ifndef RNG_DISTRIBUTIONS_LOCATED_H
#define RNG_DISTRIBUTIONS_LOCATED_H

#include <rng/distributions/inversion.h>
#include <rng/distributions/normal.h>

RNG_INLINE double rngi_standard_cauchy(uint64_t words)
{
    const double tail = rngi_tail_of(words);
    const bool outer = tail < 0.25;
    const rng_f64x2 point = rngi_sincospi(outer ? tail : rngi_sub(0.5, tail));
    return rngi_with_sign(rngi_div(outer ? point.y : point.x, outer ? point.x : point.y), ~words);
}

RNG_INLINE double rngi_standard_gumbel(uint64_t words)
{
    return -rngi_log_scaled(-rngi_log_fraction(words), 0);
}

RNG_INLINE double rngi_standard_laplace(uint64_t words)
{
    return rngi_with_sign(rngi_log_scaled(rngi_tail_of(words), 1.0), words);
}

RNG_INLINE double rngi_standard_logistic(uint64_t words)
{
    const double tail = rngi_tail_of(words);
    return rngi_with_sign(rngi_log_scaled(rngi_div(tail, rngi_sub(1.0, tail)), 0), words);
}

/* They are placed and scaled as a normal is. */
#define RNGI_LOCATED_FROM(name)                                                             \
    RNG_INLINE double rng_##name##_f64_from(uint64_t words, double loc, double scale)       \
    {                                                                                       \
        const rngi_normal_f64_setup s = rngi_prepare_normal_f64(loc, scale);                \
        return s.fault ? RNGI_NAN : rngi_normal_f64_value(&s, rngi_standard_##name(words)); \
    }
RNGI_LOCATED_FROM(cauchy)
RNGI_LOCATED_FROM(gumbel)
RNGI_LOCATED_FROM(laplace)
RNGI_LOCATED_FROM(logistic)

#define rng_cauchy_f64(s, loc, scale) RNGI_DRAW2(rng_cauchy_f64_from, rng_next64(s), loc, scale)
#define rng_cauchy_f32(s, loc, scale) rngi_narrow(rng_cauchy_f64(s, loc, scale))
#define rng_cauchy_f16(s, loc, scale) RNGI_AS_F16(rng_cauchy_f64(s, loc, scale))
#define rng_cauchy_bf16(s, loc, scale) RNGI_AS_BF16(rng_cauchy_f64(s, loc, scale))
#define rng_cauchy_f64_from(...) RNGI_CHECKED(8, rng_cauchy_f64_from, __VA_ARGS__)

#define rng_gumbel_f64(s, loc, scale) RNGI_DRAW2(rng_gumbel_f64_from, rng_next64(s), loc, scale)
#define rng_gumbel_f32(s, loc, scale) rngi_narrow(rng_gumbel_f64(s, loc, scale))
#define rng_gumbel_f16(s, loc, scale) RNGI_AS_F16(rng_gumbel_f64(s, loc, scale))
#define rng_gumbel_bf16(s, loc, scale) RNGI_AS_BF16(rng_gumbel_f64(s, loc, scale))
#define rng_gumbel_f64_from(...) RNGI_CHECKED(8, rng_gumbel_f64_from, __VA_ARGS__)

#define rng_laplace_f64(s, loc, scale) RNGI_DRAW2(rng_laplace_f64_from, rng_next64(s), loc, scale)
#define rng_laplace_f32(s, loc, scale) rngi_narrow(rng_laplace_f64(s, loc, scale))
#define rng_laplace_f16(s, loc, scale) RNGI_AS_F16(rng_laplace_f64(s, loc, scale))
#define rng_laplace_bf16(s, loc, scale) RNGI_AS_BF16(rng_laplace_f64(s, loc, scale))
#define rng_laplace_f64_from(...) RNGI_CHECKED(8, rng_laplace_f64_from, __VA_ARGS__)

#define rng_logistic_f64(s, loc, scale) RNGI_DRAW2(rng_logistic_f64_from, rng_next64(s), loc, scale)
#define rng_logistic_f32(s, loc, scale) rngi_narrow(rng_logistic_f64(s, loc, scale))
#define rng_logistic_f16(s, loc, scale) RNGI_AS_F16(rng_logistic_f64(s, loc, scale))
#define rng_logistic_bf16(s, loc, scale) RNGI_AS_BF16(rng_logistic_f64(s, loc, scale))
#define rng_logistic_f64_from(...) RNGI_CHECKED(8, rng_logistic_f64_from, __VA_ARGS__)

#endif
