/* Normal quantiles in bulk. The tails need a logarithm and a root, but hold only one fraction in
 * seven, so those are gathered and done apart. */
#include "backends/cpu/loops/loops.h"

enum { BATCH = 512 };

static void normal_quantiles(const uint64_t *restrict fractions, double *restrict z, size_t count)
{
    /* A little more than the tails of rng_normal_quantile_f64_from, which hold 0.075 each. */
    const uint64_t tail = UINT64_MAX / 1000 * 76;
    uint32_t indices[BATCH];
    uint64_t outer[BATCH];
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        z[i] = rngi_central_quantile(fractions[i]);
    for (size_t i = 0; i < count; i++) {
        indices[found] = (uint32_t)i;
        outer[found] = fractions[i];
        found += fractions[i] + tail < 2 * tail; /* the upper tail wraps round to the lower */
    }
    for (size_t i = 0; i < found; i++)
        outer[i] = rngi_bits(rng_normal_quantile_f64_from(outer[i]));
    for (size_t i = 0; i < found; i++)
        z[indices[i]] = rngi_from_bits(outer[i]);
}

/* `round` takes a quantile to the sampler's precision. */
#define QUANTILE_LOOP(base, real, round)                                                    \
    void RNGI_HERE(rngi_quasi_##base##_loop)(const rngi_setup *setup, const void *variates, \
                                             const void *const *inputs, void *values,       \
                                             size_t count, char *scratch)                   \
    {                                                                                       \
        const rngi_##base##_setup s = setup->quasi_##base;                                  \
        for (size_t done = 0; done < count; done += BATCH) {                                \
            const size_t n = count - done < BATCH ? count - done : BATCH;                   \
            double z[BATCH];                                                                \
            normal_quantiles((const uint64_t *)variates + done, z, n);                      \
            for (size_t i = 0; i < n; i++)                                                  \
                ((real *)values)[done + i] = rngi_##base##_value(&s, round(z[i]));          \
        }                                                                                   \
    }

QUANTILE_LOOP(normal_f32, float, rngi_narrow)
QUANTILE_LOOP(normal_f64, double, )
QUANTILE_LOOP(lognormal_f32, float, rngi_narrow)
QUANTILE_LOOP(lognormal_f64, double, )
