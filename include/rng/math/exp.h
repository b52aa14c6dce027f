/* Exponential function. scripts/fit_polynomials.py gives the coefficients. */
#ifndef RNG_MATH_EXP_H
#define RNG_MATH_EXP_H

#include <rng/math/log.h>

/* Adding one of these rounds a small number to an integer, and leaves that in the low bits. */
#define RNGI_ROUNDERF 0x1.8p23F
#define RNGI_ROUNDER 0x1.8p52

/* For any x. With x = k ln 2 + r, it is 2^k (1 + r + r^2 P(r)); 2^k is applied in halves, so that
 * overflow and subnormals come out right. Error at most 2 ulp. */
RNG_INLINE float rng_exp_f32(float x)
{
    const float at_most = x > 89.0F ? 89.0F : x;
    const float y = at_most < -104.0F ? -104.0F : at_most;
    const float rounded = rngi_fmaf(y, 0x1.715476p0F, RNGI_ROUNDERF);
    const float k = rngi_subf(rounded, RNGI_ROUNDERF);
    const float r = rngi_fmaf(k, 0x1.05c61p-29F, rngi_fmaf(k, -0x1.62e43p-1F, y));
    float p = rngi_fmaf(0x1.6a474cp-10F, r, 0x1.1239a8p-7F);
    p = rngi_fmaf(p, r, 0x1.5558b6p-5F);
    p = rngi_fmaf(p, r, 0x1.555492p-3F);
    p = rngi_fmaf(p, r, 0x1.fffffcp-2F);
    p = rngi_fmaf(rngi_fmaf(p, r, 1.0F), r, 1.0F);
    const uint32_t exponents = rngi_bitsf(rounded) + 2 * 127;
    const uint32_t halved = exponents >> 1;
    return rngi_mulf(rngi_mulf(p, rngi_from_bitsf(halved << 23)),
                     rngi_from_bitsf((exponents - halved) << 23));
}

RNG_INLINE double rng_exp_f64(double x)
{
    const double at_most = x > 710.0 ? 710.0 : x;
    const double y = at_most < -746.0 ? -746.0 : at_most;
    const double rounded = rngi_fma(y, 0x1.71547652b82fep0, RNGI_ROUNDER);
    const double k = rngi_sub(rounded, RNGI_ROUNDER);
    const double r = rngi_fma(k, -RNGI_LN2_LOW, rngi_fma(k, -RNGI_LN2_HIGH, y));
    double p = rngi_fma(0x1.ad95ff6b0a9c9p-26, r, 0x1.28ae51b7f1ddp-22);
    p = rngi_fma(p, r, 0x1.71df1790b3224p-19);
    p = rngi_fma(p, r, 0x1.a019990ebc6e8p-16);
    p = rngi_fma(p, r, 0x1.a01a01304e3a6p-13);
    p = rngi_fma(p, r, 0x1.6c16c1848ee07p-10);
    p = rngi_fma(p, r, 0x1.1111111126abap-7);
    p = rngi_fma(p, r, 0x1.5555555550676p-5);
    p = rngi_fma(p, r, 0x1.55555555554fep-3);
    p = rngi_fma(p, r, 0x1.000000000000ap-1);
    p = rngi_fma(rngi_fma(p, r, 1.0), r, 1.0);
    const uint64_t exponents = rngi_bits(rounded) + 2046;
    const uint64_t halved = exponents >> 1;
    return rngi_mul(rngi_mul(p, rngi_from_bits(halved << 52)),
                    rngi_from_bits((exponents - halved) << 52));
}

#endif
