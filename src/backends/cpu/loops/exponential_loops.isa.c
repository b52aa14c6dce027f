/* Exponentials in bulk. A logarithm is one long chain of dependent operations, more than a
 * processor can overlap between iterations. `values` may be `variates`. */
#include "backends/cpu/loops/loops.h"
#include "platform/lanes.h"
#include "platform/least.h"

/* Four vectors at a time, so that their chains are interleaved. */
void RNGI_HERE(rngi_exponential_f32_loop)(const rngi_setup *setup, const void *variates,
                                          const void *const *inputs, void *values, size_t count,
                                          char *scratch)
{
    enum { AT_ONCE = 4 * RNGI_LANES };
    const rngi_exponential_f32_setup s = setup->exponential_f32;
    const uint32_t *words = variates;
    float *out = values;
    for (; count >= AT_ONCE; count -= AT_ONCE, words += AT_ONCE, out += AT_ONCE) {
        float x[AT_ONCE];
        RNGI_INTERLEAVED
        for (size_t i = 0; i < AT_ONCE; i++)
            x[i] = rngi_exponential_f32_value(&s, words[i]);
        RNGI_INTERLEAVED
        for (size_t i = 0; i < AT_ONCE; i++)
            out[i] = x[i];
    }
    RNGI_INDEPENDENT
    for (size_t i = 0; i < count; i++)
        out[i] = rngi_exponential_f32_value(&s, words[i]);
}

/* In three short loops, of which the second divides. */
void RNGI_HERE(rngi_exponential_f64_loop)(const rngi_setup *setup, const void *variates,
                                          const void *const *inputs, void *values, size_t count,
                                          char *scratch)
{
    enum { BATCH = 256 };
    const double minus_mean = setup->exponential_f64.minus_mean;
    _Alignas(64) double e[BATCH], f[BATCH], s[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        const size_t n = rngi_least(count - done, BATCH);
        const uint64_t *words = (const uint64_t *)variates + done;
        double *out = (double *)values + done;
        for (size_t i = 0; i < n; i++)
            f[i] = rng_open_unit_f64_from(words[i]);
        for (size_t i = 0; i < n; i++) {
            const rngi_log_parts parts = rngi_log_reduce(f[i], 0);
            e[i] = parts.e;
            f[i] = parts.f;
            s[i] = parts.s;
        }
        for (size_t i = 0; i < n; i++)
            out[i] = rngi_mul(rngi_log_of_parts(e[i], f[i], s[i]), minus_mean);
    }
}
