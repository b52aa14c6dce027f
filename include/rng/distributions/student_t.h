/* Student's t, by the polar form of Bailey ("Polar generation of random variates with the
 * t-distribution", 1994): sqrt(df (u^(-2 / df) - 1)) times a sine. Four words and no rejection. */
#ifndef RNG_DISTRIBUTIONS_STUDENT_T_H
#define RNG_DISTRIBUTIONS_STUDENT_T_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/draw.h>
#include <rng/distributions/exponential.h>
#include <rng/distributions/range.h>

typedef struct rngi_student_t_setup {
    double df, power;
    uint32_t fault;
} rngi_student_t_setup;

RNG_INLINE rngi_student_t_setup rngi_prepare_student_t(double df)
{
    /* Outside these limits, rounding hides any further change. */
    const double held = rngi_lesser(rngi_greater(df, RNGI_POW2(-200)), RNGI_POW2(200));
    const rngi_student_t_setup setup = {held, rngi_div(2.0, held),
                                        rngi_require(rngi_is_positive(df), RNGI_FAULT_PARAM(0))};
    return setup;
}

/* u^(-1 / df) is taken out of the root and applied in halves, so that only a result overflows. */
RNG_INLINE double rngi_student_t_value(const rngi_student_t_setup *s, rng_u64x2 words)
{
    const double y = rngi_mul(rngi_log_unit(words.x), s->power);
    const double root = rngi_sqrt(rngi_mul(rngi_expm1(y), -s->df));
    const double factor = rng_exp_f64(rngi_mul(y, -0.25));
    return rngi_mul(rngi_mul(rngi_mul(root, rngi_sinpi(rngi_centred_cell(words.y))), factor),
                    factor);
}

RNG_INLINE double rng_student_t_f64_from(rng_u64x2 words, double df)
{
    const rngi_student_t_setup s = rngi_prepare_student_t(df);
    return s.fault ? RNGI_NAN : rngi_student_t_value(&s, words);
}

#define rng_student_t_f64(s, df) RNGI_DRAW1(rng_student_t_f64_from, rng_next128(s), df)
#define rng_student_t_f32(s, df) rngi_narrow(rng_student_t_f64(s, df))
#define rng_student_t_f16(s, df) RNGI_AS_F16(rng_student_t_f64(s, df))
#define rng_student_t_bf16(s, df) RNGI_AS_BF16(rng_student_t_f64(s, df))

#endif
