#include "math/bulk.h"
#include <rng/math/exp.h>
#include <rng/math/half.h>
#include <rng/math/sincospi.h>

RNG_INLINE void evaluate(elementary function, uint32_t first, uint32_t count, float *out)
{
    for (uint32_t i = 0; function == LOG && i < count; i++)
        out[i] = rng_log_f32(rngi_from_bitsf(first + i));
    for (uint32_t i = 0; function == EXP && i < count; i++)
        out[i] = rng_exp_f32(rngi_from_bitsf(first + i));
    for (uint32_t i = 0; function == SINPI && i < count; i++)
        out[i] = rngi_sincospif(rngi_from_bitsf(first + i)).x;
    for (uint32_t i = 0; function == COSPI && i < count; i++)
        out[i] = rngi_sincospif(rngi_from_bitsf(first + i)).y;
}

#if defined(__x86_64__)
/* Otherwise each fma is a library call. */
__attribute__((target("avx2,fma"))) static void evaluate_avx2(elementary function, uint32_t first,
                                                              uint32_t count, float *out)
{
    evaluate(function, first, count, out);
}
#endif

void evaluate_f32(elementary function, uint32_t first, uint32_t count, float *out)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        evaluate_avx2(function, first, count, out);
        return;
    }
#endif
    evaluate(function, first, count, out);
}

uint32_t count_misrounded(rng_type type, uint32_t first, uint32_t last, uint16_t expected)
{
    uint32_t wrong = 0;
    for (uint32_t bits = first; type == RNG_F16 && bits != last + 1; bits++)
        wrong += rng_round_f16(rngi_from_bitsf(bits)) != expected;
    for (uint32_t bits = first; type == RNG_BF16 && bits != last + 1; bits++)
        wrong += rng_round_bf16(rngi_from_bitsf(bits)) != expected;
    return wrong;
}
