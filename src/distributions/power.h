/* Power, on [0, 1]. */
#ifndef RNG_SRC_DISTRIBUTIONS_POWER_H
#define RNG_SRC_DISTRIBUTIONS_POWER_H

#include "distributions/distribution.h"
#include <rng/distributions/shaped.h>

RNGI_PREPARED_BY(power, double, shaped, p[0], 1.0)

/* clang-format off */
#define RNGI_SAMPLERS_power(X) \
    X(power, two_words, double, double, 1, 0, RNGI_BRANCH_FREE | RNGI_OWN_LOOP)

#define RNGI_ENTRY_power \
    .params = {{"a", RNGI_BE_POSITIVE}}, \
    .samplers = {RNGI_FOR_REALS(power, power)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(power, power))
/* clang-format on */

#endif
