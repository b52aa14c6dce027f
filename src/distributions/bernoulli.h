/* Bernoulli trials: 1 with probability p, else 0. */
#ifndef RNG_SRC_DISTRIBUTIONS_BERNOULLI_H
#define RNG_SRC_DISTRIBUTIONS_BERNOULLI_H

#include "distributions/distribution.h"
#include <rng/distributions/integers.h>

RNGI_PREPARED_BY(bernoulli, double, bernoulli, p[0])

/* clang-format off */
#define RNGI_SAMPLERS_bernoulli(X) \
    X(bernoulli, two_words, double, uint32_t, 1, 0, RNGI_LIGHT)

#define RNGI_ENTRY_bernoulli \
    .params = {{"p", RNGI_BE_PROBABILITY}}, \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_NUMBERS(bernoulli), RNGI_FOR(RNG_PACKED_BIT, bernoulli)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_NUMBERS(bernoulli), RNGI_FOR(RNG_PACKED_BIT, bernoulli))
/* clang-format on */

#endif
