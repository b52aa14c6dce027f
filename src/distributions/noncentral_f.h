/* The non-central F. */
#ifndef RNG_SRC_DISTRIBUTIONS_NONCENTRAL_F_H
#define RNG_SRC_DISTRIBUTIONS_NONCENTRAL_F_H

#include "distributions/distribution.h"
#include <rng/distributions/fisher_f.h>

typedef rngi_fisher_f_setup rngi_noncentral_f_setup;
RNGI_PREPARED_BY(noncentral_f, double, noncentral_f, p[0], p[1], p[2])
#define rngi_noncentral_f_value rngi_fisher_f_value

/* clang-format off */
#define RNGI_SAMPLERS_noncentral_f(X) \
    X(noncentral_f, four_words, double, double, 3, 0, RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_noncentral_f \
    .params = {{"dfnum", "be finite and at least 1e-50"}, \
               {"dfden", RNGI_BE_POSITIVE}, \
               {"nonc", "be from 0 to 1e100"}}, \
    .samplers = {RNGI_FOR_REALS(noncentral_f, noncentral_f)}
/* clang-format on */

#endif
