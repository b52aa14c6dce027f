/* Exponentials in bulk. `values` may be `variates`. */
#include "backends/cpu/loops/logs.h"
#include "backends/cpu/loops/loops.h"

void RNGI_HERE(rngi_exponential_f32_loop)(const rngi_setup *setup, const void *variates,
                                          const void *const *inputs, void *values, size_t count,
                                          char *scratch)
{
    rngi_logs_f32(variates, setup->exponential_f32.minus_mean, values, count);
}

void RNGI_HERE(rngi_exponential_f64_loop)(const rngi_setup *setup, const void *variates,
                                          const void *const *inputs, void *values, size_t count,
                                          char *scratch)
{
    for (size_t done = 0; done < count; done += RNGI_MOST_LOGS_F64) {
        const size_t n = rngi_least(count - done, RNGI_MOST_LOGS_F64);
        const uint64_t *words = (const uint64_t *)variates + done;
        double *out = (double *)values + done;
        RNGI_INDEPENDENT_UNROLLED
        for (size_t i = 0; i < n; i++)
            out[i] = rng_open_unit_f64_from(words[i]);
        rngi_logs_f64(out, setup->exponential_f64.minus_mean, out, n);
    }
}
