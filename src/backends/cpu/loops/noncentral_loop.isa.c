/* The CPU's array loop of the non-central chi-squared. */
#include "backends/cpu/loops/gammas.h"

double *RNGI_HERE(rngi_draw_noncentral_parts)(const double *noncs, const rng_u64x2 *words,
                                              size_t count, char *scratch)
{
    double *parts = rngi_take(&scratch, count, sizeof *parts);
    rng_u64x2 *more = rngi_take(&scratch, count, sizeof *more);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_ARRIVAL);
    RNGI_STAGE(i, count) parts[i] = rngi_from_bits(more[i].x);
    RNGI_HERE(rngi_log_fractions)((uint64_t *)parts, UINT64_MAX, false, parts, count);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_COMPOUND);
    RNGI_HERE(rngi_draw_loop)(RNGI_DRAW_normal_f64, (uint32_t *)more, count);
    const rng_f64x2 *normals = (const rng_f64x2 *)more;
    RNGI_STAGE(i, count) parts[i] = rngi_noncentral_part_of(noncs[i], -parts[i], normals[i]);
    return parts;
}

void RNGI_HERE(rngi_noncentral_chi_squared_array_loop)(rngi_context context, const void *variates,
                                                       const void *const *params, void *out,
                                                       size_t count, char *scratch)
{
    const double *noncs = params[1];
    double *values = out;
    context.distribution = RNG_CHI_SQUARED;
    RNGI_HERE(rngi_gamma_array_loop)(context, variates, params, values, count, scratch);
    const double *parts = RNGI_HERE(rngi_draw_noncentral_parts)(noncs, variates, count, scratch);
    RNGI_STAGE(i, count)
    {
        const double sum = rngi_add(values[i], parts[i]);
        values[i] = (rngi_is_size(noncs[i]) & !rngi_is_nan(sum)) ? sum : RNGI_NAN;
    }
}
