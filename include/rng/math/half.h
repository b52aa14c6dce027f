/* f16 and bf16, held as their bits. */
#ifndef RNG_MATH_HALF_H
#define RNG_MATH_HALF_H

#include <rng/math/primitives.h>
#include <rng/type.h>

/* To nearest, ties to even; any NaN gives 0x7fff. */
RNG_INLINE uint16_t rng_round_f16(float x)
{
#if defined(RNGI_NVIDIA)
    uint16_t code;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(code) : "f"(x));
    return code;
#else
    const uint32_t size = rngi_bitsf(x) & 0x7fffffffU;
    /* 0x38000000 is the difference of the exponents' biases, and 0x38800000 the least normal f16.
     * Adding just under half of the last place, and its odd bit, rounds ties to even. */
    const uint32_t normal = (size - 0x38000000U + 0xfffU + (size >> 13 & 1)) >> 13;
    /* Floats from 1/2 up are 2^-24 apart, as f16 subnormals are, so adding 1/2 rounds to one. */
    const uint32_t subnormal = rngi_bitsf(rngi_addf(rngi_from_bitsf(size), 0.5F)) - 0x3f000000U;
    const uint32_t code = size < 0x38800000U ? subnormal : normal < 0x7c00U ? normal : 0x7c00U;
    return (uint16_t)(rngi_is_nanf(x) ? 0x7fffU : code | (rngi_bitsf(x) >> 16 & 0x8000U));
#endif
}

RNG_INLINE uint16_t rng_round_bf16(float x)
{
#if defined(RNGI_NVIDIA) && __CUDA_ARCH__ >= 800
    uint16_t code;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(code) : "f"(x));
    return code;
#else
    const uint32_t bits = rngi_bitsf(x);
    return (uint16_t)(rngi_is_nanf(x) ? 0x7fffU : (bits + 0x7fffU + (bits >> 16 & 1)) >> 16);
#endif
}

RNG_INLINE float rng_widen_f16(uint16_t code)
{
    const uint32_t size = code & 0x7fffU;
    const uint32_t normal = (size << 13) + (size >= 0x7c00U ? 0x70000000U : 0x38000000U);
    const uint32_t subnormal = rngi_bitsf(rngi_mulf((float)(int32_t)size, RNGI_POW2F(-24)));
    return rngi_from_bitsf((size < 0x400U ? subnormal : normal) | (uint32_t)(code & 0x8000U) << 16);
}

RNG_INLINE float rng_widen_bf16(uint16_t code)
{
    return rngi_from_bitsf((uint32_t)code << 16);
}

/* The value of `type` (RNG_F16, RNG_BF16 or RNG_F32) that is nearest to x. */
RNG_INLINE float rngi_nearest_of(rng_type type, float x)
{
    if (type == RNG_F32)
        return x;
    return type == RNG_F16 ? rng_widen_f16(rng_round_f16(x)) : rng_widen_bf16(rng_round_bf16(x));
}

/* The largest value of `type` that is at most x. Clamping to such
 * bounds before rounding keeps a bounded result inside them. */
RNG_INLINE float rngi_floor_to(rng_type type, float x)
{
    if (type == RNG_F32)
        return x;
    const bool f16 = type == RNG_F16;
    const uint16_t nearest = f16 ? rng_round_f16(x) : rng_round_bf16(x);
    const uint16_t below = (uint16_t)(nearest & 0x8000U ? nearest + 1 : nearest - 1);
    const float rounded = f16 ? rng_widen_f16(nearest) : rng_widen_bf16(nearest);
    /* In double, which no flag flushes to zero. */
    if (rngi_widen(rounded) <= rngi_widen(x))
        return rounded;
    return f16 ? rng_widen_f16(below) : rng_widen_bf16(below);
}

RNG_INLINE float rngi_ceil_to(rng_type type, float x)
{
    const uint32_t sign = 0x80000000U;
    return rngi_from_bitsf(rngi_bitsf(rngi_floor_to(type, rngi_from_bitsf(rngi_bitsf(x) ^ sign))) ^
                           sign);
}

#endif
