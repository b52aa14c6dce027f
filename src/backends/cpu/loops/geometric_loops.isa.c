/* The CPU loops of the geometric. */
#include "backends/cpu/loops/packing.h"

void RNGI_HERE(rngi_geometric_loop)(const rngi_setup *setup, const void *variates,
                                    const void *const *inputs, void *out, size_t count,
                                    char *scratch)
{
    const rngi_geometric_setup s = setup->geometric;
    const rng_u64x2 *words = variates;
    uint64_t *values = out;
    rngi_take_logs(out, words, count);
    RNGI_STAGE(i, count)
    values[i] = (rngi_geometric_blocks(s.per_block, rngi_from_bits(values[i])) << s.log2_block) + 1;
    if (s.log2_block) {
        RNGI_STAGE(i, count) values[i] += rngi_geometric_rest(&s, words[i].y);
    }
}

void RNGI_HERE(rngi_geometric_array_loop)(rngi_context context, const void *variates,
                                          const void *const *params, void *out, size_t count,
                                          char *scratch)
{
    /* No value exceeds 46 / p + 1, since -log u is under 46. */
    const double least =
        rngi_greater(46 / ((double)rngi_greatest_count(context.type) - 1), RNGI_BLOCKS_BELOW);
    const double *p = params[0];
    uint64_t *values = out;
    rngi_take_logs(out, variates, count);
    RNGI_STAGE(i, count)
    {
        const double per_trial = rngi_div(1.0, rngi_log1p(-p[i]));
        const uint64_t trials = rngi_geometric_blocks(per_trial, rngi_from_bits(values[i])) + 1;
        values[i] = ((p[i] >= least) & (p[i] < 1)) ? trials : RNGI_NO_VALUE;
    }
}
