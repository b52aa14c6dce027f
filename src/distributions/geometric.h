/* Geometric counts: the trials up to the first success. */
#ifndef RNG_SRC_DISTRIBUTIONS_GEOMETRIC_H
#define RNG_SRC_DISTRIBUTIONS_GEOMETRIC_H

#include "distributions/distribution.h"
#include <rng/distributions/geometric.h>

RNGI_PREPARED_BY(geometric, double, geometric, p[0], context.type)

/* clang-format off */
#define RNGI_SAMPLERS_geometric(X) \
    X(geometric, four_words, double, uint64_t, 1, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_geometric \
    .params = {{"p", "be from 1e-17 to 1"}}, \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .samplers = {RNGI_FOR_NUMBERS(geometric)}
/* clang-format on */

#endif
