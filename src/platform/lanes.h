/* Vectors as wide as the instruction set's, for code whose shuffles and wide products a compiler
 * would not find. Shuffles stay inside 128-bit quads, where they are cheapest. */
#ifndef RNG_SRC_PLATFORM_LANES_H
#define RNG_SRC_PLATFORM_LANES_H

#include <rng/compiler.h>
#include <string.h>

#if defined(RNGI_ISA_neon)
#include <arm_neon.h>
#elif defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

/* RNGI_QUADS(F, ...) lists F(quad, ...) for each quad of a vector. RNGI_16_LANES lets a test run
 * AVX-512's shuffles on any CPU. */
#if defined(RNGI_ISA_avx512) || (defined(RNGI_ISA_generic) && defined(RNGI_16_LANES))
#define RNGI_LANES 16
#define RNGI_QUADS(F, ...) \
    F(0, __VA_ARGS__), F(1, __VA_ARGS__), F(2, __VA_ARGS__), F(3, __VA_ARGS__)
#elif defined(RNGI_ISA_avx2)
#define RNGI_LANES 8
#define RNGI_QUADS(F, ...) F(0, __VA_ARGS__), F(1, __VA_ARGS__)
#else
#define RNGI_LANES 4
#define RNGI_QUADS(F, ...) F(0, __VA_ARGS__)
#endif

typedef uint32_t rngi_lanes32 __attribute__((vector_size(4 * RNGI_LANES)));
typedef int32_t rngi_signed_lanes32 __attribute__((vector_size(4 * RNGI_LANES)));
typedef float rngi_real_lanes __attribute__((vector_size(4 * RNGI_LANES)));
typedef uint64_t rngi_lanes64 __attribute__((vector_size(4 * RNGI_LANES)));

#if defined(__clang__)
#define RNGI_SHUFFLE(type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define RNGI_SHUFFLE(type, a, b, ...) __builtin_shuffle(a, b, (type){__VA_ARGS__})
#endif

/* In each quad, the low (0) or high (1) halves of a and b, interleaved. */
#define RNGI_ZIP32_QUAD(q, half)                                                       \
    4 * (q) + 2 * (half), RNGI_LANES + 4 * (q) + 2 * (half), 4 * (q) + 2 * (half) + 1, \
        RNGI_LANES + 4 * (q) + 2 * (half) + 1
#define RNGI_ZIP64_QUAD(q, half) 2 * (q) + (half), RNGI_LANES / 2 + 2 * (q) + (half)
#define RNGI_ZIP32(a, b, half) RNGI_SHUFFLE(rngi_lanes32, a, b, RNGI_QUADS(RNGI_ZIP32_QUAD, half))
#define RNGI_ZIP64(a, b, half) RNGI_SHUFFLE(rngi_lanes64, a, b, RNGI_QUADS(RNGI_ZIP64_QUAD, half))

/* In each quad, words i and j of a, then k and l of b. x86 has that instruction for floats alone.
 */
#define RNGI_PICK_QUAD(q, i, j, k, l) \
    4 * (q) + (i), 4 * (q) + (j), RNGI_LANES + 4 * (q) + (k), RNGI_LANES + 4 * (q) + (l)
#define RNGI_PICK(a, b, ...)                                                              \
    (rngi_lanes32) RNGI_SHUFFLE(rngi_lanes32, (rngi_real_lanes)(a), (rngi_real_lanes)(b), \
                                RNGI_QUADS(RNGI_PICK_QUAD, __VA_ARGS__))

/* The low words of a's and b's 64-bit lanes, joined. */
#define RNGI_JOIN_QUAD(q, k) 4 * (q), RNGI_LANES + 4 * (q), 4 * (q) + 2, RNGI_LANES + 4 * (q) + 2
RNG_INLINE rngi_lanes64 rngi_lanes_join(rngi_lanes64 a, rngi_lanes64 b)
{
    return (rngi_lanes64)RNGI_SHUFFLE(rngi_lanes32, (rngi_lanes32)a, (rngi_lanes32)b,
                                      RNGI_QUADS(RNGI_JOIN_QUAD, 0));
}

RNG_INLINE rngi_lanes32 rngi_lanes_load(const void *from)
{
    rngi_lanes32 lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

RNG_INLINE void rngi_lanes_store(void *to, rngi_lanes32 lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

/* The high words of a's 64-bit lanes, then those of b's. This shuffle crosses quads. */
#define RNGI_ODD_QUAD(q, k) 8 * (q) + 1, 8 * (q) + 3, 8 * (q) + 5, 8 * (q) + 7
RNG_INLINE rngi_lanes32 rngi_lanes_high_words(rngi_lanes32 a, rngi_lanes32 b)
{
#if defined(RNGI_ISA_avx2) /* gcc would take four instructions */
    const rngi_lanes32 by_quads = RNGI_PICK(a, b, 1, 3, 1, 3);
    return (rngi_lanes32)_mm256_permute4x64_epi64((__m256i)by_quads, _MM_SHUFFLE(3, 1, 2, 0));
#else
    return RNGI_SHUFFLE(rngi_lanes32, a, b, RNGI_QUADS(RNGI_ODD_QUAD, 0));
#endif
}

/* Bit l is the top bit of lane l. */
RNG_INLINE uint32_t rngi_lanes_signs(rngi_lanes32 a)
{
#if defined(RNGI_ISA_avx512)
    return _mm512_movepi32_mask((__m512i)a);
#elif defined(RNGI_ISA_avx2)
    return (uint32_t)_mm256_movemask_ps((__m256)a);
#elif defined(RNGI_ISA_neon)
    return vaddvq_u32((uint32x4_t)(a >> 31 << (rngi_lanes32){0, 1, 2, 3}));
#elif defined(__SSE2__) && RNGI_LANES == 4
    return (uint32_t)_mm_movemask_ps((__m128)a);
#else
    uint32_t signs = 0;
    for (int lane = 0; lane < RNGI_LANES; lane++)
        signs |= a[lane] >> 31 << lane;
    return signs;
#endif
}

/* `value` in each lane where a is odd, and 0 in the others. */
RNG_INLINE rngi_lanes32 rngi_lanes_where_odd(rngi_lanes32 a, uint32_t value)
{
#if defined(RNGI_ISA_avx512)
    return (rngi_lanes32)_mm512_permutevar_ps((__m512)((rngi_lanes64){0} + ((uint64_t)value << 32)),
                                              (__m512i)a);
#elif defined(RNGI_ISA_avx2)
    return (rngi_lanes32)_mm256_permutevar_ps((__m256)((rngi_lanes64){0} + ((uint64_t)value << 32)),
                                              (__m256i)a);
#else
    return -(a & 1) & value;
#endif
}

/* The full products of each lane's low word and `factor`. */
RNG_INLINE rngi_lanes64 rngi_lanes_multiply(rngi_lanes64 a, uint32_t factor)
{
#if defined(RNGI_ISA_avx512)
    return (rngi_lanes64)_mm512_mul_epu32((__m512i)a, _mm512_set1_epi64(factor));
#elif defined(RNGI_ISA_avx2)
    return (rngi_lanes64)_mm256_mul_epu32((__m256i)a, _mm256_set1_epi64x(factor));
#elif defined(RNGI_ISA_neon)
    return (rngi_lanes64)vmull_n_u32(vmovn_u64((uint64x2_t)a), factor);
#elif defined(__SSE2__) && RNGI_LANES == 4
    return (rngi_lanes64)_mm_mul_epu32((__m128i)a, _mm_set1_epi64x(factor));
#else
    return (a & UINT32_MAX) * factor;
#endif
}

/* Stores quad q of `lanes` at out + q stride. */
RNG_INLINE void rngi_lanes_store_quads(uint32_t *out, size_t stride, rngi_lanes64 lanes)
{
    typedef uint64_t quad __attribute__((vector_size(16), aligned(4)));
    RNGI_UNROLL(4)
    for (size_t q = 0; q < RNGI_LANES / 4; q++)
        *(quad *)(out + q * stride) = (quad){lanes[2 * q], lanes[2 * q + 1]};
}

/* Four steps of a sequential engine, one segment per lane: lane l's go to out + l segment. */
RNG_INLINE void rngi_lanes_store_steps(uint32_t *out, size_t segment, const rngi_lanes32 *steps)
{
    const rngi_lanes64 early_low = (rngi_lanes64)RNGI_ZIP32(steps[0], steps[1], 0);
    const rngi_lanes64 early_high = (rngi_lanes64)RNGI_ZIP32(steps[0], steps[1], 1);
    const rngi_lanes64 late_low = (rngi_lanes64)RNGI_ZIP32(steps[2], steps[3], 0);
    const rngi_lanes64 late_high = (rngi_lanes64)RNGI_ZIP32(steps[2], steps[3], 1);
    rngi_lanes_store_quads(out, 4 * segment, RNGI_ZIP64(early_low, late_low, 0));
    rngi_lanes_store_quads(out + segment, 4 * segment, RNGI_ZIP64(early_low, late_low, 1));
    rngi_lanes_store_quads(out + 2 * segment, 4 * segment, RNGI_ZIP64(early_high, late_high, 0));
    rngi_lanes_store_quads(out + 3 * segment, 4 * segment, RNGI_ZIP64(early_high, late_high, 1));
}

#endif
