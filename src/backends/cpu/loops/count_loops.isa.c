/* The CPU loops of Poisson and binomial. */
#include "backends/cpu/loops/counts.h"

enum {
    FEWEST_DRAWS = 16, /* fewer would not repay a table or a batch */
    HAT_WIDTH = offsetof(rngi_count_setup, search) / sizeof(double),
    BY_SEARCH = 1,
    BY_HAT
};

RNG_INLINE rngi_count_setup hat_at(const void *setup, bool by_element, size_t i)
{
    rngi_count_setup s;
    rngi_get_setup(&s, HAT_WIDTH, setup, by_element, i);
    return s;
}

RNG_INLINE double squeezed(const rngi_hat *hat, rng_u64x2 words)
{
    const rngi_proposal at = rngi_hat_propose(hat, words);
    return rngi_hat_squeeze(hat, at) ? at.offset : RNGI_NAN;
}

RNG_INLINE void attempt(bool by_element, bool binomial, const void *restrict setup,
                        const rng_u64x2 *words, double *restrict values, size_t count)
{
    double costs[RNGI_BATCH];
    RNGI_STAGE(i, count)
    {
        const rngi_count_setup s = hat_at(setup, by_element, i);
        values[i] = rngi_hat_propose(&s.hat, words[i]).offset;
    }
    RNGI_STAGE(i, count)
    {
        const rngi_count_setup s = hat_at(setup, by_element, i);
        costs[i] = rngi_hat_odds(&s.hat, values[i], binomial).cost;
    }
    RNGI_STAGE(i, count)
    {
        const rngi_count_setup s = hat_at(setup, by_element, i);
        const rngi_odds odds = {rngi_hat_odds(&s.hat, values[i], binomial).size, costs[i]};
        values[i] = rngi_hat_verdict(&s, words[i], values[i], odds);
    }
}

static void squeezes_alike(const void *setup, const rng_u64x2 *restrict words,
                           double *restrict values, size_t count)
{
    const rngi_hat hat = ((const rngi_count_setup *)setup)->hat;
    RNGI_STAGE(i, count) values[i] = squeezed(&hat, words[i]);
}

static void attempts_alike(const void *setup, const rng_u64x2 *restrict words,
                           double *restrict values, size_t count)
{
    const rngi_count_setup s = *(const rngi_count_setup *)setup;
    if (s.has_failures)
        attempt(false, true, &s, words, values, count);
    else
        attempt(false, false, &s, words, values, count);
}

void RNGI_HERE(rngi_make_counts)(const rngi_counter *counter, const void *setup,
                                 const rng_u64x2 *words, void *out, size_t count, char *scratch)
{
    const rngi_count_setup s = *(const rngi_count_setup *)setup;
    uint64_t *values = out;
    if (count < FEWEST_DRAWS) {
        for (size_t i = 0; i < count; i++)
            values[i] = counter->value(setup, words[i]);
    } else if (s.searches) {
        RNGI_HERE(rngi_search_by_guide)(counter, setup, words, values, count);
    } else {
        const rngi_rejection method = {squeezes_alike, counter->attempts, RNGI_RETRY_COUNT};
        RNGI_HERE(rngi_reject)(&method, setup, words, out, count, scratch);
        RNGI_STAGE(i, count) values[i] = rngi_count_of(&s, rngi_from_bits(values[i]));
    }
}

static double step(const void *setup, double k, double mass)
{
    return rngi_search_step(&((const rngi_count_setup *)setup)->search, k, mass);
}

static uint64_t value(const void *setup, rng_u64x2 words)
{
    return rngi_count_value(setup, words);
}

void RNGI_HERE(rngi_count_loop)(const rngi_setup *setup, const void *variates,
                                const void *const *inputs, void *values, size_t count,
                                char *scratch)
{
    static const rngi_counter counter = {step, attempts_alike, value};
    RNGI_HERE(rngi_make_counts)(&counter, setup, variates, values, count, scratch);
}

/* Array loops take n and means up to this, which reals hold with room to spare. */
#define MOST 0x1p50

/* rngi_plan_count's hat, in reals alone. */
RNG_INLINE rngi_count_setup plan_hat(bool binomial, const void *setup, size_t i)
{
    rngi_column *columns = (rngi_column *)setup;
    const double mean = columns[RNGI_MEANS][i], centre = __builtin_floor(mean);
    const double n = binomial ? columns[RNGI_TRIALS][i] : 0x1p63;
    const double p = binomial ? columns[RNGI_CHANCES][i] : 0, q = rngi_sub(1.0, p);
    const double variance = rngi_mul(mean, q), reach = rngi_reach(variance);
    const double failures = rngi_mul(n, q), room = rngi_sub(n, centre);
    rngi_count_setup s;
    s.hat.fraction = rngi_add(rngi_sub(mean, centre), binomial ? rngi_fma(n, p, -mean) : 0);
    s.lowest = rngi_greater(rngi_nearest(rngi_sub(s.hat.fraction, reach)), -centre);
    s.highest = rngi_lesser(rngi_nearest(rngi_add(s.hat.fraction, reach)), room);
    s.hat.successes = (rngi_tally){mean, rngi_div(1.0, mean), rngi_add(centre, 1.0)};
    s.hat.failures = (rngi_tally){failures, rngi_div(1.0, failures), rngi_add(room, 1.0)};
    rngi_shape_hat(&s.hat, variance, p, binomial ? rngi_div(s.hat.failures.inverse_mean, q) : 1.0);
    return s;
}

/* A hat is planned again for each attempt, which costs less than packing its columns. */
RNG_INLINE void plan_and_squeeze(bool binomial, const void *columns, const rng_u64x2 *words,
                                 double *values, size_t count)
{
    RNGI_STAGE(i, count)
    {
        const rngi_count_setup s = plan_hat(binomial, columns, i);
        values[i] = squeezed(&s.hat, words[i]);
    }
}

RNG_INLINE void plan_and_attempt(bool binomial, const void *columns, const rng_u64x2 *words,
                                 double *values, size_t count)
{
    rngi_column *hats = (rngi_column *)columns + RNGI_COUNT_COLUMNS;
    RNGI_STAGE(i, count)
    {
        const rngi_count_setup s = plan_hat(binomial, columns, i);
        rngi_put_setup(hats, i, &s, HAT_WIDTH);
    }
    attempt(true, binomial, hats, words, values, count);
}

/* Spells `name`_by_hat, an rngi_method that gives counts as reals. */
#define HAT_METHOD(name, binomial, width)                                                          \
    static void name##_squeezes(const void *columns, const rng_u64x2 *restrict words,              \
                                double *restrict values, size_t count)                             \
    {                                                                                              \
        plan_and_squeeze(binomial, columns, words, values, count);                                 \
    }                                                                                              \
    static void name##_attempts(const void *columns, const rng_u64x2 *restrict words,              \
                                double *restrict values, size_t count)                             \
    {                                                                                              \
        plan_and_attempt(binomial, columns, words, values, count);                                 \
    }                                                                                              \
    static void name##_by_hat(rngi_column *columns, const rng_u64x2 *words, double *values,        \
                              size_t count, char *scratch)                                         \
    {                                                                                              \
        const rngi_rejection method = {name##_squeezes, name##_attempts, RNGI_RETRY_COUNT, width}; \
        RNGI_HERE(rngi_reject)(&method, columns, words, values, count, scratch);                   \
        add_centres(columns[RNGI_MEANS], values, count);                                           \
    }

static void add_centres(const double *means, double *values, size_t count)
{
    RNGI_STAGE(i, count) values[i] = rngi_add(values[i], __builtin_floor(means[i]));
}

HAT_METHOD(poissons, false, 1)
HAT_METHOD(binomials, true, RNGI_COUNT_COLUMNS)

RNG_INLINE double mark_of(bool ordinary, double mean)
{
    const uint64_t mark = mean < RNGI_SEARCH_BELOW ? RNGI_AWAITS(BY_SEARCH) : RNGI_AWAITS(BY_HAT);
    return rngi_from_bits(ordinary ? mark : RNGI_NO_VALUE);
}

RNG_INLINE uint64_t whole(double count)
{
    return count >= 0 ? rngi_nearest_integer(count) : RNGI_NO_VALUE;
}

void RNGI_HERE(rngi_count_array_loop)(rngi_context context, const void *variates,
                                      const void *const *params, void *out, size_t count,
                                      char *scratch)
{
    /* Under `fitting`, no count of that mean is too large for the type. */
    const double greatest = rngi_lesser((double)rngi_greatest_count(context.type), MOST);
    const double fitting = greatest - rngi_reach(greatest) - 1;
    rngi_column *columns = rngi_take_columns(&scratch, RNGI_COUNT_COLUMNS);
    double *values = out;
    uint64_t *counts = out;
    if (context.distribution == RNG_POISSON) {
        const double *means = params[0];
        RNGI_STAGE(i, count)
        {
            columns[RNGI_MEANS][i] = means[i];
            values[i] = mark_of((means[i] >= 0) & (means[i] < fitting), means[i]);
        }
        RNGI_HERE(rngi_make_marked)
        (RNGI_AWAITS(BY_SEARCH), RNGI_HERE(rngi_search_poissons), columns, 1, variates, values,
         count, scratch);
        RNGI_HERE(rngi_make_marked)
        (RNGI_AWAITS(BY_HAT), poissons_by_hat, columns, 1, variates, values, count, scratch);
        RNGI_STAGE(i, count) counts[i] = whole(values[i]);
        return;
    }
    const uint64_t *trials = params[0];
    const double *chances = params[1];
    RNGI_STAGE(i, count)
    {
        const double n = rngi_from_u64(trials[i]), chance = chances[i];
        const double p = rngi_lesser(chance, rngi_sub(1.0, chance)), mean = rngi_mul(n, p);
        columns[RNGI_MEANS][i] = mean;
        columns[RNGI_CHANCES][i] = p;
        columns[RNGI_TRIALS][i] = n;
        const bool fits = (n <= greatest) | ((n <= MOST) & (chance <= 0.5) & (mean < fitting));
        values[i] = mark_of(fits & (p >= 0), mean);
    }
    RNGI_HERE(rngi_make_marked)
    (RNGI_AWAITS(BY_SEARCH), RNGI_HERE(rngi_search_binomials), columns, RNGI_TRIALS, variates,
     values, count, scratch);
    RNGI_HERE(rngi_make_marked)
    (RNGI_AWAITS(BY_HAT), binomials_by_hat, columns, RNGI_COUNT_COLUMNS, variates, values, count,
     scratch);
    RNGI_STAGE(i, count)
    {
        const double others = rngi_sub(columns[RNGI_TRIALS][i], values[i]);
        counts[i] = whole(chances[i] > 0.5 ? others : values[i]);
    }
}
