/* Hypergeometric counts. */
#ifndef RNG_SRC_DISTRIBUTIONS_HYPERGEOMETRIC_H
#define RNG_SRC_DISTRIBUTIONS_HYPERGEOMETRIC_H

#include "distributions/distribution.h"
#include <rng/distributions/hypergeometric.h>

/* A negative number reads as one too large. */
RNGI_PREPARED_BY(hypergeometric, rngi_scalar, hypergeometric, p[0].u, p[1].u, p[2].u, context.type)

/* clang-format off */
#define RNGI_SAMPLERS_hypergeometric(X) \
    X(hypergeometric, four_words, rngi_scalar, uint64_t, 3, 0, RNGI_OWN_LOOP)

#define RNGI_ENTRY_hypergeometric \
    .params = {{"good", "be from 0 to 2^61", RNGI_INTEGER}, \
               {"bad", "be from 0 to 2^61", RNGI_INTEGER}, \
               {"sample", "be from 0 to 2^62", RNGI_INTEGER}}, \
    .relation = "sample must not exceed good + bad", \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .samplers = {RNGI_FOR_NUMBERS(hypergeometric)}
/* clang-format on */

#endif
