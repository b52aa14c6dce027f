/* Sine and cosine of pi x. scripts/fit_polynomials.py gives the coefficients. */
#ifndef RNG_MATH_SINCOSPI_H
#define RNG_MATH_SINCOSPI_H

#include <rng/math/primitives.h>
#include <rng/type.h>

/* (sin, cos) for |x| <= 1/4, as x P(x^2) and 1 + x^2 Q(x^2). Error at most 2 ulp each. */
RNG_INLINE rng_f32x2 rngi_sincospif(float x)
{
    const float t = rngi_mulf(x, x);
    float p = rngi_fmaf(-0x1.32d29ap-1F, t, 0x1.467f12p+1F);
    p = rngi_fmaf(p, t, -0x1.4abc2p+2F);
    p = rngi_fmaf(p, t, 0x1.921fb6p+1F);
    float q = rngi_fmaf(0x1.d45bfcp-3F, t, -0x1.55b112p+0F);
    q = rngi_fmaf(q, t, 0x1.03c1aep+2F);
    q = rngi_fmaf(q, t, -0x1.3bd3ccp+2F);
    const rng_f32x2 result = {rngi_mulf(p, x), rngi_fmaf(q, t, 1.0F)};
    return result;
}

RNG_INLINE rng_f64x2 rngi_sincospi(double x)
{
    const double t = rngi_mul(x, x);
    double p = rngi_fma(0x1.dff7c48037c7ap-12, t, -0x1.e2f484b18740ap-8);
    p = rngi_fma(p, t, 0x1.507822772f084p-4);
    p = rngi_fma(p, t, -0x1.32d2ccd50c32bp-1);
    p = rngi_fma(p, t, 0x1.466bc6774b8ap+1);
    p = rngi_fma(p, t, -0x1.4abbce625bdb3p+2);
    p = rngi_fma(p, t, 0x1.921fb54442d18p+1);
    double q = rngi_fma(-0x1.afeebdb67c4p-14, t, 0x1.f9c3d5175988p-10);
    q = rngi_fma(q, t, -0x1.a6d1e13a286fcp-6);
    q = rngi_fma(q, t, 0x1.e1f506749b74cp-3);
    q = rngi_fma(q, t, -0x1.55d3c7e3bf5b1p+0);
    q = rngi_fma(q, t, 0x1.03c1f081b5a4fp+2);
    q = rngi_fma(q, t, -0x1.3bd3cc9be45dep+2);
    const rng_f64x2 result = {rngi_mul(p, x), rngi_fma(q, t, 1.0)};
    return result;
}

#endif
