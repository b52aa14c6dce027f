/* The CPU's array loop of the negative binomial. */
#include "backends/cpu/loops/rejection.h"

void RNGI_HERE(rngi_negative_binomial_array_loop)(rngi_context context, const void *variates,
                                                  const void *const *params, void *out,
                                                  size_t count, char *scratch)
{
    const double *n = params[0], *p = params[1];
    rngi_column *columns = rngi_take_columns(&scratch, 2);
    double *odds = columns[0], *means = columns[1];
    /* Short of the limits, no root need be taken to tell: 5 sqrt(d) is at most d + 6.25. */
    const double greatest = (double)rngi_greatest_count(context.type);
    const double most = rngi_lesser(greatest - rngi_reach(greatest) - 1, 0x1p61);
    RNGI_STAGE(i, count)
    {
        const double x = rngi_div(rngi_sub(1.0, p[i]), p[i]);
        odds[i] = ((p[i] > 0) & (rngi_mul(rngi_fma(n[i], 3.0, 66.0), x) < most)) ? x : -1.0;
    }
    const void *const of_gamma[] = {n, odds}, *const of_poisson[] = {means};
    RNGI_HERE(rngi_gamma_array_loop)(context, variates, of_gamma, means, count, scratch);
    rng_u64x2 *more = rngi_take(&scratch, count, sizeof *more);
    RNGI_HERE(rngi_private_loop)(variates, more, count, 0, RNGI_COMPOUND);
    context.distribution = RNG_POISSON;
    RNGI_HERE(rngi_count_array_loop)(context, more, of_poisson, out, count, scratch);
}
