/* Dropout that keeps the mean: x / keep if kept, else 0. */
#ifndef RNG_SRC_DISTRIBUTIONS_SCALED_DROPOUT_H
#define RNG_SRC_DISTRIBUTIONS_SCALED_DROPOUT_H

#include "distributions/unscaled_dropout.h"

RNG_INLINE rngi_affine_f32 rngi_scaled_dropout_f32_prepare(const float *p, rngi_context context)
{
    rngi_affine_f32 setup = rngi_dropout_f32_prepare(p, context);
    setup.scale = rngi_divf(1.0F, p[0]);
    return setup;
}

RNG_INLINE rngi_affine_f64 rngi_scaled_dropout_f64_prepare(const double *p, rngi_context context)
{
    rngi_affine_f64 setup = rngi_dropout_f64_prepare(p, context);
    setup.scale = rngi_div(1.0, p[0]);
    return setup;
}

RNGI_DROPOUT_SAMPLER(scaled_dropout_f32, float, f32)
RNGI_DROPOUT_SAMPLER(scaled_dropout_f64, double, f64)

/* clang-format off */
#define RNGI_SAMPLERS_scaled_dropout(X) \
    X(scaled_dropout_f32, word, float, float, 2, 1, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(scaled_dropout_f64, word, double, double, 2, 1, RNGI_BRANCH_FREE | RNGI_LIGHT)

#define RNGI_ENTRY_scaled_dropout \
    .params = {{"x", .role = RNGI_INPUT}, {"keep", RNGI_BE_PROBABILITY}}, \
    .samplers = {RNGI_FOR_REALS(scaled_dropout_f32, scaled_dropout_f64)}
/* clang-format on */

#endif
