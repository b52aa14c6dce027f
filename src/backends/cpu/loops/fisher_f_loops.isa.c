/* The CPU's array loops of Fisher's F and the non-central F. */
#include "backends/cpu/loops/gammas.h"

/* `noncs` is null for the central one. */
static void make(const double *dfnums, const double *dfdens, const double *noncs,
                 const rng_u64x2 *words, double *values, size_t count, char *scratch)
{
    rngi_column *columns = rngi_take_columns(&scratch, 3);
    double *a = columns[0], *b = columns[1], *logs = columns[2], *others;
    RNGI_STAGE(i, count)
    {
        a[i] = rngi_chi_squared_shape(dfnums[i]);
        b[i] = rngi_chi_squared_shape(dfdens[i]);
        logs[i] = 0;
    }
    const rng_u64x2 *more =
        RNGI_HERE(rngi_draw_cube_pairs)(a, b, words, values, &others, count, &scratch);
    if (more) {
        RNGI_STAGE(i, count) logs[i] = rngi_log_unit(more[i].y);
        RNGI_STAGE(i, count)
        {
            const rngi_fisher_f_setup s = rngi_prepare_fisher_f(dfnums[i], dfdens[i]);
            const double x = rngi_fisher_f_of(&s, (rng_f64x2){values[i], others[i]},
                                              (rng_f64x2){rngi_log_unit(more[i].x), logs[i]});
            values[i] = s.fault ? RNGI_NAN : x;
        }
    } else {
        RNGI_STAGE(i, count)
        {
            const rngi_fisher_f_setup s = rngi_prepare_fisher_f(dfnums[i], dfdens[i]);
            const double x = rngi_over_denominator(&s, values[i], others[i]);
            values[i] = s.fault ? RNGI_NAN : x;
        }
    }
    if (!noncs)
        return;
    const double *parts = RNGI_HERE(rngi_draw_noncentral_parts)(noncs, words, count, scratch);
    RNGI_STAGE(i, count)
    {
        const rngi_fisher_f_setup s = rngi_prepare_noncentral_f(dfnums[i], dfdens[i], noncs[i]);
        const double added = more ? rngi_noncentral_f_of(&s, parts[i], others[i], logs[i])
                                  : rngi_over_denominator(&s, rngi_mul(parts[i], 0.5), others[i]);
        values[i] = s.fault ? RNGI_NAN : rngi_add(values[i], added);
    }
}

void RNGI_HERE(rngi_fisher_f_array_loop)(rngi_context context, const void *variates,
                                         const void *const *params, void *out, size_t count,
                                         char *scratch)
{
    make(params[0], params[1], NULL, variates, out, count, scratch);
}

void RNGI_HERE(rngi_noncentral_f_array_loop)(rngi_context context, const void *variates,
                                             const void *const *params, void *out, size_t count,
                                             char *scratch)
{
    make(params[0], params[1], params[2], variates, out, count, scratch);
}
