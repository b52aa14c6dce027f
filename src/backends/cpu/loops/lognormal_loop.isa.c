/* Log-normals in f32. Nearly half of rng_exp_f32 guards against overflow and subnormals, which most
 * parameters rule out. `values` may be `variates`. */
#include "backends/cpu/loops/loops.h"
#include <math.h>

/* A little more than any standard normal in f32; and a little less than log 2^125. */
#define GREATEST_Z 6.8F
#define MODERATE 86.0F

/* rng_exp_f32 for |x| <= MODERATE, where 2^k can simply be added to the exponent's field. */
RNG_INLINE float moderate_exp(float x)
{
    const rngi_exp_partsf parts = rngi_exp_reducef(x);
    return rngi_from_bitsf(rngi_bitsf(parts.power) + (rngi_bitsf(parts.rounded) << 23));
}

void RNGI_HERE(rngi_lognormal_f32_loop)(const rngi_setup *setup, const void *variates,
                                        const void *const *inputs, void *values, size_t count,
                                        char *scratch)
{
    const rngi_normal_f32_setup s = setup->lognormal_f32;
    const float *z = variates;
    float *out = values;
    if (fabsf(s.mean) + GREATEST_Z * s.stddev <= MODERATE) {
        RNGI_INDEPENDENT_UNROLLED
        for (size_t i = 0; i < count; i++)
            out[i] = moderate_exp(rngi_normal_f32_value(&s, z[i]));
    } else {
        RNGI_INDEPENDENT_UNROLLED
        for (size_t i = 0; i < count; i++)
            out[i] = rngi_lognormal_f32_value(&s, z[i]);
    }
}
