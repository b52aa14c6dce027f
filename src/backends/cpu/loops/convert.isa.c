#include "backends/cpu/loops/convert.h"
#include "arrays/element.h"
#include "platform/lanes.h"

/* Calls `loop` with the type as a constant, which leaves it no branch to stop its vectorising. */
#define FOR_TYPE(constant, loop, ...) \
    case constant:                    \
        loop(constant, __VA_ARGS__);  \
        break;
#define FOR_REALS(...)              \
    FOR_TYPE(RNG_F16, __VA_ARGS__)  \
    FOR_TYPE(RNG_BF16, __VA_ARGS__) \
    FOR_TYPE(RNG_F32, __VA_ARGS__)  \
    FOR_TYPE(RNG_F64, __VA_ARGS__)

RNG_INLINE void load(rng_type from_type, void *restrict to, rng_type to_type,
                     const void *restrict from, int64_t count)
{
    if (to_type == RNG_F32)
        for (int64_t i = 0; i < count; i++)
            ((float *)to)[i] = rngi_load_float(from, from_type, i);
    else
        for (int64_t i = 0; i < count; i++)
            ((double *)to)[i] = rngi_load_double(from, from_type, i);
}

void RNGI_HERE(rngi_load_loop)(void *to, rng_type to_type, const void *from, rng_type from_type,
                               size_t count)
{
    if (to_type == RNG_U64) {
        for (size_t i = 0; i < count; i++)
            ((uint64_t *)to)[i] = rngi_load_integer(from, from_type, (int64_t)i);
        return;
    }
    switch (from_type) {
        FOR_REALS(load, to, to_type, from, (int64_t)count)
    default:
        load(from_type, to, to_type, from, (int64_t)count);
    }
}

void RNGI_HERE(rngi_load_not_negative_loop)(float *restrict to, const double *restrict from,
                                            size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] = rngi_narrow(rngi_expose_negative(from[i]));
}

RNG_INLINE void store(rng_type to_type, void *restrict to, const void *restrict from,
                      rng_type from_type, int64_t count)
{
    if (from_type == RNG_U32)
        for (int64_t i = 0; i < count; i++)
            rngi_store_integer(to, to_type, i, ((const uint32_t *)from)[i], UINT32_MAX);
    else if (from_type == RNG_U64)
        for (int64_t i = 0; i < count; i++)
            rngi_store_integer(to, to_type, i, ((const uint64_t *)from)[i], UINT64_MAX);
    else if (from_type == RNG_F64 && rngi_is_real(to_type))
        for (int64_t i = 0; i < count; i++)
            rngi_store_double(to, to_type, i, ((const double *)from)[i]);
    else if (to_type == RNG_F16 || to_type == RNG_BF16)
        for (int64_t i = 0; i < count; i++)
            rngi_store_float(to, to_type, i, ((const float *)from)[i]);
}

#if defined(RNGI_ISA_avx2) || defined(RNGI_ISA_avx512)
/* Every processor with AVX2 rounds to f16 in hardware. Returns how many values it did. */
__attribute__((target("f16c"))) static size_t round_f16(uint16_t *to, const float *from,
                                                        size_t count)
{
    size_t i = 0;
    for (; i + 8 <= count; i += 8) {
        const __m256 x = _mm256_loadu_ps(from + i), is_nan = _mm256_cmp_ps(x, x, _CMP_UNORD_Q);
        const __m256 one_nan = _mm256_blendv_ps(x, _mm256_set1_ps(RNGI_NANF), is_nan);
        _mm_storeu_si128((__m128i *)(to + i), _mm256_cvtps_ph(one_nan, _MM_FROUND_TO_NEAREST_INT));
    }
    return i;
}
#else
static size_t round_f16(const uint16_t *to, const float *from, size_t count)
{
    return 0;
}
#endif

static void pack(uint8_t *restrict to, const uint32_t *restrict from, size_t count)
{
    for (size_t byte = 0; byte * 8 < count; byte++) {
        uint32_t bits = 0;
        RNGI_UNROLL(8)
        for (size_t bit = 0; bit < 8; bit++)
            bits |= (uint32_t)(byte * 8 + bit < count && (from[byte * 8 + bit] & 1)) << bit;
        to[byte] = (uint8_t)bits;
    }
}

void RNGI_HERE(rngi_store_loop)(void *to, rng_type to_type, const void *from, rng_type from_type,
                                size_t count)
{
    if (to_type == RNG_F16 && from_type == RNG_F32) {
        const size_t done = round_f16(to, from, count);
        to = (uint16_t *)to + done;
        from = (const float *)from + done;
        count -= done;
    }
    switch (rngi_is_signed(to_type) ? to_type - (RNG_I8 - RNG_U8) : to_type) {
        FOR_REALS(store, to, from, from_type, (int64_t)count)
        FOR_TYPE(RNG_U8, store, to, from, from_type, (int64_t)count)
        FOR_TYPE(RNG_U16, store, to, from, from_type, (int64_t)count)
        FOR_TYPE(RNG_U32, store, to, from, from_type, (int64_t)count)
        FOR_TYPE(RNG_U64, store, to, from, from_type, (int64_t)count)
    default:
        pack(to, from, count);
    }
}
