/* Triangular on [left, right]. */
#ifndef RNG_SRC_DISTRIBUTIONS_TRIANGULAR_H
#define RNG_SRC_DISTRIBUTIONS_TRIANGULAR_H

#include "distributions/distribution.h"
#include <rng/distributions/triangular.h>

RNGI_PREPARED_BY(triangular, double, triangular, p[0], p[1], p[2], context.type)

/* clang-format off */
#define RNGI_SAMPLERS_triangular(X) \
    X(triangular, two_words, double, double, 3, 0, RNGI_BRANCH_FREE | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_triangular \
    .params = {{"left", RNGI_BE_FINITE}, {"mode", RNGI_BE_FINITE}, {"right", RNGI_BE_FINITE}}, \
    .relation = "left must not exceed mode, nor mode right", \
    .misfit = "[left, right] must lie in the type's range, and hold a value of it or round to one", \
    .samplers = {RNGI_FOR_REALS(triangular, triangular)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(triangular, triangular))
/* clang-format on */

#endif
