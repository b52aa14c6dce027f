/* Lomax, which numpy calls pareto. */
#ifndef RNG_SRC_DISTRIBUTIONS_LOMAX_H
#define RNG_SRC_DISTRIBUTIONS_LOMAX_H

#include "distributions/distribution.h"
#include <rng/distributions/shaped.h>

RNGI_PREPARED_BY(lomax, double, shaped, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_lomax(X) \
    X(lomax, two_words, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_OWN_LOOP)

#define RNGI_ENTRY_lomax \
    .params = {{"shape", RNGI_BE_POSITIVE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(lomax, lomax)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(lomax, lomax))
/* clang-format on */

#endif
