/* Functions that only samplers need, in f64. scripts/fit_sampler_polynomials.py gives the
 * coefficients. */
#ifndef RNG_MATH_SPECIAL_H
#define RNG_MATH_SPECIAL_H

#include <rng/math/exp.h>

#define RNGI_GREATEST 0x1.fffffffffffffp1023

/* For numbers other than NaN. */
RNG_INLINE double rngi_lesser(double a, double b)
{
    return a < b ? a : b;
}

RNG_INLINE double rngi_greater(double a, double b)
{
    return a > b ? a : b;
}

RNG_INLINE double rngi_size(double x)
{
    return rngi_from_bits(rngi_bits(x) & 0x7fffffffffffffffU);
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
    double p = rngi_fma(0x1.a0f23385fe403p-30, x, 0x1.9d72ea99c1ce9p-26);
    p = rngi_fma(p, x, 0x1.26d06c9268cp-22);
    p = rngi_fma(p, x, 0x1.71c7a1b2676bbp-19);
    p = rngi_fma(p, x, 0x1.a018c8355558dp-16);
    p = rngi_fma(p, x, 0x1.a019f64a70ccfp-13);
    p = rngi_fma(p, x, 0x1.6c16c1272a446p-10);
    p = rngi_fma(p, x, 0x1.1111111008f6cp-7);
    p = rngi_fma(p, x, 0x1.5555555550baep-5);
    p = rngi_fma(p, x, 0x1.55555555554b1p-3);
    p = rngi_fma(p, x, 0x1.fffffffffffffp-2);
    const double small = rngi_fma(rngi_mul(p, x), x, x), large = rngi_sub(rng_exp_f64(x), 1.0);
    return x > -0.7 ? small : large;
}

/* sin(pi x) for |x| <= 1/2, as x P(x^2). Error at most 3 ulp. */
RNG_INLINE double rngi_sinpi(double x)
{
    const double t = rngi_mul(x, x);
    double p = rngi_fma(0x1.2fd1b4a599ff6p-21, t, -0x1.6c02ce89a1671p-16);
    p = rngi_fma(p, t, 0x1.e8dc7d4d7fba5p-12);
    p = rngi_fma(p, t, -0x1.e306fef225ebbp-8);
    p = rngi_fma(p, t, 0x1.507833edc6757p-4);
    p = rngi_fma(p, t, -0x1.32d2cce4eaba2p-1);
    p = rngi_fma(p, t, 0x1.466bc6775818p+1);
    p = rngi_fma(p, t, -0x1.4abbce625be11p+2);
    p = rngi_fma(p, t, 0x1.921fb54442d18p+1);
    return rngi_mul(p, x);
}

/* x log(x / mean) - excess, where excess = x - mean is known better than x is: the deviance of
 * Loader ("Fast and accurate computation of binomial probabilities", 2000). With x = 2^e mean
 * (1 + s) / (1 - s) and |s| < 0.172, the logarithm is e ln 2 + 2 s + s^3 P(s^2). If e is 0, then
 * 2 s x - excess is s excess, and nothing cancels. Relative error under 2^-48. */
RNG_INLINE double rngi_deviance(double x, double mean, double inverse_mean, double excess)
{
    const uint64_t biased = (rngi_bits(rngi_mul(x, inverse_mean)) + 0x00095f6200000000U) >> 52;
    const double e = rngi_sub(rngi_from_bits(0x4330000000000000U | biased), 0x1.00000000003ffp52);
    const double scaled = rngi_mul(mean, rngi_from_bits(biased << 52));
    const double s = rngi_div(e == 0 ? excess : rngi_sub(x, scaled), rngi_add(x, scaled));
    const double t = rngi_mul(s, s);
    double p = rngi_fma(0x1.2d577c9e54e0dp-3, t, 0x1.39cd82140b446p-3);
    p = rngi_fma(p, t, 0x1.746480926c372p-3);
    p = rngi_fma(p, t, 0x1.c71c5ac87757ep-3);
    p = rngi_fma(p, t, 0x1.24924936d863dp-2);
    p = rngi_fma(p, t, 0x1.999999998cdp-2);
    p = rngi_fma(p, t, 0x1.555555555556ap-1);
    const double far = rngi_fma(x, rngi_fma(e, 0x1.62e42fefa39efp-1, rngi_add(s, s)), -excess);
    return rngi_fma(rngi_mul(rngi_mul(x, s), t), p, e == 0 ? rngi_mul(s, excess) : far);
}

/* log Gamma(x) - log(sqrt(2 pi / x) (x / e)^x) for whole x >= 1, as P(1 / x^2) / x. Absolute error
 * under 2^-45. */
RNG_INLINE double rngi_stirling_error(double x)
{
    const double r = rngi_div(1.0, x), t = rngi_mul(r, r);
    double p = rngi_fma(-0x1.1f2fe290fb6c8p-10, t, 0x1.0ccd266829631p-9);
    p = rngi_fma(p, t, -0x1.7fb3729ad8077p-10);
    p = rngi_fma(p, t, 0x1.ab5fc5aba20bp-11);
    p = rngi_fma(p, t, -0x1.37a7f9d113ebdp-11);
    p = rngi_fma(p, t, 0x1.a01884c6e5721p-11);
    p = rngi_fma(p, t, -0x1.6c16c0f116a15p-9);
    p = rngi_fma(p, t, 0x1.5555555554765p-4);
    return rngi_mul(p, r);
}

#endif
