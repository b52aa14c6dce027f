/* All floating-point arithmetic that reaches a value: IEEE operations, each rounded once, in forms
 * that compilers cannot fuse, reorder or approximate. Other headers use no + - * / on reals.
 * As in libm, a name that ends in f is for float. */
#ifndef RNG_MATH_PRIMITIVES_H
#define RNG_MATH_PRIMITIVES_H

#include <rng/math/bits.h>

#if defined(RNGI_NVIDIA) || defined(RNGI_BARE_PTX)
#include <rng/math/primitives_nvidia.h>
#elif defined(RNGI_AMD)
#include <rng/math/primitives_amd.h>
#else
#include <rng/math/primitives_c.h>
#endif
#include <rng/math/flags.h>

/* A bare product could fuse into a later addition, the caller's too. This one cannot, costs the
 * same, and differs only in giving +0 for -0. */
RNG_INLINE float rngi_mulf(float a, float b)
{
    return rngi_fmaf(a, b, 0.0F);
}

RNG_INLINE double rngi_mul(double a, double b)
{
    return rngi_fma(a, b, 0.0);
}

RNG_INLINE float rngi_subf(float a, float b)
{
#if defined(RNGI_NVIDIA) || defined(RNGI_BARE_PTX)
    return rngi_fmaf(b, -1.0F, a); /* under --use_fast_math, -b flushes subnormals */
#else
    return rngi_addf(a, -b);
#endif
}

RNG_INLINE double rngi_sub(double a, double b)
{
    return rngi_add(a, -b);
}

/* Rounding twice is harmless here, because 53 >= 2 * 24 + 2 (Figueroa 1995). */
RNG_INLINE float rngi_divf(float a, float b)
{
    return rngi_narrow(rngi_div(rngi_widen(a), rngi_widen(b)));
}

/* RNGI_COEFFICIENTS declares an array for rngi_horner. No NVIDIA instruction holds a whole double,
 * and nvcc would build each from two moves at every use; the asm keeps it in the constant bank. */
#if defined(RNGI_NVIDIA)
#define RNGI_COEFFICIENTS static const __constant__ double
#else
#define RNGI_COEFFICIENTS const double
#endif

RNG_INLINE double rngi_coefficient(const double *address)
{
#if defined(RNGI_NVIDIA)
    double c;
    asm("ld.const.f64 %0, [%1];" : "=d"(c) : "l"(__cvta_generic_to_constant(address)));
    return c;
#else
    return *address;
#endif
}

/* A polynomial of at most 8 terms, the highest power first. */
RNG_INLINE double rngi_horner(const double *coefficients, int terms, double x)
{
    double sum = rngi_coefficient(coefficients);
    RNGI_UNROLL_ALL
    for (int i = 1; i < terms; i++)
        sum = rngi_fma(sum, x, rngi_coefficient(coefficients + i));
    return sum;
}

/* n times `unit`, for n < 2^24 and a unit of 2^-24 or 2^-23. */
RNG_INLINE float rngi_from_u24f(uint32_t n, float unit)
{
#if defined(RNGI_NVIDIA)
    /* Read as a float, n is n 2^-149, and these products take subnormals at full speed. */
    return rngi_mulf(rngi_from_bitsf(n), rngi_from_bitsf(rngi_bitsf(unit) + (149U << 23)));
#else
    return rngi_mulf((float)(int32_t)n, unit);
#endif
}

/* The lesser of a positive number and a positive constant. If it compared reals, gcc would fold all
 * that follows from the constant, and then choose between two results with a branch or a blend. */
RNG_INLINE float rngi_at_mostf(float x, float limit)
{
#if defined(RNGI_CPU)
    const uint32_t bits = rngi_bitsf(x), most = rngi_bitsf(limit);
    return rngi_from_bitsf(bits < most ? bits : most);
#else
    return rngi_minf(x, limit);
#endif
}

RNG_INLINE double rngi_at_most(double x, double limit)
{
#if defined(RNGI_CPU)
    const int64_t bits = (int64_t)rngi_bits(x), most = (int64_t)rngi_bits(limit);
    const int64_t lesser = bits < most ? bits : most;
    return rngi_from_bits((uint64_t)lesser);
#else
    return x < limit ? x : limit;
#endif
}

/* x rounded to nearest. */
RNG_INLINE double rngi_from_u64(uint64_t x)
{
#if defined(__x86_64__) && !defined(__AVX512DQ__) && defined(RNGI_CPU)
    /* AVX2 has no such conversion. Each half goes exactly into a significand; one sum rounds. */
    const double high = rngi_from_bits(x >> 32 | 0x4530000000000000U);
    const double low = rngi_from_bits((x & 0xffffffffU) | RNGI_BITS_OF_2_TO_52);
    return rngi_add(rngi_sub(high, rngi_from_bits(0x4530000000100000U) /* 2^84 + 2^52 */), low);
#else
    return (double)x;
#endif
}

#endif
