/* Weibull. */
#ifndef RNG_SRC_DISTRIBUTIONS_WEIBULL_H
#define RNG_SRC_DISTRIBUTIONS_WEIBULL_H

#include "distributions/distribution.h"
#include <rng/distributions/shaped.h>

typedef rngi_shaped_setup rngi_weibull_setup;
RNGI_PREPARED_BY(weibull, double, weibull, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_weibull(X) \
    X(weibull, two_words, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_OWN_LOOP)

#define RNGI_ENTRY_weibull \
    .params = {{"shape", RNGI_BE_NOT_NEGATIVE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(weibull, weibull)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(weibull, weibull))
/* clang-format on */

#endif
