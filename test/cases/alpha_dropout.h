#ifndef RNG_TEST_CASES_ALPHA_DROPOUT_H
#define RNG_TEST_CASES_ALPHA_DROPOUT_H

#include "cases/unscaled_dropout.h"

/* clang-format off */
#define CASES_alpha_dropout(X) /* test/golden/calls_test.c has its calls */

#define DRAWS_alpha_dropout(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static double affine(const ingredients *in, double a, double x, double b)
{
    return in->type == RNG_F64 ? fma(a, x, b) : fmaf((float)a, (float)x, (float)b);
}

static element alpha_dropout(const ingredients *in)
{
    bool valid = FLOAT(1) <= 1;
    for (int p = 2; p < 5; p++)
        valid &= isfinite(in_precision(in, REAL(p))) != 0;
    return input(in, affine(in, REAL(2), REAL(rng_keep_from(WORD, FLOAT(1)) ? 0 : 4), REAL(3)),
                 valid);
}

static const distribution_model alpha_dropout_model = {
    "xprrr", REAL_TYPES, {1, 1}, {1, 1}, false, dropout_params, alpha_dropout};
#endif

#endif
