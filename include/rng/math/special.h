/* Functions that only samplers need, in f64. scripts/generate/fit_sampler_polynomials.py gives the
 * coefficients. */
#ifndef RNG_MATH_SPECIAL_H
#define RNG_MATH_SPECIAL_H

#include <rng/math/exp.h>
#include <rng/math/traps.h>

/* For numbers other than NaN. Of zeros with opposite signs they give b, under any flag: clang
 * would exempt a ?: from the pragma. */
RNG_INLINE double rngi_lesser(double a, double b)
{
    RNGI_AS_WRITTEN
    if (rngi_hidden(a) < b)
        return a;
    return b;
}

RNG_INLINE double rngi_greater(double a, double b)
{
    RNGI_AS_WRITTEN
    if (rngi_hidden(a) > b)
        return a;
    return b;
}

/* An infinity becomes the finite number next to it. */
RNG_INLINE double rngi_saturate(double x)
{
    return rngi_from_bits(rngi_bits(x) - !rngi_is_finite(x));
}

/* The nearest whole number to |x| < 2^51, as a real and in two's complement. */
RNG_INLINE double rngi_nearest(double x)
{
    return rngi_sub(rngi_add(x, RNGI_ROUNDER), RNGI_ROUNDER);
}

RNG_INLINE uint64_t rngi_nearest_integer(double x)
{
    return rngi_bits(rngi_add(x, RNGI_ROUNDER)) - rngi_bits(RNGI_ROUNDER);
}

/* log(base + slope x), where the sum is a positive normal number. Adding back what the sum lost to
 * rounding keeps the error within 3 ulp even near 0, if base is 1. */
RNG_INLINE double rngi_log_line(double base, double slope, double x)
{
    const double sum = rngi_fma(slope, x, base);
    const double lost = rngi_fma(slope, x, rngi_sub(base, sum));
    return rngi_add(rngi_log_scaled(sum, 0), rngi_div(lost, sum));
}

/* log(1 + x), for finite x > -1. */
RNG_INLINE double rngi_log1p(double x)
{
    return rngi_log_line(1.0, 1.0, x);
}

/* exp(x) - 1, for x <= 0. Near 0 it is x + x^2 P(x). Error at most 2 ulp. */
RNG_INLINE double rngi_expm1(double x)
{
    const double y = rngi_if_used(x > -0.7, x);
    double p = rngi_fma(1.5168410707150808e-09, y, 2.4065892923464734e-08);
    p = rngi_fma(p, y, 2.745670794284771e-07);
    p = rngi_fma(p, y, 2.7550742853339414e-06);
    p = rngi_fma(p, y, 2.48013022504288e-05);
    p = rngi_fma(p, y, 0.00019841261594253374);
    p = rngi_fma(p, y, 0.001388888873217435);
    p = rngi_fma(p, y, 0.00833333333145677);
    p = rngi_fma(p, y, 0.04166666666653583);
    p = rngi_fma(p, y, 0.1666666666666621);
    p = rngi_fma(p, y, 0.49999999999999994);
    const double series = rngi_fma(rngi_mul(p, y), y, y), direct = rngi_sub(rng_exp_f64(x), 1.0);
    return x > -0.7 ? series : direct;
}

/* sin(pi x) for |x| <= 1/2, as x P(x^2). Error at most 3 ulp. */
RNG_INLINE double rngi_sinpi(double x)
{
    const double t = rngi_mul(x, x);
    double p = rngi_fma(5.659072896515075e-07, t, -2.1696744204399745e-05);
    p = rngi_fma(p, t, 0.0004662144536666197);
    p = rngi_fma(p, t, -0.0073704121042720795);
    p = rngi_fma(p, t, 0.08214588436785895);
    p = rngi_fma(p, t, -0.5992645291747645);
    p = rngi_fma(p, t, 2.550164039872641);
    p = rngi_fma(p, t, -5.167712780049912);
    p = rngi_fma(p, t, 3.141592653589793);
    return rngi_mul(p, x);
}

/* x log(x / mean) - excess, where excess = x - mean is known better than x is: the deviance of
 * Loader ("Fast and accurate computation of binomial probabilities", 2000). With x = 2^e mean
 * (1 + s) / (1 - s) and |s| < 0.172, the logarithm is e ln 2 + 2 s + s^3 P(s^2). If e is 0, then
 * 2 s x - excess is s excess, and nothing cancels. Relative error under 2^-48. */
RNG_INLINE double rngi_deviance(double x, double mean, double inverse_mean, double excess)
{
    /* Carries into the exponent from sqrt 2 up, so that e is the nearest power. */
    const uint64_t carry = RNGI_BITS_OF_ONE - RNGI_BITS_OF_ROOT_HALF;
    const uint64_t biased = (rngi_bits(rngi_mul(x, inverse_mean)) + carry) >> 52;
    const double e = rngi_sub(rngi_from_bits(RNGI_BITS_OF_2_TO_52 | biased), RNGI_BIASED_ZERO);
    const double scaled = rngi_mul(mean, rngi_from_bits(biased << 52));
    const double s = rngi_div(e == 0 ? excess : rngi_sub(x, scaled), rngi_add(x, scaled));
    const double t = rngi_mul(s, s);
    double p = rngi_fma(0.14713952406110345, t, 0.1532240068785617);
    p = rngi_fma(p, t, 0.18183231779905956);
    p = rngi_fma(p, t, 0.22222205089830632);
    p = rngi_fma(p, t, 0.28571428677796346);
    p = rngi_fma(p, t, 0.39999999999709246);
    p = rngi_fma(p, t, 0.666666666666669);
    const double direct = rngi_fma(x, rngi_fma(e, 0.6931471805599453, rngi_add(s, s)), -excess);
    return rngi_fma(rngi_mul(rngi_mul(x, s), t), p, e == 0 ? rngi_mul(s, excess) : direct);
}

/* log Gamma(x) - log(sqrt(2 pi / x) (x / e)^x) for whole x >= 1, as P(1 / x^2) / x. Absolute error
 * under 2^-45. */
RNG_INLINE double rngi_stirling_error(double x)
{
    const double r = rngi_div(1.0, x), t = rngi_mul(r, r);
    double p = rngi_fma(-0.0010955316577069708, t, 0.0020507916816139495);
    p = rngi_fma(p, t, -0.0014637030314688362);
    p = rngi_fma(p, t, 0.000815151424334656);
    p = rngi_fma(p, t, -0.0005944369423875534);
    p = rngi_fma(p, t, 0.0007936397095018346);
    p = rngi_fma(p, t, -0.002777777721843631);
    p = rngi_fma(p, t, 0.08333333333328381);
    return rngi_mul(p, r);
}

#endif
