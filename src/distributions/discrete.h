/* Samplers of integers, Bernoulli trials and counts. */
#ifndef RNG_SRC_DISTRIBUTIONS_DISCRETE_H
#define RNG_SRC_DISTRIBUTIONS_DISCRETE_H

#include "distributions/sampler.h"
#include <rng/distributions/counts.h>
#include <rng/distributions/geometric.h>
#include <rng/distributions/integers.h>

typedef rngi_integers_setup rngi_integers32_setup, rngi_integers64_setup;

RNG_INLINE rngi_integers_setup rngi_integers32_prepare(const rngi_scalar *p, rngi_context context)
{
    return rngi_prepare_integers(rngi_bound_of(p[0].u, context.signs & 1),
                                 rngi_bound_of(p[1].u, context.signs & 2),
                                 context.variant == RNGI_INCLUSIVE, context.type);
}

#define rngi_integers64_prepare rngi_integers32_prepare

RNGI_PREPARED_BY(bernoulli, double, bernoulli, p[0])
RNGI_PREPARED_BY(geometric, double, geometric, p[0], context.type)

/* A negative n reads as one too large. */
RNG_INLINE rngi_count_setup rngi_count_prepare(const rngi_scalar *p, rngi_context context)
{
    return rngi_count_from(context.variant == RNGI_POISSON ? rngi_poisson_law(p[0].real)
                                                           : rngi_binomial_law(p[0].u, p[1].real),
                           context.type);
}

#endif
