/* The non-central chi-squared. */
#ifndef RNG_SRC_DISTRIBUTIONS_NONCENTRAL_CHI_SQUARED_H
#define RNG_SRC_DISTRIBUTIONS_NONCENTRAL_CHI_SQUARED_H

#include "distributions/distribution.h"
#include <rng/distributions/noncentral_chi_squared.h>

RNGI_PREPARED_BY(noncentral_chi_squared, double, noncentral_chi_squared, p[0], p[1])

/* clang-format off */
#define RNGI_SAMPLERS_noncentral_chi_squared(X) \
    X(noncentral_chi_squared, four_words, double, double, 2, 0, RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_noncentral_chi_squared \
    .params = {{"df", RNGI_BE_NOT_NEGATIVE}, {"nonc", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(noncentral_chi_squared, noncentral_chi_squared)}
/* clang-format on */

#endif
