/* Integer operations, and the bits of floating-point values. */
#ifndef RNG_MATH_BITS_H
#define RNG_MATH_BITS_H

#include <rng/compiler.h>

#if defined(__OPENCL_C_VERSION__)
#define RNGI_COPY_BITS(to, from, opencl, cuda) ((to) = opencl(from))
#elif defined(RNGI_NVIDIA)
#define RNGI_COPY_BITS(to, from, opencl, cuda) ((to) = cuda(from))
#elif defined(RNGI_GNU)
#define RNGI_COPY_BITS(to, from, opencl, cuda) __builtin_memcpy(&(to), &(from), sizeof(to))
#else
#include <string.h>
#define RNGI_COPY_BITS(to, from, opencl, cuda) memcpy(&(to), &(from), sizeof(to))
#endif

/* A compiler that may assume every real is finite would delete our NaNs, our infinities and the
 * tests for them, even as bits. So those bits pass through rngi_hidden_bits. */
#if defined(RNGI_CPU) && defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#define RNGI_HIDE_BITS(bits) __asm__("" : "+r"(bits))
#define RNGI_IS_CONSTANT(bits) __builtin_constant_p(bits)
#else
#define RNGI_HIDE_BITS(bits) (void)0
#define RNGI_IS_CONSTANT(bits) false
#endif

RNG_INLINE uint64_t rngi_hidden_bits(uint64_t bits)
{
    RNGI_HIDE_BITS(bits);
    return bits;
}

RNG_INLINE uint32_t rngi_bitsf(float x)
{
    uint32_t bits;
    RNGI_COPY_BITS(bits, x, as_uint, __float_as_uint);
    return bits;
}

RNG_INLINE float rngi_from_bitsf(uint32_t bits)
{
    float x;
    RNGI_COPY_BITS(x, bits, as_float, __uint_as_float);
    return x;
}

/* 2^n, not subnormal. Headers have no hexadecimal reals, which strict C++14 cannot read. */
#define RNGI_POW2F(n) rngi_from_bitsf((uint32_t)(127 + (n)) << 23)
#define RNGI_POW2(n) rngi_from_bits((uint64_t)(1023 + (n)) << 52)
/* The significand of an f64, and the bits of two numbers that it is joined to: with 1 it makes a
 * number in [1, 2), and with 2^52 it is an integer added to that. */
#define RNGI_SIGNIFICAND 0x000fffffffffffffU
#define RNGI_BITS_OF_ONE 0x3ff0000000000000U
#define RNGI_BITS_OF_2_TO_52 0x4330000000000000U

#define RNGI_BELOW_ONEF rngi_from_bitsf(0x3f7fffffU)
#define RNGI_BELOW_ONE rngi_from_bits(0x3fefffffffffffffU)

/* One NaN for every device. It stays all ones through each narrowing conversion. */
#define RNGI_NANF rngi_from_bitsf((uint32_t)rngi_hidden_bits(0x7fffffffU))
#define RNGI_NAN rngi_from_bits(rngi_hidden_bits(0x7fffffffffffffffU))
#define RNGI_INFINITYF rngi_from_bitsf((uint32_t)rngi_hidden_bits(0x7f800000U))
#define RNGI_INFINITY rngi_from_bits(rngi_hidden_bits(0x7ff0000000000000U))

/* The bits of a value that may be NaN or infinite. Tests read these, since under fast-math flags a
 * comparison of reals need not see either. */
RNG_INLINE uint32_t rngi_any_bitsf(float x)
{
    const uint32_t bits = rngi_bitsf(x);
    return RNGI_IS_CONSTANT(bits) ? bits : (uint32_t)rngi_hidden_bits(bits);
}

RNG_INLINE bool rngi_is_finitef(float x)
{
    return (int32_t)(rngi_any_bitsf(x) & 0x7fffffffU) < 0x7f800000;
}

RNG_INLINE bool rngi_is_nanf(float x)
{
    return (int32_t)(rngi_any_bitsf(x) & 0x7fffffffU) > 0x7f800000;
}

/* The largest value below a finite x. */
RNG_INLINE float rngi_belowf(float x)
{
    const uint32_t bits = rngi_bitsf(x);
    return rngi_from_bitsf((int32_t)bits > 0 ? bits - 1 : (bits | 0x80000000U) + 1);
}

/* Two words as the 64 bits that a draw takes. */
RNG_INLINE uint64_t rng_join(uint32_t low, uint32_t high)
{
    return (uint64_t)high << 32 | low;
}

/* For 0 < n < 32, and 0 < n < 64. */
RNG_INLINE uint32_t rngi_rotl32(uint32_t x, uint32_t n)
{
    return x << n | x >> (32 - n);
}

RNG_INLINE uint64_t rngi_rotl64(uint64_t x, uint32_t n)
{
    return x << n | x >> (64 - n);
}

#if !defined(RNGI_NO_F64)
RNG_INLINE uint64_t rngi_bits(double x)
{
    uint64_t bits;
    RNGI_COPY_BITS(bits, x, as_ulong, (uint64_t)__double_as_longlong);
    return bits;
}

RNG_INLINE double rngi_from_bits(uint64_t bits)
{
    const int64_t same = (int64_t)bits;
    double x;
    RNGI_COPY_BITS(x, same, as_double, __longlong_as_double);
    return x;
}

RNG_INLINE uint64_t rngi_any_bits(double x)
{
    const uint64_t bits = rngi_bits(x);
    return RNGI_IS_CONSTANT(bits) ? bits : rngi_hidden_bits(bits);
}

RNG_INLINE bool rngi_is_finite(double x)
{
    return (int64_t)(rngi_any_bits(x) & 0x7fffffffffffffffU) < 0x7ff0000000000000;
}

RNG_INLINE bool rngi_is_nan(double x)
{
    return (int64_t)(rngi_any_bits(x) & 0x7fffffffffffffffU) > 0x7ff0000000000000;
}

RNG_INLINE double rngi_below(double x)
{
    const uint64_t bits = rngi_bits(x);
    return rngi_from_bits((int64_t)bits > 0 ? bits - 1 : (bits | 0x8000000000000000U) + 1);
}
#endif

#endif
