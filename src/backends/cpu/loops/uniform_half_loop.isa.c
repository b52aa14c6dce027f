/* The CPU's array loop for uniforms in f16 and bf16. */
#include "backends/cpu/loops/stages.h"

RNG_INLINE void make(rng_type type, const uint32_t *words, const float *lows, const float *highs,
                     float *values, size_t count)
{
    const float limit = (float)rngi_greatest_real(type);
    RNGI_STAGE(i, count)
    {
        const float low = lows[i], high = highs[i], least = -rngi_cut_to_half(type, -low);
        rngi_uniform_f32_setup s = rngi_prepare_uniform_f32(low, high, RNG_F32);
        s.greatest = rngi_cut_to_half(type, rngi_belowf(high));
        const float x = rngi_uniform_f32_value(&s, words[i]);
        const bool ordinary =
            (low >= -limit) & (high <= limit) & (low < high) & (least <= s.greatest);
        values[i] = !ordinary ? RNGI_NANF : x < least ? least : x;
    }
}

void RNGI_HERE(rngi_uniform_half_array_loop)(rngi_context context, const void *variates,
                                             const void *const *params, void *values, size_t count,
                                             char *scratch)
{
    if (context.type == RNG_F16)
        make(RNG_F16, variates, params[0], params[1], values, count);
    else
        make(RNG_BF16, variates, params[0], params[1], values, count);
}
