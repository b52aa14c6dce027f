/* Negative binomial counts. */
#ifndef RNG_SRC_DISTRIBUTIONS_NEGATIVE_BINOMIAL_H
#define RNG_SRC_DISTRIBUTIONS_NEGATIVE_BINOMIAL_H

#include "distributions/distribution.h"
#include <rng/distributions/negative_binomial.h>

RNGI_PREPARED_BY(negative_binomial, double, negative_binomial, p[0], p[1], context.type)

/* clang-format off */
#define RNGI_SAMPLERS_negative_binomial(X) \
    X(negative_binomial, four_words, double, uint64_t, 2, 0, RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_negative_binomial \
    .params = {{"n", RNGI_BE_NOT_NEGATIVE}, {"p", "be above 0 and at most 1"}}, \
    .relation = "n and p allow a mean above 2^62", \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .samplers = {RNGI_FOR_NUMBERS(negative_binomial)}
/* clang-format on */

#endif
