/* Exponential, by inversion. */
#ifndef RNG_SRC_DISTRIBUTIONS_EXPONENTIAL_H
#define RNG_SRC_DISTRIBUTIONS_EXPONENTIAL_H

#include "distributions/distribution.h"
#include <rng/distributions/exponential.h>

RNGI_PREPARED_BY(exponential_f32, float, exponential_f32, p[0])
RNGI_PREPARED_BY(exponential_f64, double, exponential_f64, p[0])

/* The value falls as its words rise, so the fraction is turned over. */
RNGI_QUANTILE_OF(quasi_exponential_f32, exponential_f32, float, (uint32_t)(~fraction >> 32))
RNGI_QUANTILE_OF(quasi_exponential_f64, exponential_f64, double, ~fraction)

/* clang-format off */
#define RNGI_SAMPLERS_exponential(X) \
    X(exponential_f32, word, float, float, 1, 0, \
      RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT | RNGI_OWN_LOOP) \
    X(exponential_f64, two_words, double, double, 1, 0, \
      RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_OWN_LOOP) \
    X(quasi_exponential_f32, two_words, float, float, 1, 0, RNGI_BRANCH_FREE | RNGI_QUASI) \
    X(quasi_exponential_f64, two_words, double, double, 1, 0, RNGI_BRANCH_FREE | RNGI_QUASI)

#define RNGI_ENTRY_exponential \
    .params = {{"rate", "be positive, and 1 / rate finite"}}, \
    .samplers = {RNGI_FOR_REALS(exponential_f32, exponential_f64)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(quasi_exponential_f32, quasi_exponential_f64))
/* clang-format on */

#endif
