/* Log-uniform on [low, high), in f64 whatever real type it writes. */
#ifndef RNG_SRC_DISTRIBUTIONS_LOGUNIFORM_H
#define RNG_SRC_DISTRIBUTIONS_LOGUNIFORM_H

#include "distributions/distribution.h"
#include <rng/distributions/loguniform.h>

RNGI_PREPARED_BY(loguniform, double, loguniform, p[0], p[1], context.type)

/* clang-format off */
#define RNGI_SAMPLERS_loguniform(X) \
    X(loguniform, two_words, double, double, 2, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_loguniform \
    .params = {{"low", RNGI_BE_POSITIVE}, {"high", RNGI_BE_POSITIVE}}, \
    .relation = RNGI_LOW_THEN_HIGH, \
    .misfit = RNGI_HALF_OPEN_FITS, \
    .samplers = {RNGI_FOR_REALS(loguniform, loguniform)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(loguniform, loguniform))
/* clang-format on */

#endif
