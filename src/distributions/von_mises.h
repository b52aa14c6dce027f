/* Von Mises, on [-pi, pi]. */
#ifndef RNG_SRC_DISTRIBUTIONS_VON_MISES_H
#define RNG_SRC_DISTRIBUTIONS_VON_MISES_H

#include "distributions/distribution.h"
#include <rng/distributions/von_mises.h>

RNGI_PREPARED_BY(von_mises, double, von_mises, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_von_mises(X) \
    X(von_mises, four_words, double, double, 2, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_von_mises \
    .params = {{"mu", "be from -1e15 to 1e15"}, {"kappa", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(von_mises, von_mises)}
/* clang-format on */

#endif
