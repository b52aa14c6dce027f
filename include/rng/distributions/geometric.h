/* Geometric: the trials up to the first success, from 1. By inversion; four words.
 *
 * For a small p one logarithm would lose the low digits. But the number of whole blocks of failures
 * and the number left over are independent, and each is geometric, so each gets two words. */
#ifndef RNG_DISTRIBUTIONS_GEOMETRIC_H
#define RNG_DISTRIBUTIONS_GEOMETRIC_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/draw.h>
#include <rng/distributions/exponential.h>
#include <rng/distributions/range.h>

/* From this p up, a block is one trial. */
#define RNGI_BLOCKS_BELOW RNGI_POW2(-16)

typedef struct rngi_geometric_setup {
    double per_trial, per_block; /* 1 / log P(failure) */
    double slope;                /* -P(a success within a block) */
    uint32_t log2_block, fault;
} rngi_geometric_setup;

RNG_INLINE uint64_t rngi_geometric_blocks(double per_block, double log_u)
{
    return rngi_nearest_integer(rngi_fma(log_u, per_block, -0.5));
}

/* `type` is the type that must hold every value. */
RNG_INLINE rngi_geometric_setup rngi_prepare_geometric(double p, rng_type type)
{
    rngi_geometric_setup s = {0, 0, 0, 0,
                              rngi_require(rngi_is_within(p, 1e-17, 1.0), RNGI_FAULT_PARAM(0))};
    if (s.fault || p == 1)
        return s;
    /* A block is about 1 / sqrt(p) trials. */
    s.log2_block = p < RNGI_BLOCKS_BELOW ? (1023 - (uint32_t)(rngi_bits(p) >> 52)) / 2 : 0;
    const double log_trial = rngi_log1p(-p);
    const double log_block = rngi_mul(log_trial, rngi_from_u64((uint64_t)1 << s.log2_block));
    s.per_trial = rngi_div(1.0, log_trial);
    s.per_block = rngi_div(1.0, log_block);
    s.slope = rngi_expm1(log_block);
    const uint64_t greatest = (rngi_geometric_blocks(s.per_block, rngi_log_unit(0)) + 1)
                              << s.log2_block;
    s.fault = rngi_require(greatest <= rngi_greatest_count(type), RNGI_FAULT_TYPE);
    return s;
}

RNG_INLINE uint64_t rngi_geometric_rest(const rngi_geometric_setup *s, uint64_t words)
{
    const uint64_t last = ((uint64_t)1 << s->log2_block) - 1;
    const double log_u = rngi_log_line(1.0, s->slope, rngi_cell(words));
    const uint64_t rest = rngi_nearest_integer(rngi_fma(log_u, s->per_trial, -0.5));
    return (int64_t)rest < (int64_t)last ? rest : last;
}

RNG_INLINE uint64_t rngi_geometric_value(const rngi_geometric_setup *s, rng_u64x2 words)
{
    const uint64_t whole = rngi_geometric_blocks(s->per_block, rngi_log_unit(words.x))
                           << s->log2_block;
    return whole + (s->log2_block ? rngi_geometric_rest(s, words.y) : 0) + 1;
}

/* p is at least 1e-17. */
RNG_INLINE uint64_t rng_geometric_from(rng_u64x2 words, double p)
{
    const rngi_geometric_setup s = rngi_prepare_geometric(p, RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_geometric_value(&s, words);
}

#define rng_geometric(s, p) RNGI_DRAW1(rng_geometric_from, rng_next128(s), p)

#endif
