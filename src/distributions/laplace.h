/* Laplace. */
#ifndef RNG_SRC_DISTRIBUTIONS_LAPLACE_H
#define RNG_SRC_DISTRIBUTIONS_LAPLACE_H

#include "distributions/normal.h"
#include <rng/distributions/located.h>

RNGI_QUANTILE_OF(laplace, normal_f64, double, rngi_standard_laplace(fraction))

/* clang-format off */
#define RNGI_SAMPLERS_laplace(X) \
    X(laplace, two_words, double, double, 2, 0, RNGI_BRANCH_FREE)

#define RNGI_ENTRY_laplace \
    .params = {{"loc", RNGI_BE_FINITE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(laplace, laplace)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(laplace, laplace))
/* clang-format on */

#endif
