/* Alpha dropout: a x + b if kept, else a alpha + b. */
#ifndef RNG_SRC_DISTRIBUTIONS_ALPHA_DROPOUT_H
#define RNG_SRC_DISTRIBUTIONS_ALPHA_DROPOUT_H

#include "distributions/unscaled_dropout.h"

RNG_INLINE uint32_t rngi_alpha_faults(bool a_finite, bool b_finite, bool alpha_finite)
{
    return rngi_require(a_finite, RNGI_FAULT_PARAM(1)) |
           rngi_require(b_finite, RNGI_FAULT_PARAM(2)) |
           rngi_require(alpha_finite, RNGI_FAULT_PARAM(3));
}

RNG_INLINE rngi_affine_f32 rngi_alpha_dropout_f32_prepare(const float *p, rngi_context context)
{
    const rngi_affine_f32 setup = {
        p[0], p[1], p[2], rngi_fmaf(p[1], p[3], p[2]),
        rngi_mask_of(p[0]).fault |
            rngi_alpha_faults(rngi_is_finitef(p[1]), rngi_is_finitef(p[2]), rngi_is_finitef(p[3]))};
    return setup;
}

RNG_INLINE rngi_affine_f64 rngi_alpha_dropout_f64_prepare(const double *p, rngi_context context)
{
    const rngi_mask_setup mask = rngi_mask_of_f64(p[0]);
    const rngi_affine_f64 setup = {
        p[1], p[2], rngi_fma(p[1], p[3], p[2]), mask.keep,
        mask.fault |
            rngi_alpha_faults(rngi_is_finite(p[1]), rngi_is_finite(p[2]), rngi_is_finite(p[3]))};
    return setup;
}

RNGI_DROPOUT_SAMPLER(alpha_dropout_f32, float, f32)
RNGI_DROPOUT_SAMPLER(alpha_dropout_f64, double, f64)

/* clang-format off */
#define RNGI_SAMPLERS_alpha_dropout(X) \
    X(alpha_dropout_f32, word, float, float, 5, 1, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(alpha_dropout_f64, word, double, double, 5, 1, RNGI_BRANCH_FREE | RNGI_LIGHT)

#define RNGI_ENTRY_alpha_dropout \
    .params = {{"x", .role = RNGI_INPUT}, {"keep", RNGI_BE_PROBABILITY}, {"a", RNGI_BE_FINITE}, \
               {"b", RNGI_BE_FINITE}, {"alpha", RNGI_BE_FINITE}}, \
    .samplers = {RNGI_FOR_REALS(alpha_dropout_f32, alpha_dropout_f64)}
/* clang-format on */

#endif
