/* The CPU loops of the truncated normal. */
#include "backends/cpu/loops/inside.h"
#include "backends/cpu/loops/rejection.h"

typedef rngi_truncated_normal_setup truncated;

/* How much of a set-up each kind of proposal reads, and their marks. */
enum {
    NORMAL_WIDTH = offsetof(truncated, base) / sizeof(double),
    WIDTH = offsetof(truncated, wide) / sizeof(double),
    BY_NORMAL = 1,
    BY_EXPONENTIAL
};

RNG_INLINE void by_normal(bool by_element, const void *setup, const rng_u64x2 *words,
                          double *values, size_t count)
{
    RNGI_STAGE(i, count)
    {
        truncated s;
        rngi_get_setup(&s, NORMAL_WIDTH, setup, by_element, i);
        values[i] = rngi_value_or_nan(rngi_truncated_by_normal(&s, words[i]));
    }
}

RNG_INLINE void by_exponential(bool by_element, const void *setup, const rng_u64x2 *words,
                               double *values, size_t count)
{
    RNGI_STAGE(i, count)
    {
        truncated s;
        rngi_get_setup(&s, WIDTH, setup, by_element, i);
        values[i] = rngi_value_or_nan(rngi_truncated_by_exponential(&s, words[i]));
    }
}

RNGI_BOTH_WAYS(by_normal)
RNGI_BOTH_WAYS(by_exponential)

void RNGI_HERE(rngi_truncated_normal_loop)(const rngi_setup *setup, const void *variates,
                                           const void *const *inputs, void *out, size_t count,
                                           char *scratch)
{
    const truncated *s = &setup->truncated_normal;
    const rngi_rejection method = {NULL, s->wide ? by_normal_alike : by_exponential_alike,
                                   RNGI_RETRY_TRUNCATED_NORMAL};
    RNGI_HERE(rngi_reject)(&method, s, variates, out, count, scratch);
}

static void make_wide(rngi_column *columns, const rng_u64x2 *words, double *values, size_t count,
                      char *scratch)
{
    static const rngi_rejection method = {NULL, by_normal_by_element, RNGI_RETRY_TRUNCATED_NORMAL,
                                          NORMAL_WIDTH};
    RNGI_HERE(rngi_reject)(&method, columns, words, values, count, scratch);
}

/* These come with a set-up for normal proposals, which is then aimed anew. */
static void make_narrow(rngi_column *wide, const rng_u64x2 *words, double *values, size_t count,
                        char *scratch)
{
    static const rngi_rejection method = {NULL, by_exponential_by_element,
                                          RNGI_RETRY_TRUNCATED_NORMAL, WIDTH};
    rngi_column *columns = rngi_take_columns(&scratch, WIDTH);
    RNGI_STAGE(i, count)
    {
        truncated s = {.base = 1, .unit = 1};
        rngi_get_setup(&s, NORMAL_WIDTH, wide, true, i);
        rngi_aim_at_bound(&s, wide[NORMAL_WIDTH][i], s.least, s.greatest);
        rngi_put_setup(columns, i, &s, WIDTH);
    }
    RNGI_HERE(rngi_reject)(&method, columns, words, values, count, scratch);
}

void RNGI_HERE(rngi_truncated_normal_array_loop)(rngi_context context, const void *variates,
                                                 const void *const *params, void *out, size_t count,
                                                 char *scratch)
{
    const double *means = params[0], *stddevs = params[1], *lows = params[2], *highs = params[3];
    const double limit = rngi_greatest_real(context.type);
    double *values = out;
    rngi_column *columns = rngi_take_columns(&scratch, NORMAL_WIDTH + 1);
    RNGI_STAGE(i, count)
    {
        const double mean = means[i], stddev = stddevs[i];
        const double lower = rngi_greater(lows[i], -RNGI_GREATEST);
        const double upper = rngi_lesser(highs[i], RNGI_GREATEST);
        truncated s = {.least = rngi_round_up(RNG_F64, lower), .greatest = upper};
        const double width = rngi_aim_at_mean(&s, mean, stddev, lower, upper);
        rngi_put_setup(columns, i, &s, NORMAL_WIDTH);
        columns[NORMAL_WIDTH][i] = width;
        const double mode = rngi_lesser(rngi_greater(mean, lower), upper);
        const bool ordinary =
            (int)(lows[i] < highs[i]) & (lower < upper) & (rngi_size(mean) <= RNGI_GREATEST) &
            (stddev > 0) & (stddev <= 1e300) & (rngi_fma(stddev, 10.0, rngi_size(mode)) <= limit);
        const uint64_t mark = s.wide ? RNGI_AWAITS(BY_NORMAL) : RNGI_AWAITS(BY_EXPONENTIAL);
        values[i] = rngi_from_bits(ordinary ? mark : RNGI_NO_VALUE);
    }
    RNGI_HERE(rngi_make_marked)
    (RNGI_AWAITS(BY_NORMAL), make_wide, columns, NORMAL_WIDTH, variates, values, count, scratch);
    RNGI_HERE(rngi_make_marked)
    (RNGI_AWAITS(BY_EXPONENTIAL), make_narrow, columns, NORMAL_WIDTH + 1, variates, values, count,
     scratch);
    if (context.type != RNG_F64) {
        const rngi_grid grid = rngi_grid_of(context.type);
        RNGI_STAGE(i, count) values[i] = rngi_grid_clamp(&grid, values[i], lows[i], highs[i]);
    }
}
