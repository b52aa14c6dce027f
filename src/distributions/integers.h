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

/* A quasi-random output is one fraction, whatever the type. */
typedef rngi_integers_setup rngi_quasi64_integers64_setup, rngi_quasi32_integers64_setup;
#define rngi_quasi64_integers64_prepare rngi_integers32_prepare

RNG_INLINE uint64_t rngi_quasi64_integers64_value(const rngi_integers_setup *s, uint64_t fraction)
{
    return s->low + rngi_multiply_add(fraction, s->span, fraction, 0).y;
}

RNG_INLINE rngi_integers_setup rngi_quasi32_integers64_prepare(const rngi_scalar *p,
                                                               rngi_context context)
{
    rngi_integers_setup s = rngi_integers32_prepare(p, context);
    s.fault |= rngi_require(s.span <= UINT32_MAX, RNGI_FAULT_COARSE);
    return s;
}

#define rngi_quasi32_integers64_value rngi_quasi64_integers64_value

/* clang-format off */
#define RNGI_QUASI_INTEGERS \
    .quasi32 = {RNGI_FOR_NARROW_INTEGERS(integers32), RNGI_FOR_BITS(64, quasi32_integers64)}, \
    .quasi64 = {RNGI_FOR_NARROW_INTEGERS(integers32), RNGI_FOR_BITS(64, quasi64_integers64)}

#define RNGI_SAMPLERS_integers(X) \
    X(integers32, two_words, rngi_scalar, uint32_t, 2, 0, RNGI_LIGHT | RNGI_OWN_LOOP) \
    X(integers64, four_words, rngi_scalar, uint64_t, 2, 0, RNGI_LIGHT) \
    X(quasi32_integers64, two_words, rngi_scalar, uint64_t, 2, 0, RNGI_QUASI) \
    X(quasi64_integers64, two_words, rngi_scalar, uint64_t, 2, 0, RNGI_QUASI)

#define RNGI_ENTRY_integers \
    .params = {{"low", .role = RNGI_INTEGER}, \
               {"high", .role = RNGI_INTEGER, .most_for_bools = 2}}, \
    .relation = "low must be less than high", \
    .misfit = "the type must hold low and high - 1", \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_NARROW_INTEGERS(integers32), RNGI_FOR_BITS(64, integers64)}, \
    RNGI_QUASI_INTEGERS
/* clang-format on */

#endif
