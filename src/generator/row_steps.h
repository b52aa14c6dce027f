/* What defines the values of rows, for both back ends.
 *
 * Most operations have the same three stages. Each element has a *score*: its input, or a draw from
 * its own private words. The greatest is the row's *top*. Beside that, each score has a mass, and
 * the masses have a sum. Then the row is finished in one of three ways: a point in the sum *picks*
 * an element; a count is *split* down a binary tree of sums; or the scores are *normalised*. */
#ifndef RNG_SRC_GENERATOR_ROW_STEPS_H
#define RNG_SRC_GENERATOR_ROW_STEPS_H

#include "generator/row_job.h"
#include <rng/distributions/hypergeometric.h>
#include <rng/distributions/log_of_gamma.h>
#include <rng/distributions/normal.h>

#define RNGI_HOTTEST RNGI_POW2(1000) /* so that a difference which overflows has no mass anyway */
#define RNGI_MOST_TRIALS (UINT64_C(1) << 62)
#define RNGI_MOST_ITEMS (UINT64_C(1) << 61)

/* Of the private stream's block `index`. */
RNG_INLINE rng_u64x2 rngi_row_counter(rng_u64x2 key, uint64_t index)
{
    key.x += index;
    return key;
}

RNG_INLINE rng_u64x2 rngi_row_words(rng_u64x2 key, uint64_t index)
{
    return rngi_private_words(rngi_row_counter(key, index), 0, RNGI_ROW);
}

/* A Dirichlet's score is the logarithm of a gamma, over 2^64 so that no alpha overflows it. That of
 * a tiny alpha is log(u) / alpha to the last bit, so there the factor goes into the shape. */
RNG_INLINE double rngi_dirichlet_shape(double alpha)
{
    return alpha < RNGI_POW2(-900) ? rngi_mul(alpha, RNGI_POW2(64)) : alpha;
}

RNG_INLINE double rngi_dirichlet_score(double alpha, double log_of_gamma)
{
    return alpha < RNGI_POW2(-900) ? log_of_gamma : rngi_mul(log_of_gamma, RNGI_POW2(-64));
}

/* What the top is the greatest of. An invalid element gives infinity. */
RNG_INLINE double rngi_height(rng_row_operation operation, double score)
{
    if (operation == RNG_DIRECTION)
        return rngi_mul(score, score);
    if (operation == RNG_CATEGORICAL || operation == RNG_DIRICHLET)
        return rngi_is_nan(score) ? RNGI_INFINITY : score;
    return score >= 0 ? rngi_size(score) : RNGI_INFINITY;
}

RNG_INLINE float rngi_logit_heightf(float logit)
{
    return rngi_is_nanf(logit) ? RNGI_INFINITYF : logit;
}

/* What turns a row's scores into masses. */
typedef struct rngi_balance {
    double top, temperature;
    bool is_narrow; /* it works in f32, with these two */
    float narrow_top, inverse_temperature;
} rngi_balance;

RNG_INLINE bool rngi_has_narrow_logits(rng_row_operation operation, const rngi_row_job *job)
{
    const rng_type type = job->in.starts.type;
    return operation == RNG_CATEGORICAL && type >= RNG_F16 && type <= RNG_F32;
}

RNG_INLINE rngi_balance rngi_balance_of(rng_row_operation operation, const rngi_row_job *job,
                                        const rngi_row *row, double top)
{
    rngi_balance balance = {top, row->setting.real, false, 0, 0};
    if (rngi_has_narrow_logits(operation, job) &&
        rngi_is_within(balance.temperature, RNGI_POW2(-60), RNGI_POW2(60))) {
        balance.is_narrow = true;
        balance.narrow_top = rngi_narrow(top);
        balance.inverse_temperature = rngi_narrow(rngi_div(1.0, balance.temperature));
    }
    return balance;
}

/* The bits of an f32. In an invalid row too, it is at most 1. */
RNG_INLINE uint32_t rngi_narrow_weight(const rngi_balance *balance, float logit)
{
    return rngi_exp_weightf(
        rngi_mulf(rngi_subf(logit, balance->narrow_top), balance->inverse_temperature));
}

RNG_INLINE uint64_t rngi_narrow_mass(const rngi_balance *balance, float logit)
{
    return rngi_mass_of_bits(rngi_narrow_weight(balance, logit));
}

/* The logarithm of an element's gamma over the greatest. Where every alpha is 0, so is each gamma.
 */
RNG_INLINE double rngi_dirichlet_exponent(double score, double top)
{
    return rngi_mul(rngi_sub(score, top < -RNGI_GREATEST ? 0.0 : top), RNGI_POW2(64));
}

/* Harmless in an invalid row. A multinomial has rngi_fine_mass_of instead. A multivariate
 * hypergeometric's score holds the bits of a count. */
RNG_INLINE uint64_t rngi_mass(rng_row_operation operation, const rngi_balance *balance,
                              double score)
{
    const double top = balance->top;
    if (operation == RNG_MULTIVARIATE_HYPERGEOMETRIC)
        return rngi_bits(score);
    if (operation == RNG_DIRECTION)
        return rngi_mass_of(rngi_mul(score, score), top);
    if (operation == RNG_DIRICHLET)
        return rngi_mass_of_exp(rngi_dirichlet_exponent(score, top));
    if (operation != RNG_CATEGORICAL)
        return rngi_mass_of(score, top);
    if (balance->is_narrow)
        return rngi_narrow_mass(balance, rngi_narrow(score));
    if (balance->temperature == 0)
        return score == top;
    return rngi_mass_of_exp(rngi_div(rngi_sub(score, top), balance->temperature));
}

/* A negative count reads as one too large. */
RNG_INLINE bool rngi_row_is_valid(rng_row_operation operation, const rngi_row_job *job,
                                  const rngi_row *row, double top, rngi_sum sum)
{
    if (row->lacks_draws || (rngi_splits(operation) && row->setting.u > job->greatest_count))
        return false;
    if (operation == RNG_MULTIVARIATE_HYPERGEOMETRIC)
        return sum.y == 0 && sum.x <= RNGI_MOST_ITEMS && row->setting.u <= sum.x;
    if (operation == RNG_CATEGORICAL)
        return rngi_is_finite(top) && rngi_is_within(row->setting.real, 0.0, RNGI_HOTTEST);
    return rngi_normalises(operation) ? top <= RNGI_GREATEST : rngi_is_positive(top);
}

/* The element that is picked is the first whose mass, with those before it, exceeds this. The
 * words are the row's first. */
RNG_INLINE rngi_sum rngi_picked_point(rng_row_operation operation, const rngi_row *row,
                                      rngi_sum sum, rng_u64x2 words)
{
    if (operation == RNG_CATEGORICAL && row->setting.real == 0)
        return rngi_sum_of(0);
    return rngi_point_in(sum, words);
}

/* A multinomial's binomial counts the lighter side, whose small chance keeps its digits. */
RNG_INLINE double rngi_lighter_chance(rngi_sum left, rngi_sum right)
{
    return rngi_div(rngi_sum_as_real(rngi_sum_is_below(right, left) ? right : left),
                    rngi_sum_as_real(rngi_sum_plus(left, right)));
}

/* How many of a node's `count` go to its left half. A node covers a power of two of the indices,
 * from a multiple of that. `middle`, where its right half begins, is therefore its own. */
RNG_INLINE uint64_t rngi_split(rng_row_operation operation, rng_u64x2 key, uint64_t middle,
                               uint64_t count, rngi_sum left, rngi_sum right)
{
    if (count == 0 || rngi_sum_is_zero(left))
        return 0;
    if (rngi_sum_is_zero(right))
        return count;
    const rng_u64x2 words = rngi_row_words(key, middle);
    if (operation == RNG_MULTIVARIATE_HYPERGEOMETRIC) {
        const rngi_hypergeometric_setup s =
            rngi_prepare_hypergeometric(left.x, right.x, count, RNG_U64);
        return rngi_hypergeometric_value(&s, words);
    }
    const rngi_count_setup s =
        rngi_count_from(rngi_binomial_law(count, rngi_lighter_chance(left, right)), RNG_U64);
    const uint64_t lighter = rngi_count_value(&s, words);
    return rngi_sum_is_below(right, left) ? count - lighter : lighter;
}

/* A normalised value is its numerator over the row's divisor. */
RNG_INLINE double rngi_numerator(rng_row_operation operation, double score, double top)
{
    return operation == RNG_DIRECTION ? score : rng_exp_f64(rngi_dirichlet_exponent(score, top));
}

RNG_INLINE double rngi_divisor(rng_row_operation operation, double top, rngi_sum sum)
{
    const double total = rngi_mul(rngi_sum_as_real(sum), RNGI_POW2(-63));
    if (operation == RNG_DIRICHLET)
        return rngi_greater(total, 1.0);
    return rngi_sqrt(rngi_mul(total, rngi_from_bits(rngi_bits(top) & ~RNGI_SIGNIFICAND)));
}

/* An element of a multivariate normal: its mean, and then each term in turn. It is RNGI_NAN if the
 * mean or its row of the factor is not finite. */
RNG_INLINE double rngi_normal_element(const rngi_row_job *job, uint64_t row, uint64_t column)
{
    const rngi_view *means = &job->in.starts, *factors = &job->factor.starts;
    const int64_t first = rngi_view_offset(factors, row) + (int64_t)column * job->factor.step;
    double sum = rngi_load_double(means->data, means->type,
                                  rngi_view_offset(means, row) + (int64_t)column * job->in.step);
    int valid = rngi_is_finite(sum);
    for (uint64_t k = 0; k < job->depth; k++) {
        const double entry =
            rngi_load_double(factors->data, factors->type, first + (int64_t)k * job->factor_step);
        valid &= (int)rngi_is_finite(entry);
        sum = rngi_fma(entry, rngi_normal_at(job, row * job->depth + k), sum);
    }
    return valid && !rngi_is_nan(sum) ? sum : RNGI_NAN;
}

#endif
