/* Negative binomial: the failures before the nth success, for any real n. It is the Poisson count
 * whose mean is a gamma. Four words, which make the gamma; the count has private ones. */
#ifndef RNG_DISTRIBUTIONS_NEGATIVE_BINOMIAL_H
#define RNG_DISTRIBUTIONS_NEGATIVE_BINOMIAL_H

#include <rng/distributions/counts.h>
#include <rng/distributions/gamma.h>

typedef struct rngi_negative_binomial_setup {
    rngi_gamma_setup mean;
    uint32_t fault;
} rngi_negative_binomial_setup;

/* No gamma of scale 1 is greater. Its density there is under e^-50 of that at the mode, and the
 * sampler accepts nothing so rare. */
RNG_INLINE double rngi_greatest_gamma(double shape)
{
    const double d = rngi_add(shape, 1.0);
    return rngi_add(rngi_fma(rngi_sqrt(d), 10.0, 50.0), d);
}

/* `type` is the type that must hold every value. */
RNG_INLINE rngi_negative_binomial_setup rngi_prepare_negative_binomial(double n, double p,
                                                                       rng_type type)
{
    const double odds = rngi_capped_div(rngi_sub(1.0, p), p);
    const double most = rngi_capped_mul(rngi_greatest_gamma(n), odds);
    const double held = rngi_lesser(most, RNGI_POW2(62));
    const double greatest = rngi_add(rngi_add(held, rngi_reach(held)), 0.5);
    const rngi_negative_binomial_setup setup = {
        rngi_prepare_gamma(n, odds),
        rngi_require(rngi_is_size(n), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_positive(p) & (p <= 1), RNGI_FAULT_PARAM(1)) |
            rngi_require(most <= RNGI_POW2(62), RNGI_FAULT_RELATION) |
            rngi_require(greatest <= rngi_from_u64(rngi_greatest_count(type)), RNGI_FAULT_TYPE)};
    return setup;
}

RNG_INLINE uint64_t rngi_negative_binomial_value(const rngi_negative_binomial_setup *s,
                                                 rng_u64x2 words)
{
    return rng_poisson_from(rngi_private_words(words, 0, RNGI_COMPOUND),
                            rngi_gamma_value(&s->mean, words));
}

RNG_INLINE uint64_t rng_negative_binomial_from(rng_u64x2 words, double n, double p)
{
    const rngi_negative_binomial_setup s = rngi_prepare_negative_binomial(n, p, RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_negative_binomial_value(&s, words);
}

#define rng_negative_binomial(s, n, p) RNGI_DRAW2(rng_negative_binomial_from, rng_next128(s), n, p)

#endif
