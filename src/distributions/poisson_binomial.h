/* Poisson-binomial counts: a choice among the numbers of successes. */
#ifndef RNG_SRC_DISTRIBUTIONS_POISSON_BINOMIAL_H
#define RNG_SRC_DISTRIBUTIONS_POISSON_BINOMIAL_H

#include "distributions/choice.h"

/* clang-format off */
#define RNGI_SAMPLERS_poisson_binomial(X) /* it uses those of choice */

#define RNGI_ENTRY_poisson_binomial \
    .params = {{"table", .role = RNGI_TABLE, .most_for_bools = 1}}, \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_INTEGERS(choice), RNGI_FOR_REALS(real_choice, real_choice)}
/* clang-format on */

#endif
