/* Fisher's F. */
#ifndef RNG_SRC_DISTRIBUTIONS_FISHER_F_H
#define RNG_SRC_DISTRIBUTIONS_FISHER_F_H

#include "distributions/distribution.h"
#include <rng/distributions/fisher_f.h>

RNGI_PREPARED_BY(fisher_f, double, fisher_f, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_fisher_f(X) \
    X(fisher_f, four_words, double, double, 2, 0, RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_fisher_f \
    .params = {{"dfnum", RNGI_BE_POSITIVE}, {"dfden", RNGI_BE_POSITIVE}}, \
    .samplers = {RNGI_FOR_REALS(fisher_f, fisher_f)}
/* clang-format on */

#endif
