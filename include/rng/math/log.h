/* Natural logarithm. scripts/generate/fit_polynomials.py gives the coefficients. */
#ifndef RNG_MATH_LOG_H
#define RNG_MATH_LOG_H

#include <rng/math/primitives.h>

/* ln 2 in two parts; the first is short, so that its product with an exponent is exact. */
#define RNGI_LN2_HIGH 0.6931471805598903
#define RNGI_LN2_LOW 5.497923018708371e-14
/* 2^52 + 1023: the exponent field of 1, in the significand of 2^52. */
#define RNGI_BIASED_ZERO 4503599627371519.0

/* sqrt(1/2), cut to its high word. */
#define RNGI_BITS_OF_ROOT_HALF 0x3fe6a09e00000000U

/* log(x 2^shift) for positive, finite x that is not subnormal.
 * With x 2^shift = 2^e (1 + f) and 1 + f in [sqrt(1/2), sqrt 2), it is e ln 2 + f + f^2 P(f). */
RNG_INLINE float rngi_log_scaledf(float x, int32_t shift)
{
    const uint32_t root_of_half = 0x3f3504f3U; /* the bits of sqrt(1/2) */
    const uint32_t exponent = (rngi_bitsf(x) - root_of_half) & 0xff800000U;
    const float f = rngi_subf(rngi_from_bitsf(rngi_bitsf(x) - exponent), 1.0F);
    float p = rngi_fmaf(0.08741343F, f, -0.14312194F);
    p = rngi_fmaf(p, f, 0.14917581F);
    p = rngi_fmaf(p, f, -0.16569783F);
    p = rngi_fmaf(p, f, 0.19962052F);
    p = rngi_fmaf(p, f, -0.2500179F);
    p = rngi_fmaf(p, f, 0.3333395F);
    p = rngi_fmaf(p, f, -0.4999999F);
    /* e is still in its field, 2^23 times too large; the constant is ln 2 / 2^23. */
    const float e = (float)((int32_t)exponent + shift * 0x800000);
    return rngi_fmaf(e, 8.262958e-8F, rngi_fmaf(rngi_mulf(p, f), f, f));
}

/* As above, but log(1 + f) = 2 atanh s = f - s (f - s^2 P(s^2)), where s = f / (2 + f). It is in
 * two halves, which a loop over many values may take one at a time. */
typedef struct rngi_log_parts {
    double e, f, s;
} rngi_log_parts;

RNG_INLINE rngi_log_parts rngi_log_reduce(double x, double shift)
{
    RNGI_NEEDS_F64_CONSTANTS();

    const uint64_t moved = rngi_bits(x) + (RNGI_BITS_OF_ONE - RNGI_BITS_OF_ROOT_HALF);
    const double m = rngi_from_bits((moved & RNGI_SIGNIFICAND) + RNGI_BITS_OF_ROOT_HALF);
    const double f = rngi_sub(m, 1.0);
    /* Through the significand of 2^52, since AVX2 cannot convert a 64-bit integer. */
    const double biased = rngi_from_bits(RNGI_BITS_OF_2_TO_52 | moved >> 52);
    const rngi_log_parts parts = {rngi_sub(biased, rngi_sub(RNGI_BIASED_ZERO, shift)), f,
                                  rngi_div(f, rngi_add(m, 1.0))};
    return parts;
}

RNG_INLINE double rngi_log_of_parts(double e, double f, double s)
{
    RNGI_COEFFICIENTS c[] = {0.14795698570322457, 0.1531407939302307,  0.18183563019791588,
                             0.2222219860271801,  0.28571428742041804, 0.3999999999941662,
                             0.6666666666666734};
    const double t = rngi_mul(s, s);
    const double p = rngi_horner(c, 7, t);
    const double tail = rngi_fma(s, rngi_fma(p, t, -f), rngi_mul(e, RNGI_LN2_LOW));
    return rngi_fma(e, RNGI_LN2_HIGH, rngi_add(f, tail));
}

RNG_INLINE double rngi_log_scaled(double x, double shift)
{
    const rngi_log_parts parts = rngi_log_reduce(x, shift);
    return rngi_log_of_parts(parts.e, parts.f, parts.s);
}

/* For any x. Error at most 2 ulp; docs/kernel-api.md has the measured figures. */
RNG_INLINE float rng_log_f32(float x)
{
    const uint32_t bits = rngi_any_bitsf(x);
    const bool subnormal = bits < 0x00800000U;
    const float result =
        rngi_log_scaledf(subnormal ? rngi_mulf(x, RNGI_POW2F(23)) : x, subnormal ? -23 : 0);
    const float special = bits << 1 == 0 ? -RNGI_INFINITYF : bits == 0x7f800000U ? x : RNGI_NANF;
    return bits - 1 < 0x7f7fffffU ? result : special;
}

RNG_INLINE double rng_log_f64(double x)
{
    const uint64_t bits = rngi_any_bits(x);
    const bool subnormal = x < RNGI_POW2(-1022);
    const double result =
        rngi_log_scaled(subnormal ? rngi_mul(x, RNGI_POW2(52)) : x, subnormal ? -52.0 : 0.0);
    const double special = bits << 1 == 0                ? -RNGI_INFINITY
                           : bits == 0x7ff0000000000000U ? x
                                                         : RNGI_NAN;
    return bits - 1 < 0x7fefffffffffffffU ? result : special;
}

#endif
