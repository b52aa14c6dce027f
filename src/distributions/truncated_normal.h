/* The normal truncated to [low, high], in f64 whatever real type it writes. */
#ifndef RNG_SRC_DISTRIBUTIONS_TRUNCATED_NORMAL_H
#define RNG_SRC_DISTRIBUTIONS_TRUNCATED_NORMAL_H

#include "distributions/distribution.h"
#include <rng/distributions/truncated_quantile.h>

RNGI_PREPARED_BY(truncated_normal, double, truncated_normal, p[0], p[1], p[2], p[3], context.type)
RNGI_PREPARED_BY(truncated_quantile, double, truncated_quantile, p[0], p[1], p[2], p[3],
                 context.type)

/* clang-format off */
#define RNGI_SAMPLERS_truncated_normal(X) \
    X(truncated_normal, four_words, double, double, 4, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP) \
    X(truncated_quantile, two_words, double, double, 4, 0, RNGI_QUASI)

#define RNGI_ENTRY_truncated_normal \
    .params = {{"mean", RNGI_BE_FINITE}, {"stddev", "be from 0 to 1e300"}, {"low", "not be NaN"}, \
               {"high", "not be NaN"}}, \
    .relation = RNGI_LOW_THEN_HIGH ", and equal bounds must be finite", \
    .misfit = "the values must lie in the type's range, and [low, high] hold one of it or round " \
              "to one", \
    .samplers = {RNGI_FOR_REALS(truncated_normal, truncated_normal)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(truncated_quantile, truncated_quantile))
/* clang-format on */

#endif
