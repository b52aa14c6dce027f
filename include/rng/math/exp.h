/* Exponential function. scripts/generate/fit_polynomials.py gives the coefficients. */
#ifndef RNG_MATH_EXP_H
#define RNG_MATH_EXP_H

#include <rng/math/log.h>

/* 1.5 times 2^23 and 2^52. Adding one rounds a small number to an integer, in the low bits. */
#define RNGI_ROUNDERF 12582912.0F
#define RNGI_ROUNDER 6755399441055744.0

/* With x = k ln 2 + r, e^x is 2^k e^r. */
typedef struct rngi_exp_partsf {
    float rounded; /* k + RNGI_ROUNDERF */
    float power;   /* e^r, as 1 + r + r^2 P(r) */
} rngi_exp_partsf;

RNG_INLINE rngi_exp_partsf rngi_exp_reducef(float x)
{
    const float rounded = rngi_fmaf(x, 1.442695F, RNGI_ROUNDERF);
    const float k = rngi_subf(rounded, RNGI_ROUNDERF);
    const float r = rngi_fmaf(k, 1.9046542e-9F, rngi_fmaf(k, -0.6931472F, x));
    float p = rngi_fmaf(0.0013819828F, r, 0.00836869F);
    p = rngi_fmaf(p, r, 0.041668277F);
    p = rngi_fmaf(p, r, 0.16666521F);
    p = rngi_fmaf(p, r, 0.49999994F);
    const rngi_exp_partsf parts = {rounded, rngi_fmaf(rngi_fmaf(p, r, 1.0F), r, 1.0F)};
    return parts;
}

/* For any x: 2^k is applied in halves, so that overflow and subnormals come out right. Error at
 * most 2 ulp. */
RNG_INLINE float rng_exp_f32(float x)
{
    const float at_most = x > 89.0F ? 89.0F : x;
    const rngi_exp_partsf parts = rngi_exp_reducef(at_most < -104.0F ? -104.0F : at_most);
    const uint32_t exponents = rngi_bitsf(parts.rounded) + 2 * 127;
    const uint32_t halved = exponents >> 1;
    return rngi_mulf(rngi_mulf(parts.power, rngi_from_bitsf(halved << 23)),
                     rngi_from_bitsf((exponents - halved) << 23));
}

typedef struct rngi_exp_parts {
    double rounded;  /* k + RNGI_ROUNDER */
    double r, slope; /* e^r is 1 + r slope */
} rngi_exp_parts;

/* Of x, once it is held between `least` and `most`. */
RNG_INLINE rngi_exp_parts rngi_exp_reduce(double x, double least, double most)
{
    RNGI_NEEDS_F64_CONSTANTS();
    const double at_most = x > most ? most : x;
    const double y = at_most < least ? least : at_most;
    const double rounded = rngi_fma(y, 1.4426950408889634, RNGI_ROUNDER);
    const double k = rngi_sub(rounded, RNGI_ROUNDER);
    const double r = rngi_fma(k, -RNGI_LN2_LOW, rngi_fma(k, -RNGI_LN2_HIGH, y));
    double p = rngi_fma(2.500519206639022e-08, r, 2.7630565168883394e-07);
    p = rngi_fma(p, r, 2.7557570735136056e-06);
    p = rngi_fma(p, r, 2.4801492197696224e-05);
    p = rngi_fma(p, r, 0.00019841269523526473);
    p = rngi_fma(p, r, 0.0013888888944525461);
    p = rngi_fma(p, r, 0.008333333333486837);
    p = rngi_fma(p, r, 0.04166666666652656);
    p = rngi_fma(p, r, 0.16666666666666424);
    p = rngi_fma(p, r, 0.5000000000000011);
    const rngi_exp_parts parts = {rounded, r, rngi_fma(p, r, 1.0)};
    return parts;
}

RNG_INLINE double rng_exp_f64(double x)
{
    const rngi_exp_parts parts = rngi_exp_reduce(x, -746.0, 710.0);
    const double p = rngi_fma(parts.slope, parts.r, 1.0);
    const uint64_t exponents = rngi_bits(parts.rounded) + 2046;
    const uint64_t halved = exponents >> 1;
    return rngi_mul(rngi_mul(p, rngi_from_bits(halved << 52)),
                    rngi_from_bits((exponents - halved) << 52));
}

#endif
