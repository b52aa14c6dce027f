/* Cauchy. */
#ifndef RNG_SRC_DISTRIBUTIONS_CAUCHY_H
#define RNG_SRC_DISTRIBUTIONS_CAUCHY_H

#include "distributions/normal.h"
#include <rng/distributions/located.h>

RNGI_QUANTILE_OF(cauchy, normal_f64, double, rngi_standard_cauchy(fraction))

/* clang-format off */
#define RNGI_SAMPLERS_cauchy(X) \
    X(cauchy, two_words, double, double, 2, 0, RNGI_BRANCH_FREE)

#define RNGI_ENTRY_cauchy \
    .params = {{"loc", RNGI_BE_FINITE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(cauchy, cauchy)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(cauchy, cauchy))
/* clang-format on */

#endif
