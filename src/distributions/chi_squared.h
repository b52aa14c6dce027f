/* Chi-squared: the gamma of shape df / 2 and scale 2. */
#ifndef RNG_SRC_DISTRIBUTIONS_CHI_SQUARED_H
#define RNG_SRC_DISTRIBUTIONS_CHI_SQUARED_H

#include "distributions/gamma.h"

/* clang-format off */
#define RNGI_SAMPLERS_chi_squared(X) /* it uses that of gamma */

#define RNGI_ENTRY_chi_squared \
    .params = {{"df", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(gamma, gamma)}
/* clang-format on */

#endif
