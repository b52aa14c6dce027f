/* Logistic. */
#ifndef RNG_SRC_DISTRIBUTIONS_LOGISTIC_H
#define RNG_SRC_DISTRIBUTIONS_LOGISTIC_H

#include "distributions/normal.h"
#include <rng/distributions/located.h>

RNGI_QUANTILE_OF(logistic, normal_f64, double, rngi_standard_logistic(fraction))

/* clang-format off */
#define RNGI_SAMPLERS_logistic(X) \
    X(logistic, two_words, double, double, 2, 0, RNGI_BRANCH_FREE)

#define RNGI_ENTRY_logistic \
    .params = {{"loc", RNGI_BE_FINITE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(logistic, logistic)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(logistic, logistic))
/* clang-format on */

#endif
