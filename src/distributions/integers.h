/* Uniform integers on [low, high). The samplers serve integers_inclusive too. */
#ifndef RNG_SRC_DISTRIBUTIONS_INTEGERS_H
#define RNG_SRC_DISTRIBUTIONS_INTEGERS_H

#include "distributions/distribution.h"
#include <rng/distributions/integers.h>

typedef rngi_integers_setup rngi_integers32_setup, rngi_integers64_setup;

RNG_INLINE rngi_integers_setup rngi_integers32_prepare(const rngi_scalar *p, rngi_context context)
{
    return rngi_prepare_integers(rngi_bound_of(p[0].u, context.signs & 1),
                                 rngi_bound_of(p[1].u, context.signs & 2),
                                 context.distribution == RNG_INTEGERS_INCLUSIVE, context.type);
}

#define rngi_integers64_prepare rngi_integers32_prepare

/* clang-format off */
#define RNGI_SAMPLERS_integers(X) \
    X(integers32, two_words, rngi_scalar, uint32_t, 2, 0, RNGI_LIGHT | RNGI_OWN_LOOP) \
    X(integers64, four_words, rngi_scalar, uint64_t, 2, 0, RNGI_LIGHT)

#define RNGI_ENTRY_integers \
    .params = {{"low", .role = RNGI_INTEGER}, \
               {"high", .role = RNGI_INTEGER, .most_for_bools = 2}}, \
    .relation = "low must be less than high", \
    .misfit = "the type must hold low and high - 1", \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_NARROW_INTEGERS(integers32), RNGI_FOR_BITS(64, integers64)}, \
    RNGI_BOTH_QUASI(RNGI_FOR_NARROW_INTEGERS(integers32))
/* clang-format on */

#endif
