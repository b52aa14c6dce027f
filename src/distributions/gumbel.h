/* Gumbel, the limit of maxima. */
#ifndef RNG_SRC_DISTRIBUTIONS_GUMBEL_H
#define RNG_SRC_DISTRIBUTIONS_GUMBEL_H

#include "distributions/normal.h"
#include <rng/distributions/located.h>

RNGI_QUANTILE_OF(gumbel, normal_f64, double, rngi_standard_gumbel(fraction))

/* clang-format off */
#define RNGI_SAMPLERS_gumbel(X) \
    X(gumbel, two_words, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_OWN_LOOP)

#define RNGI_ENTRY_gumbel \
    .params = {{"loc", RNGI_BE_FINITE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(gumbel, gumbel)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(gumbel, gumbel))
/* clang-format on */

#endif
