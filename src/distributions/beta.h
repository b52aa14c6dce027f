/* Beta, in f64 whatever real type it writes. */
#ifndef RNG_SRC_DISTRIBUTIONS_BETA_H
#define RNG_SRC_DISTRIBUTIONS_BETA_H

#include "distributions/distribution.h"
#include <rng/distributions/gamma.h>

RNGI_PREPARED_BY(beta, double, beta, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_beta(X) \
    X(beta, four_words, double, double, 2, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_beta \
    .params = {{"a", RNGI_BE_POSITIVE}, {"b", RNGI_BE_POSITIVE}}, \
    .samplers = {RNGI_FOR_REALS(beta, beta)}
/* clang-format on */

#endif
