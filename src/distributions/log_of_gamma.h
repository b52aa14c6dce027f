/* The logarithm of a gamma. */
#ifndef RNG_SRC_DISTRIBUTIONS_LOG_OF_GAMMA_H
#define RNG_SRC_DISTRIBUTIONS_LOG_OF_GAMMA_H

#include "distributions/distribution.h"
#include <rng/distributions/log_of_gamma.h>

RNGI_PREPARED_BY(log_of_gamma, double, log_of_gamma, p[0])

/* clang-format off */
#define RNGI_SAMPLERS_log_of_gamma(X) \
    X(log_of_gamma, four_words, double, double, 1, 0, RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_log_of_gamma \
    .params = {{"shape", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(log_of_gamma, log_of_gamma)}
/* clang-format on */

#endif
