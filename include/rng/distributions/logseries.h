/* The logarithmic series, from 1: a geometric count whose chance of success is (1 - p)^u (Kemp,
 * "Efficient generation of logarithmically distributed pseudo-random variables", 1981). Four words.
 */
#ifndef RNG_DISTRIBUTIONS_LOGSERIES_H
#define RNG_DISTRIBUTIONS_LOGSERIES_H

#include <rng/distributions/geometric.h>

typedef struct rngi_logseries_setup {
    double log_rest; /* log(1 - p) */
    uint32_t fault;
} rngi_logseries_setup;

/* `type` is the type that must hold every value. None exceeds 46 / (1 - p) + 1. */
RNG_INLINE rngi_logseries_setup rngi_prepare_logseries(double p, rng_type type)
{
    const double room = rngi_from_u64(rngi_greatest_count(type) - 1);
    const rngi_logseries_setup setup = {
        rngi_log1p(-rngi_greater(p, RNGI_POW2(-200))),
        rngi_require(rngi_is_within(p, 0.0, RNGI_BELOW_ONE), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_mul(rngi_sub(1.0, p), room) >= 46, RNGI_FAULT_TYPE)};
    return setup;
}

/* The logarithm of the chance of success. */
RNG_INLINE double rngi_logseries_mix(const rngi_logseries_setup *s, uint64_t words)
{
    return rngi_mul(rng_open_unit_f64_from(words), s->log_rest);
}

/* Below this, one logarithm would lose the count's low digits; see geometric.h. */
#define RNGI_RARE_MIX (-11)

/* The logarithm of the chance of failure, for any other mix. */
RNG_INLINE double rngi_logseries_failure(double mix)
{
    const bool likely = mix > -0.7;
    return rngi_log_line(likely ? 0.0 : 1.0, -1.0, likely ? rngi_expm1(mix) : rng_exp_f64(mix));
}

RNG_INLINE uint64_t rngi_logseries_count(double log_failure, double log_u)
{
    return rngi_geometric_blocks(rngi_div(1.0, log_failure), log_u) + 1;
}

RNG_INLINE uint64_t rngi_logseries_value(const rngi_logseries_setup *s, rng_u64x2 words)
{
    const double mix = rngi_logseries_mix(s, words.x);
    if (mix < RNGI_RARE_MIX)
        return rng_geometric_from(rngi_private_words(words, 0, RNGI_COMPOUND), rng_exp_f64(mix));
    return rngi_logseries_count(rngi_logseries_failure(mix), rngi_log_unit(words.y));
}

RNG_INLINE uint64_t rng_logseries_from(rng_u64x2 words, double p)
{
    const rngi_logseries_setup s = rngi_prepare_logseries(p, RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_logseries_value(&s, words);
}

#define rng_logseries(s, p) RNGI_DRAW1(rng_logseries_from, rng_next128(s), p)

#endif
