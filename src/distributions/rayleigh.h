/* Rayleigh. */
#ifndef RNG_SRC_DISTRIBUTIONS_RAYLEIGH_H
#define RNG_SRC_DISTRIBUTIONS_RAYLEIGH_H

#include "distributions/distribution.h"
#include <rng/distributions/shaped.h>

typedef rngi_shaped_setup rngi_rayleigh_setup;
RNGI_PREPARED_BY(rayleigh, double, rayleigh, p[0])

/* clang-format off */
#define RNGI_SAMPLERS_rayleigh(X) \
    X(rayleigh, two_words, double, double, 1, 0, RNGI_BRANCH_FREE | RNGI_OWN_LOOP)

#define RNGI_ENTRY_rayleigh \
    .params = {{"scale", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(rayleigh, rayleigh)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(rayleigh, rayleigh))
/* clang-format on */

#endif
