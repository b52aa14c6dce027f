/* Poisson counts. */
#ifndef RNG_SRC_DISTRIBUTIONS_POISSON_H
#define RNG_SRC_DISTRIBUTIONS_POISSON_H

#include "distributions/binomial.h"

/* clang-format off */
#define RNGI_SAMPLERS_poisson(X) /* it uses that of binomial */

#define RNGI_ENTRY_poisson \
    .params = {{"lambda", "be from 0 to 2^62"}}, \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .samplers = {RNGI_FOR_NUMBERS(count)}
/* clang-format on */

#endif
