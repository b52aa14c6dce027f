/* Loops from scores to masses. Each branch on the operation gives its loop a constant one. */
#ifndef RNG_SRC_BACKENDS_CPU_ROWS_WEIGHING_H
#define RNG_SRC_BACKENDS_CPU_ROWS_WEIGHING_H

#include "backends/cpu/rows/row_worker.h"

/* Compilers vectorise the greatest of integers, but not of reals. This turns a real's bits into an
 * integer in the same order, and back. */
RNG_INLINE int64_t rngi_in_order(int64_t bits)
{
    return bits < 0 ? bits ^ INT64_MAX : bits;
}

RNG_INLINE double rngi_from_order(int64_t height)
{
    return rngi_from_bits((uint64_t)rngi_in_order(height));
}

RNG_INLINE void rngi_measure_as(rng_row_operation operation, const double *restrict scores,
                                int64_t *restrict heights, size_t count)
{
    for (size_t i = 0; i < count; i++)
        heights[i] = rngi_in_order((int64_t)rngi_bits(rngi_height(operation, scores[i])));
}

static inline void rngi_measure(rng_row_operation operation, const double *scores, int64_t *heights,
                                size_t count)
{
    if (operation == RNG_DIRECTION)
        rngi_measure_as(RNG_DIRECTION, scores, heights, count);
    else if (operation == RNG_CATEGORICAL || operation == RNG_DIRICHLET)
        rngi_measure_as(RNG_CATEGORICAL, scores, heights, count);
    else
        rngi_measure_as(RNG_MULTINOMIAL, scores, heights, count);
}

static inline int64_t rngi_highest(const int64_t *heights, size_t count)
{
    int64_t top = INT64_MIN;
    for (size_t i = 0; i < count; i++)
        top = heights[i] > top ? heights[i] : top;
    return top;
}

RNG_INLINE void rngi_weigh_as(rng_row_operation operation, rngi_balance balance,
                              const double *restrict tops, const double *restrict scores,
                              uint64_t *restrict masses, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        balance.top = tops[i];
        balance.narrow_top = rngi_narrow(tops[i]);
        masses[i] = rngi_mass(operation, &balance, scores[i]);
    }
}

/* Each score has its own top, in place of the balance's, so that they may be of several rows. */
static inline void rngi_weigh(rng_row_operation operation, rngi_balance balance, const double *tops,
                              const double *scores, uint64_t *masses, size_t count)
{
    if (operation == RNG_MULTIVARIATE_HYPERGEOMETRIC)
        rngi_weigh_as(RNG_MULTIVARIATE_HYPERGEOMETRIC, balance, tops, scores, masses, count);
    else if (operation == RNG_DIRECTION)
        rngi_weigh_as(RNG_DIRECTION, balance, tops, scores, masses, count);
    else if (operation == RNG_DIRICHLET)
        rngi_weigh_as(RNG_DIRICHLET, balance, tops, scores, masses, count);
    else if (operation != RNG_CATEGORICAL)
        rngi_weigh_as(RNG_WEIGHTED_CATEGORICAL, balance, tops, scores, masses, count);
    else if (balance.is_narrow) /* NOLINTNEXTLINE(bugprone-branch-clone): each knows its case */
        rngi_weigh_as(RNG_CATEGORICAL, balance, tops, scores, masses, count);
    else if (balance.temperature == 0)
        rngi_weigh_as(RNG_CATEGORICAL, balance, tops, scores, masses, count);
    else
        rngi_weigh_as(RNG_CATEGORICAL, balance, tops, scores, masses, count);
}

/* Lanes carry nothing, so they add the masses modulo 2^64, and their high words apart. */
static inline rngi_sum rngi_add_up(const uint64_t *masses, size_t count)
{
    uint64_t wrapped = 0, high_words = 0;
    for (size_t i = 0; i < count; i++) {
        wrapped += masses[i];
        high_words += masses[i] >> 32;
    }
    const rngi_sum high = {high_words << 32, high_words >> 32};
    return rngi_sum_plus(high, rngi_sum_of(wrapped - high.x));
}

/* Sets the worker's sums from its masses. */
static inline void rngi_accumulate(rngi_row_worker *worker, size_t count)
{
    rngi_sum sum = worker->sums[0] = rngi_sum_of(0);
    for (size_t i = 0; i < count; i++)
        worker->sums[i + 1] = sum = rngi_sum_plus(sum, rngi_sum_of(worker->masses[i]));
}

/* The same for a multinomial, straight from its scores. */
static inline void rngi_accumulate_finely(rngi_row_worker *worker, const double *tops, size_t count)
{
    rngi_sum sum = worker->sums[0] = rngi_sum_of(0);
    for (size_t i = 0; i < count; i++)
        worker->sums[i + 1] = sum =
            rngi_sum_plus(sum, rngi_fine_mass_of(worker->scores[i], tops[i]));
}

/* The element in which a point lies, by bisection with no branch to mispredict. `sums` has what
 * lies before each of `count`. */
static inline size_t rngi_find_point(const rngi_sum *sums, size_t count, rngi_sum point)
{
    size_t first = 0;
    point = rngi_sum_plus(point, sums[0]);
    for (; count > 1; count -= count / 2)
        first += count / 2 * !rngi_sum_is_below(point, sums[first + count / 2]);
    return first;
}

#endif
