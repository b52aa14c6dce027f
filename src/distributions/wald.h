/* Wald, the inverse Gaussian. */
#ifndef RNG_SRC_DISTRIBUTIONS_WALD_H
#define RNG_SRC_DISTRIBUTIONS_WALD_H

#include "distributions/distribution.h"
#include <rng/distributions/wald.h>

RNGI_PREPARED_BY(wald, double, wald, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_wald(X) \
    X(wald, four_words, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_OWN_LOOP)

#define RNGI_ENTRY_wald \
    .params = {{"mean", RNGI_BE_POSITIVE}, {"shape", RNGI_BE_POSITIVE}}, \
    .relation = "mean / shape must not exceed 1e300", \
    .samplers = {RNGI_FOR_REALS(wald, wald)}
/* clang-format on */

#endif
