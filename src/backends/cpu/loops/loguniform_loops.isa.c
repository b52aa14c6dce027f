/* The CPU loops of the log-uniform. */
#include "backends/cpu/loops/inside.h"
#include "backends/cpu/loops/stages.h"

void RNGI_HERE(rngi_loguniform_loop)(const rngi_setup *setup, const void *variates,
                                     const void *const *inputs, void *out, size_t count,
                                     char *scratch)
{
    rngi_loguniform_setup s = setup->loguniform;
    const uint64_t *words = variates;
    double *values = out;
    if (s.narrow) {
        RNGI_STAGE(i, count) values[i] = rngi_loguniform_value(&s, words[i]);
    } else {
        RNGI_STAGE(i, count) values[i] = rngi_loguniform_value(&s, words[i]);
    }
}

void RNGI_HERE(rngi_loguniform_array_loop)(rngi_context context, const void *variates,
                                           const void *const *params, void *out, size_t count,
                                           char *scratch)
{
    enum { WIDTH = offsetof(rngi_loguniform_setup, least) / sizeof(double) };
    const double *lows = params[0], *highs = params[1], limit = rngi_greatest_real(context.type);
    const uint64_t *words = variates;
    double *values = out;
    rngi_column *columns = rngi_take_columns(&scratch, WIDTH);
    RNGI_STAGE(i, count)
    {
        const double low = lows[i], high = highs[i], growth = rngi_div(rngi_sub(high, low), low);
        rngi_loguniform_setup s;
        rngi_span_growth(&s, low, high, growth);
        rngi_put_setup(columns, i, &s, WIDTH);
        const bool ordinary = (low > 0) & (low < high) & (high <= limit);
        values[i] = ordinary ? growth : RNGI_MOST_GROWTH;
    }
    RNGI_STAGE(i, count)
    {
        rngi_loguniform_setup s = {
            .least = lows[i], .greatest = rngi_below(highs[i]), .narrow = values[i] < 1};
        rngi_get_setup(&s, WIDTH, columns, true, i);
        const double x = rngi_loguniform_value(&s, words[i]);
        values[i] = values[i] < RNGI_MOST_GROWTH ? x : RNGI_NAN;
    }
    if (context.type != RNG_F64) {
        const rngi_grid grid = rngi_grid_of(context.type);
        RNGI_STAGE(i, count)
        values[i] = rngi_grid_clamp(&grid, values[i], lows[i], rngi_below(highs[i]));
    }
}
