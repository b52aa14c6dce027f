/* Gamma, in f64 whatever real type it writes. The sampler serves chi_squared too. */
#ifndef RNG_SRC_DISTRIBUTIONS_GAMMA_H
#define RNG_SRC_DISTRIBUTIONS_GAMMA_H

#include "distributions/distribution.h"
#include <rng/distributions/gamma.h>

RNGI_PREPARED_BY(gamma, double, gamma,
                 context.distribution == RNG_CHI_SQUARED ? rngi_chi_squared_shape(p[0]) : p[0],
                 context.distribution == RNG_CHI_SQUARED ? 2.0 : p[1])

/* clang-format off */
#define RNGI_SAMPLERS_gamma(X) \
    X(gamma, four_words, double, double, 2, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_gamma \
    .params = {{"shape", RNGI_BE_NOT_NEGATIVE}, {"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(gamma, gamma)}
/* clang-format on */

#endif
