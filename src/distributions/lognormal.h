/* Log-normal: the exponential of a normal. */
#ifndef RNG_SRC_DISTRIBUTIONS_LOGNORMAL_H
#define RNG_SRC_DISTRIBUTIONS_LOGNORMAL_H

#include "distributions/distribution.h"
#include <rng/distributions/normal.h>
#include <rng/math/normal_quantile.h>

RNGI_PREPARED_BY(lognormal_f32, float, normal_f32, p[0], p[1])
RNGI_PREPARED_BY(lognormal_f64, double, normal_f64, p[0], p[1])

RNGI_QUANTILE_OF(quasi_lognormal_f32, lognormal_f32, float, rng_normal_quantile_f32_from(fraction))
RNGI_QUANTILE_OF(quasi_lognormal_f64, lognormal_f64, double, rng_normal_quantile_f64_from(fraction))

/* clang-format off */
#define RNGI_SAMPLERS_lognormal(X) \
    X(lognormal_f32, normal_f32, float, float, 2, 0, \
      RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT | RNGI_OWN_LOOP) \
    X(lognormal_f64, normal_f64, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT) \
    X(quasi_lognormal_f32, two_words, float, float, 2, 0, RNGI_OWN_LOOP | RNGI_QUASI) \
    X(quasi_lognormal_f64, two_words, double, double, 2, 0, RNGI_OWN_LOOP | RNGI_QUASI)

#define RNGI_ENTRY_lognormal \
    .params = {{"mu", RNGI_BE_FINITE}, {"sigma", RNGI_BE_NOT_NEGATIVE}}, \
    .samplers = {RNGI_FOR_REALS(lognormal_f32, lognormal_f64)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_REALS(quasi_lognormal_f32, quasi_lognormal_f64))
/* clang-format on */

#endif
