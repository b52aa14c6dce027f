/* Uniform integers on [low, high]. */
#ifndef RNG_SRC_DISTRIBUTIONS_INTEGERS_INCLUSIVE_H
#define RNG_SRC_DISTRIBUTIONS_INTEGERS_INCLUSIVE_H

#include "distributions/integers.h"

/* clang-format off */
#define RNGI_SAMPLERS_integers_inclusive(X) /* it uses those of integers */

#define RNGI_ENTRY_integers_inclusive \
    .params = {{"low", .role = RNGI_INTEGER}, \
               {"high", .role = RNGI_INTEGER, .most_for_bools = 1}}, \
    .relation = RNGI_LOW_THEN_HIGH, \
    .misfit = "the type must hold low and high", \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_NARROW_INTEGERS(integers32), RNGI_FOR_BITS(64, integers64)}, \
    RNGI_QUASI_INTEGERS
/* clang-format on */

#endif
