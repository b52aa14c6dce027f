/* Poisson and binomial, as one sampler: Poisson is the binomial whose p is 0. Four words.
 *
 * A mean below 32 is inverted by a search from 0. A larger one takes transformed rejection with a
 * squeeze (Hormann, "The generation of binomial random variates", 1993), with probabilities in
 * Loader's form. Reals hold only a value's offset from a whole centre, so that no digit is lost. */
#ifndef RNG_DISTRIBUTIONS_COUNTS_H
#define RNG_DISTRIBUTIONS_COUNTS_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>
#include <rng/distributions/uniform.h>

#define RNGI_SEARCH_BELOW 32.0
#define RNGI_SEARCH_STEPS 104 /* exceeds rngi_reach for such a mean */

/* P(0), P(above 0), and P(k + 1) / P(k) = (rate - k odds) / (k + 1). */
typedef struct rngi_search {
    double zero, above_zero, rate, odds;
} rngi_search;

/* Successes, or failures: their mean, and their number at the centre plus 1. */
typedef struct rngi_tally {
    double mean, inverse_mean, after_centre;
} rngi_tally;

/* A uniform u on (-1/2, 1/2) proposes the offset nearest (2 a / edge + b) u + fraction, where edge
 * is 1/2 - |u|. The slope of that, times the offset's probability, never exceeds `height`; where
 * edge >= 0.07 it is at least `squeeze` times that. */
typedef struct rngi_hat {
    double a, b, fraction, squeeze;
    double norm; /* the constant factors of (probability / height)^2 */
    rngi_tally successes, failures;
} rngi_hat;

typedef struct rngi_count_setup {
    rngi_hat hat;
    double lowest, highest; /* offsets */
    rngi_search search;
    uint64_t centre;
    uint64_t flip; /* all ones if offsets count failures, downward from the centre */
    uint32_t searches, has_failures, fault;
} rngi_count_setup;

/* A count lies this far above its mean with probability under e^-45, by Bernstein's inequality:
 * it is the root t of t^2 = 90 (variance + t / 3). */
RNG_INLINE double rngi_reach(double variance)
{
    return rngi_add(rngi_sqrt(rngi_fma(variance, 90.0, 225.0)), 15.0);
}

RNG_INLINE rngi_tally rngi_tally_of(double mean, uint64_t centre)
{
    const rngi_tally tally = {mean, rngi_div(1.0, mean), rngi_from_u64(centre + 1)};
    return tally;
}

/* a and b are Hormann's. His height is relative to the mode's probability; these are absolute, and
 * a test checks them against every probability over a grid of parameters. */
RNG_INLINE void rngi_shape_hat(rngi_hat *hat, double variance, double p, double failure_factor)
{
    hat->b = rngi_fma(rngi_sqrt(variance), 2.53, 1.15);
    hat->a = rngi_fma(hat->b, 0.0248, rngi_fma(p, 0.01, -0.0873));
    const double inverse_b = rngi_div(1.0, hat->b);
    const double inverse_height = rngi_div(1.0, rngi_fma(inverse_b, 1.5, 1.1245));
    const double inverse_two_pi = 0.15915494309189535;
    const double factor = rngi_mul(inverse_height, hat->successes.inverse_mean);
    hat->squeeze = rngi_mul(rngi_fma(inverse_b, -3.4, 1.042), inverse_height);
    hat->norm = rngi_mul(rngi_mul(factor, factor), rngi_mul(failure_factor, inverse_two_pi));
}

/* The offsets that are in reach of the mean, which is `fraction` past the centre, and from 0 to n.
 */
RNG_INLINE void rngi_bound_offsets(rngi_count_setup *s, double fraction, double variance,
                                   uint64_t n)
{
    const double reach = rngi_reach(variance);
    s->lowest = rngi_greater(rngi_nearest(rngi_sub(fraction, reach)), -rngi_from_u64(s->centre));
    s->highest = rngi_lesser(rngi_nearest(rngi_add(fraction, reach)), rngi_from_u64(n - s->centre));
}

/* The mean is mean + rest, and p is at most 1/2. Poisson has p = 0 and n = 2^63. */
RNG_INLINE void rngi_plan_count(rngi_count_setup *s, double mean, double rest, uint64_t n, double p)
{
    const double q = rngi_sub(1.0, p), trials = rngi_from_u64(n), variance = rngi_mul(mean, q);
    s->has_failures = p > 0;
    s->searches = mean < RNGI_SEARCH_BELOW;
    s->centre = s->searches ? 0 : (uint64_t)mean;
    const double fraction = rngi_add(rngi_sub(mean, rngi_from_u64(s->centre)), rest);
    rngi_bound_offsets(s, fraction, variance, n);
    if (s->searches) {
        const double log_zero = s->has_failures ? rngi_mul(trials, rngi_log1p(-p)) : -mean;
        const rngi_search search = {rng_exp_f64(log_zero), -rngi_expm1(log_zero), rngi_div(mean, q),
                                    rngi_div(p, q)};
        s->search = search;
        return;
    }
    s->hat.fraction = fraction;
    s->hat.successes = rngi_tally_of(mean, s->centre);
    s->hat.failures = rngi_tally_of(rngi_mul(trials, q), n - s->centre);
    rngi_shape_hat(&s->hat, variance, p,
                   s->has_failures ? rngi_div(s->hat.failures.inverse_mean, q) : 1.0);
}

RNG_INLINE uint64_t rngi_count_at(const rngi_count_setup *s, double offset)
{
    return s->centre + ((rngi_nearest_integer(offset) ^ s->flip) - s->flip);
}

RNG_INLINE uint32_t rngi_count_misfit(const rngi_count_setup *s, rng_type type)
{
    const uint64_t greatest = rngi_count_at(s, s->flip ? s->lowest : s->highest);
    return rngi_require(greatest <= rngi_greatest_count(type), RNGI_FAULT_TYPE);
}

RNG_INLINE rngi_count_setup rngi_blank_count(void)
{
    const rngi_count_setup s = {
        {0, 0, 0, 0, 0, {0, 0, 0}, {0, 0, 0}}, 0, 0, {0, 0, 0, 0}, 0, 0, 0, 0, 0};
    return s;
}

/* The parameters of either distribution. The mean is n p + lambda, of which one term is 0. */
typedef struct rngi_count_law {
    uint64_t n;
    double p, lambda;
    uint32_t fault;
} rngi_count_law;

RNG_INLINE rngi_count_law rngi_poisson_law(double lambda)
{
    const rngi_count_law law = {
        (uint64_t)1 << 63, 0, lambda,
        rngi_require(rngi_is_within(lambda, 0.0, RNGI_POW2(62)), RNGI_FAULT_PARAM(0))};
    return law;
}

RNG_INLINE rngi_count_law rngi_binomial_law(uint64_t n, double p)
{
    const rngi_count_law law = {n, p, 0,
                                rngi_require(n <= (uint64_t)1 << 62, RNGI_FAULT_PARAM(0)) |
                                    rngi_require(rngi_is_within(p, 0.0, 1.0), RNGI_FAULT_PARAM(1))};
    return law;
}

/* `type` is the type that must hold every value. */
RNG_INLINE rngi_count_setup rngi_count_from(rngi_count_law law, rng_type type)
{
    rngi_count_setup s = rngi_blank_count();
    s.fault = law.fault;
    if (s.fault)
        return s;
    const bool flipped = law.p > 0.5;
    const double p = flipped ? rngi_sub(1.0, law.p) : law.p;
    /* n in two parts that a double holds exactly, so that n p keeps its fraction. */
    const uint64_t low = law.n >> 53 ? law.n & 0x7ffU : 0;
    const double high = rngi_from_u64(law.n - low), product = rngi_mul(high, p);
    const double rest = rngi_fma(rngi_from_u64(low), p, rngi_fma(high, p, -product));
    const double mean = rngi_add(product, rest);
    rngi_plan_count(&s, rngi_add(mean, law.lambda), rngi_add(rngi_sub(product, mean), rest), law.n,
                    p);
    if (flipped) {
        s.centre = law.n - s.centre;
        s.flip = RNG_INVALID_COUNT;
    }
    s.fault = rngi_count_misfit(&s, type);
    return s;
}

/* P(k + 1) from P(k). The division does not wait for the last step's. */
RNG_INLINE double rngi_search_step(const rngi_search *s, double k, double mass)
{
    return rngi_mul(mass, rngi_div(rngi_fma(-k, s->odds, s->rate), rngi_add(k, 1.0)));
}

/* Spells an attempt that finds the first k with P(above k) <= u, where `next_mass` is P(k + 1).
 * Rounding can leave a sliver past the highest, which is rejected. OpenCL has no function pointers.
 */
#define RNGI_SEARCH(name, Setup, count, next_mass)                                     \
    RNG_INLINE rngi_outcome name(const Setup *s, rng_u64x2 words)                      \
    {                                                                                  \
        const double u = rng_open_unit_f64_from(words.x);                              \
        double k = 0, mass = (count)->search.zero, above = (count)->search.above_zero; \
        RNGI_UNROLL(1)                                                                 \
        while (u < above) {                                                            \
            if (k == (count)->highest)                                                 \
                return rngi_outcome_of(k, false);                                      \
            mass = next_mass;                                                          \
            above = rngi_sub(above, mass);                                             \
            k = rngi_add(k, 1.0);                                                      \
        }                                                                              \
        return rngi_outcome_of(k, true);                                               \
    }
RNGI_SEARCH(rngi_search_attempt, rngi_count_setup, s, rngi_search_step(&s->search, k, mass))

typedef struct rngi_proposal {
    double offset, edge, v;
} rngi_proposal;

/* An offset too large to round is out of bounds anyway. */
RNG_INLINE rngi_proposal rngi_hat_propose(const rngi_hat *hat, rng_u64x2 words)
{
    const double u = rngi_centred_cell(words.x), edge = rngi_sub(0.5, rngi_size(u));
    const double slope = rngi_add(rngi_div(rngi_add(hat->a, hat->a), edge), hat->b);
    const rngi_proposal proposal = {rngi_nearest(rngi_fma(slope, u, hat->fraction)), edge,
                                    rngi_cell(words.y)};
    return proposal;
}

RNG_INLINE int rngi_hat_squeeze(const rngi_hat *hat, rngi_proposal at)
{
    return (at.edge >= 0.07) & (at.v <= hat->squeeze);
}

/* With x = k + 1, Poisson's P(k) is sqrt(x / 2 pi) exp(-cost) / mean. The binomial's is in
 * proportion to the product of two such, for successes and for failures. */
RNG_INLINE double rngi_tally_cost(const rngi_tally *tally, double x, double past_mean)
{
    return rngi_add(rngi_deviance(x, tally->mean, tally->inverse_mean, rngi_add(past_mean, 1.0)),
                    rngi_stirling_error(x));
}

/* (probability / height)^2 is norm size exp(-2 cost). */
typedef struct rngi_odds {
    double size, cost;
} rngi_odds;

RNG_INLINE rngi_odds rngi_hat_odds(const rngi_hat *hat, double offset, bool has_failures)
{
    const double past_mean = rngi_sub(offset, hat->fraction);
    const double x = rngi_add(hat->successes.after_centre, offset);
    rngi_odds odds = {x, rngi_tally_cost(&hat->successes, x, past_mean)};
    if (has_failures) {
        const double y = rngi_sub(hat->failures.after_centre, offset);
        odds.size = rngi_mul(x, y);
        odds.cost = rngi_add(odds.cost, rngi_tally_cost(&hat->failures, y, -past_mean));
    }
    return odds;
}

RNG_INLINE int rngi_in_reach(const rngi_count_setup *s, double offset)
{
    return (offset >= s->lowest) & (offset <= s->highest);
}

/* v <= (a / edge^2 + b) probability / height, squared and cleared of divisions. */
RNG_INLINE int rngi_hat_test(const rngi_count_setup *s, rngi_proposal at, rngi_odds odds)
{
    const double square = rngi_mul(at.edge, at.edge);
    const double left = rngi_mul(at.v, square), slope = rngi_fma(s->hat.b, square, s->hat.a);
    const double right = rngi_mul(rngi_mul(slope, slope), rngi_mul(odds.size, s->hat.norm));
    return rngi_in_reach(s, at.offset) &
           (rngi_mul(left, left) <= rngi_mul(right, rng_exp_f64(rngi_mul(odds.cost, -2.0))));
}

RNG_INLINE rngi_outcome rngi_count_attempt(const rngi_count_setup *s, rng_u64x2 words)
{
    if (s->searches)
        return rngi_search_attempt(s, words);
    const rngi_proposal at = rngi_hat_propose(&s->hat, words);
    const double offset = rngi_if_used(rngi_in_reach(s, at.offset), at.offset);
    const bool accepted = rngi_hat_squeeze(&s->hat, at) ||
                          rngi_hat_test(s, at, rngi_hat_odds(&s->hat, offset, s->has_failures));
    return rngi_outcome_of(at.offset, accepted);
}

RNG_INLINE uint64_t rngi_count_of(const rngi_count_setup *s, double offset)
{
    const uint64_t count = rngi_count_at(s, offset);
    return rngi_is_nan(offset) ? RNG_INVALID_COUNT : count;
}

RNG_INLINE uint64_t rngi_count_value(const rngi_count_setup *s, rng_u64x2 words)
{
    rngi_outcome offset;
    RNGI_FIRST_SUCCESS(offset, rngi_count_attempt, s, words, RNGI_RETRY_COUNT);
    return offset.accepted ? rngi_count_at(s, offset.value) : RNG_INVALID_COUNT;
}

/* lambda and n are at most 2^62. */
RNGI_OUTLINE uint64_t rng_poisson_from(rng_u64x2 words, double lambda)
{
    const rngi_count_setup s = rngi_count_from(rngi_poisson_law(lambda), RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_count_value(&s, words);
}

RNGI_OUTLINE uint64_t rng_binomial_from(rng_u64x2 words, uint64_t n, double p)
{
    const rngi_count_setup s = rngi_count_from(rngi_binomial_law(n, p), RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_count_value(&s, words);
}

#define rng_poisson(s, lambda) RNGI_DRAW1(rng_poisson_from, rng_next128(s), lambda)
#define rng_binomial(s, n, p) RNGI_DRAW2(rng_binomial_from, rng_next128(s), n, p)

#endif
