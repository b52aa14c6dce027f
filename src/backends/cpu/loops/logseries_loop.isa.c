/* The CPU's array loop of the logarithmic series. */
#include "backends/cpu/loops/packing.h"

void RNGI_HERE(rngi_logseries_array_loop)(rngi_context context, const void *variates,
                                          const void *const *params, void *out, size_t count,
                                          char *scratch)
{
    const double *p = params[0];
    const rng_u64x2 *words = variates;
    const double room = (double)(rngi_greatest_count(context.type) - 1);
    rngi_column *columns = rngi_take_columns(&scratch, 2);
    double *mixes = columns[0], *failures = columns[1];
    uint64_t *values = out;
    RNGI_STAGE(i, count)
    {
        const rngi_logseries_setup s = rngi_prepare_logseries(p[i], RNG_U64);
        const bool ordinary = (p[i] >= 0) & (rngi_mul(rngi_sub(1.0, p[i]), room) >= 46);
        const double mix = rngi_logseries_mix(&s, words[i].x);
        mixes[i] = ordinary ? mix : RNGI_RARE_MIX - 1;
    }
    RNGI_STAGE(i, count) failures[i] = rngi_logseries_failure(mixes[i]);
    RNGI_STAGE(i, count)
    {
        const uint64_t k = rngi_logseries_count(failures[i], rngi_log_unit(words[i].y));
        values[i] = mixes[i] < RNGI_RARE_MIX ? RNGI_NO_VALUE : k;
    }
}
