/* Sine and cosine of pi x. scripts/generate/fit_polynomials.py gives the coefficients. */
#ifndef RNG_MATH_SINCOSPI_H
#define RNG_MATH_SINCOSPI_H

#include <rng/math/primitives.h>
#include <rng/type.h>

/* (sin, cos) for |x| <= 1/4, as x P(x^2) and 1 + x^2 Q(x^2). Error at most 2 ulp each. */
RNG_INLINE rng_f32x2 rngi_sincospif(float x)
{
    const float t = rngi_mulf(x, x);
    float p = rngi_fmaf(-0.599263F, t, 2.5507529F);
    p = rngi_fmaf(p, t, -5.1677322F);
    p = rngi_fmaf(p, t, 3.1415927F);
    float q = rngi_fmaf(0.22869107F, t, -1.3347331F);
    q = rngi_fmaf(q, t, 4.0586963F);
    q = rngi_fmaf(q, t, -4.934802F);
    const rng_f32x2 result = {rngi_mulf(p, x), rngi_fmaf(q, t, 1.0F)};
    return result;
}

RNG_INLINE rng_f64x2 rngi_sincospi(double x)
{
    RNGI_COEFFICIENTS sine[] = {0.0004577330037260418, -0.007369310756556233, 0.08214581931219028,
                                -0.5992645273273401,   2.550164039849804,     -5.167712780049828,
                                3.141592653589793};
    RNGI_COEFFICIENTS cosine[] = {
        -0.00010298075253679928, 0.0019293402491143141, -0.025806875179688923, 0.23533062976224028,
        -1.335262768843091,      4.058712126416665,     -4.934802200544679};
    const double t = rngi_mul(x, x);
    const double p = rngi_horner(sine, 7, t), q = rngi_horner(cosine, 7, t);
    const rng_f64x2 result = {rngi_mul(p, x), rngi_fma(q, t, 1.0)};
    return result;
}

#endif
