/* Hypergeometric: the good items in a sample without replacement. Four words.
 *
 * It counts the rarer kind in the smaller of the sample and the rest, as counts.h would a binomial
 * of that mean, variance and skew. The two kinds in the two parts make four tallies, and a
 * probability is in proportion to the product of their Poisson probabilities. */
#ifndef RNG_DISTRIBUTIONS_HYPERGEOMETRIC_H
#define RNG_DISTRIBUTIONS_HYPERGEOMETRIC_H

#include <rng/distributions/counts.h>
#include <rng/distributions/integers.h>

typedef struct rngi_hypergeometric_setup {
    /* Its successes are the rarer kind in the smaller part, and its failures that kind's others. */
    rngi_count_setup count;
    rngi_tally beside, opposite; /* the other kind, in the smaller part and in the larger */
    double rare, part, spare;    /* that kind, that part, and the items beyond the two's sum */
    uint32_t fault;
} rngi_hypergeometric_setup;

/* P(k + 1) from P(k). */
RNG_INLINE double rngi_hypergeometric_step(const rngi_hypergeometric_setup *s, double k,
                                           double mass)
{
    const double next = rngi_add(k, 1.0);
    return rngi_mul(mass, rngi_div(rngi_mul(rngi_sub(s->rare, k), rngi_sub(s->part, k)),
                                   rngi_mul(rngi_add(s->spare, next), next)));
}

/* P(0) comes from the sum of all the others' ratios to it, so that a small P(above 0) keeps its
 * digits. */
RNG_INLINE void rngi_plan_hypergeometric_search(rngi_hypergeometric_setup *s)
{
    double k = 0, ratio = 1, sum = 0;
    RNGI_UNROLL(1)
    while (k < s->count.highest) {
        ratio = rngi_hypergeometric_step(s, k, ratio);
        sum = rngi_add(sum, ratio);
        k = rngi_add(k, 1.0);
        if (ratio < rngi_mul(sum, RNGI_POW2(-60)))
            break;
    }
    s->count.search.zero = rngi_div(1.0, rngi_add(sum, 1.0));
    s->count.search.above_zero = rngi_mul(sum, s->count.search.zero);
}

/* a b - c d, to the precision of a double. */
RNG_INLINE double rngi_cross(uint64_t a, uint64_t b, uint64_t c, uint64_t d)
{
    const rng_u64x2 x = rngi_multiply_add(a, b, 0, 0), y = rngi_multiply_add(c, d, 0, 0);
    const bool negative = x.y < y.y || (x.y == y.y && x.x < y.x);
    const rng_u64x2 more = negative ? y : x, less = negative ? x : y;
    const double size = rngi_fma(rngi_from_u64(more.y - less.y - (more.x < less.x)), RNGI_POW2(64),
                                 rngi_from_u64(more.x - less.x));
    return negative ? -size : size;
}

/* For `rare` and `part` of at most half the total, which is not 0. */
RNG_INLINE void rngi_plan_hypergeometric(rngi_hypergeometric_setup *s, uint64_t rare, uint64_t part,
                                         uint64_t total)
{
    rngi_count_setup *c = &s->count;
    const double all = rngi_from_u64(total), common = rngi_from_u64(total - rare);
    const double large = rngi_from_u64(total - part);
    s->rare = rngi_from_u64(rare);
    s->part = rngi_from_u64(part);
    s->spare = rngi_from_u64(total - rare - part);
    const double p = rngi_div(s->rare, all), q = rngi_div(common, all), mean = rngi_mul(p, s->part);
    const double variance =
        rngi_mul(rngi_mul(mean, q), rngi_div(large, rngi_greater(rngi_sub(all, 1.0), 1.0)));
    c->searches = mean < RNGI_SEARCH_BELOW;
    c->centre = c->searches ? 0 : (uint64_t)mean;
    c->hat.fraction = rngi_div(rngi_cross(rare, part, c->centre, total), all);
    rngi_bound_offsets(c, c->hat.fraction, variance, rare < part ? rare : part);
    if (c->searches) {
        rngi_plan_hypergeometric_search(s);
        return;
    }
    c->hat.successes = rngi_tally_of(mean, c->centre);
    c->hat.failures = rngi_tally_of(rngi_mul(p, large), rare - c->centre);
    s->beside = rngi_tally_of(rngi_mul(q, s->part), part - c->centre);
    s->opposite = rngi_tally_of(rngi_mul(q, large), total - rare - part + c->centre);
    /* The factorials of the four margins and the total, by Stirling's formula. */
    const double margins = rngi_mul(rngi_mul(c->hat.failures.mean, s->beside.mean), all);
    const double errors =
        rngi_add(rngi_add(rngi_stirling_error(s->rare), rngi_stirling_error(common)),
                 rngi_sub(rngi_add(rngi_stirling_error(s->part), rngi_stirling_error(large)),
                          rngi_stirling_error(all)));
    const double inverses = rngi_mul(rngi_mul(c->hat.failures.inverse_mean, s->beside.inverse_mean),
                                     s->opposite.inverse_mean);
    const double factor = rngi_mul(rngi_mul(rngi_mul(inverses, inverses), margins),
                                   rng_exp_f64(rngi_mul(errors, 2.0)));
    const double share = rngi_div(s->part, all);
    rngi_shape_hat(&c->hat, variance, rngi_fma(share, rngi_sub(q, p), p), factor);
}

/* `type` is the type that must hold every value. */
RNG_INLINE rngi_hypergeometric_setup rngi_prepare_hypergeometric(uint64_t good, uint64_t bad,
                                                                 uint64_t sample, rng_type type)
{
    const uint64_t most = (uint64_t)1 << 61, total = good + bad;
    const uint32_t fault = rngi_require(good <= most, RNGI_FAULT_PARAM(0)) |
                           rngi_require(bad <= most, RNGI_FAULT_PARAM(1)) |
                           rngi_require(sample <= 2 * most, RNGI_FAULT_PARAM(2)) |
                           rngi_require(sample <= total, RNGI_FAULT_RELATION);
    rngi_hypergeometric_setup s = {rngi_blank_count(), {0, 0, 0}, {0, 0, 0}, 0, 0, 0, fault};
    if (fault)
        return s;
    const bool counts_bad = bad < good, counts_rest = total - sample < sample;
    const uint64_t rare = counts_bad ? bad : good;
    rngi_plan_hypergeometric(&s, rare, counts_rest ? total - sample : sample, total + !total);
    const uint64_t rare_in_sample = counts_rest ? rare - s.count.centre : s.count.centre;
    s.count.centre = counts_bad ? sample - rare_in_sample : rare_in_sample;
    s.count.flip = counts_bad != counts_rest ? RNG_INVALID_COUNT : 0;
    s.fault = rngi_count_misfit(&s.count, type);
    return s;
}

RNG_INLINE rngi_odds rngi_hypergeometric_odds(const rngi_hypergeometric_setup *s, double offset)
{
    const double past_mean = rngi_sub(offset, s->count.hat.fraction);
    const double x = rngi_sub(s->beside.after_centre, offset);
    const double y = rngi_add(s->opposite.after_centre, offset);
    rngi_odds odds = rngi_hat_odds(&s->count.hat, offset, true);
    odds.size = rngi_mul(odds.size, rngi_mul(x, y));
    odds.cost = rngi_add(odds.cost, rngi_add(rngi_tally_cost(&s->beside, x, -past_mean),
                                             rngi_tally_cost(&s->opposite, y, past_mean)));
    return odds;
}

RNGI_SEARCH(rngi_search_hypergeometric, rngi_hypergeometric_setup, &s->count,
            rngi_hypergeometric_step(s, k, mass))

RNG_INLINE rngi_outcome rngi_hypergeometric_attempt(const rngi_hypergeometric_setup *s,
                                                    rng_u64x2 words)
{
    const rngi_count_setup *c = &s->count;
    if (c->searches)
        return rngi_search_hypergeometric(s, words);
    const rngi_proposal at = rngi_hat_propose(&c->hat, words);
    const double offset = rngi_if_used(rngi_in_reach(c, at.offset), at.offset);
    return rngi_outcome_of(at.offset,
                           rngi_hat_squeeze(&c->hat, at) ||
                               rngi_hat_test(c, at, rngi_hypergeometric_odds(s, offset)));
}

RNG_INLINE uint64_t rngi_hypergeometric_value(const rngi_hypergeometric_setup *s, rng_u64x2 words)
{
    rngi_outcome offset;
    RNGI_FIRST_SUCCESS(offset, rngi_hypergeometric_attempt, s, words, RNGI_RETRY_COUNT);
    return offset.accepted ? rngi_count_at(&s->count, offset.value) : RNG_INVALID_COUNT;
}

/* good and bad are at most 2^61. */
RNGI_OUTLINE uint64_t rng_hypergeometric_from(rng_u64x2 words, uint64_t good, uint64_t bad,
                                              uint64_t sample)
{
    const rngi_hypergeometric_setup s = rngi_prepare_hypergeometric(good, bad, sample, RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_hypergeometric_value(&s, words);
}

#define rng_hypergeometric(s, good, bad, sample) \
    RNGI_DRAW3(rng_hypergeometric_from, rng_next128(s), good, bad, sample)

#endif
