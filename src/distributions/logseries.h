/* Counts of the logarithmic series. */
#ifndef RNG_SRC_DISTRIBUTIONS_LOGSERIES_H
#define RNG_SRC_DISTRIBUTIONS_LOGSERIES_H

#include "distributions/distribution.h"
#include <rng/distributions/logseries.h>

RNGI_PREPARED_BY(logseries, double, logseries, p[0], context.type)

/* clang-format off */
#define RNGI_SAMPLERS_logseries(X) \
    X(logseries, four_words, double, uint64_t, 1, 0, RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_logseries \
    .params = {{"p", "be at least 0 and under 1"}}, \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .samplers = {RNGI_FOR_NUMBERS(logseries)}
/* clang-format on */

#endif
