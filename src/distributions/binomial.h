/* Binomial counts. The sampler serves poisson too. */
#ifndef RNG_SRC_DISTRIBUTIONS_BINOMIAL_H
#define RNG_SRC_DISTRIBUTIONS_BINOMIAL_H

#include "distributions/distribution.h"
#include <rng/distributions/counts.h>

/* A negative n reads as one too large. */
RNG_INLINE rngi_count_setup rngi_count_prepare(const rngi_scalar *p, rngi_context context)
{
    return rngi_count_from(context.distribution == RNG_POISSON
                               ? rngi_poisson_law(p[0].real)
                               : rngi_binomial_law(p[0].u, p[1].real),
                           context.type);
}

/* clang-format off */
#define RNGI_SAMPLERS_binomial(X) \
    X(count, four_words, rngi_scalar, uint64_t, 2, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_binomial \
    .params = {{"n", "be from 0 to 2^62", RNGI_INTEGER, .most_for_bools = 1}, \
               {"p", RNGI_BE_PROBABILITY}}, \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_NUMBERS(count)}
/* clang-format on */

#endif
