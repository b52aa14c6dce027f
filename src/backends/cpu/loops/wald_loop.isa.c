/* The CPU loop of the Wald. */
#include "backends/cpu/loops/stages.h"

void RNGI_HERE(rngi_wald_loop)(const rngi_setup *setup, const void *variates,
                               const void *const *inputs, void *out, size_t count, char *scratch)
{
    static const rngi_setup standard = {.quasi_normal_f64 = {.stddev = 1}};
    const rngi_wald_setup s = setup->wald;
    const rng_u64x2 *words = variates;
    uint64_t *fractions = rngi_take(&scratch, count, sizeof *fractions);
    double *values = out;
    RNGI_STAGE(i, count) fractions[i] = words[i].x;
    RNGI_HERE(rngi_quasi_normal_f64_loop)(&standard, fractions, NULL, values, count, NULL);
    RNGI_STAGE(i, count) values[i] = rngi_wald_of(&s, values[i], words[i].y);
}
