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

/* x, negated if the top bit of `sign` is set. */
RNG_INLINE double rngi_with_sign(double x, uint64_t sign)
{
    return rngi_from_bits(rngi_bits(x) ^ (sign & 0x8000000000000000U));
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

/* scale p 2^k, where k is in `rounded` as rngi_exp_reduce gives it. The power is applied in three
 * parts, so that only a result can overflow or underflow. */
RNG_INLINE double rngi_scaled_power(double scale, double p, double rounded)
{
    const uint64_t quarter = (rngi_bits(rounded) + 4092) >> 2; /* biased by 1023 */
    const uint64_t rest = rngi_bits(rounded) + 3069 - quarter, halved = rest >> 1;
    const double first = rngi_mul(rngi_mul(p, rngi_from_bits(quarter << 52)), scale);
    return rngi_mul(rngi_mul(first, rngi_from_bits(halved << 52)),
                    rngi_from_bits((rest - halved) << 52));
}

/* scale exp(x), even where exp(x) alone is out of range. */
RNG_INLINE double rngi_scaled_exp(double scale, double x)
{
    const rngi_exp_parts parts = rngi_exp_reduce(x, -1500.0, 1500.0);
    return rngi_scaled_power(scale, rngi_fma(parts.slope, parts.r, 1.0), parts.rounded);
}

/* scale (exp(x) - 1) for x >= 0, as scale 2^k (exp(r) - 2^-k). Error at most 6 ulp. */
RNG_INLINE double rngi_scaled_expm1(double scale, double x)
{
    const rngi_exp_parts parts = rngi_exp_reduce(x, 0.0, 1500.0);
    const uint64_t k = rngi_bits(rngi_lesser(parts.rounded, RNGI_ROUNDER + 60));
    const double rest = rngi_sub(1.0, rngi_from_bits((1023 - k) << 52));
    return rngi_scaled_power(scale, rngi_fma(parts.slope, parts.r, rest), parts.rounded);
}

/* atan(x), from the nearest of 0, pi / 4 and pi / 2. Error at most 3 ulp. */
RNG_INLINE double rngi_atan(double x)
{
    const double size = rngi_size(x);
    const bool low = size<0.41421356237309503, high = size> 2.414213562373095;
    const double y = rngi_div(low    ? size
                              : high ? -1.0
                                     : rngi_sub(size, 1.0),
                              low    ? 1.0
                              : high ? size
                                     : rngi_add(size, 1.0));
    const double t = rngi_mul(y, y);
    double p = rngi_fma(0.02127730702428652, t, -0.043605944722131);
    p = rngi_fma(p, t, 0.05693085129977697);
    p = rngi_fma(p, t, -0.0664123108770595);
    p = rngi_fma(p, t, 0.07690081620038938);
    p = rngi_fma(p, t, -0.09090783406544675);
    p = rngi_fma(p, t, 0.11111106698373521);
    p = rngi_fma(p, t, -0.14285714196402002);
    p = rngi_fma(p, t, 0.19999999999103185);
    p = rngi_fma(p, t, -0.3333333333333021);
    const double angle = rngi_add(rngi_fma(rngi_mul(p, t), y, y), low    ? 0.0
                                                                  : high ? 1.5707963267948966
                                                                         : 0.7853981633974483);
    return rngi_with_sign(angle, rngi_bits(x));
}

/* The normal's density at x >= 0 over its tail beyond x. Error at most 4 ulp. */
RNG_INLINE double rngi_normal_hazard(double x)
{
    const double inverse = rngi_div(1.0, rngi_add(x, 4.0));
    const double t = rngi_fma(x, rngi_add(inverse, inverse), -1.0);
    double p = rngi_fma(-3.224504265181413e-08, t, 1.2176818761971866e-07);
    p = rngi_fma(p, t, 2.4137165415723723e-07);
    p = rngi_fma(p, t, -1.3077121612441038e-06);
    p = rngi_fma(p, t, -5.468061337517683e-07);
    p = rngi_fma(p, t, 7.477276431922996e-06);
    p = rngi_fma(p, t, -2.1419720526002806e-06);
    p = rngi_fma(p, t, -3.102570328747648e-05);
    p = rngi_fma(p, t, 2.6151063402475287e-05);
    p = rngi_fma(p, t, 0.00010439373802138791);
    p = rngi_fma(p, t, -0.0001506412154501637);
    p = rngi_fma(p, t, -0.00028904694476814447);
    p = rngi_fma(p, t, 0.0006656167832502475);
    p = rngi_fma(p, t, 0.000594772997978271);
    p = rngi_fma(p, t, -0.0024858246303437353);
    p = rngi_fma(p, t, -0.0003735671466682725);
    p = rngi_fma(p, t, 0.007961416898656568);
    p = rngi_fma(p, t, -0.004488592626477301);
    p = rngi_fma(p, t, -0.020800454949498618);
    p = rngi_fma(p, t, 0.031656527726017396);
    p = rngi_fma(p, t, 0.03370366769349952);
    p = rngi_fma(p, t, -0.13822449148973187);
    p = rngi_fma(p, t, 0.06751792792159687);
    p = rngi_fma(p, t, 0.4019567038064211);
    p = rngi_fma(p, t, -1.182204501519269);
    p = rngi_fma(p, t, 1.804857155915768);
    return rngi_fma(p, inverse, x);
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
