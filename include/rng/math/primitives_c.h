/* The primitives on CPUs and in OpenCL C. Include primitives.h instead. */
#ifndef RNG_MATH_PRIMITIVES_C_H
#define RNG_MATH_PRIMITIVES_C_H

#include <rng/math/bits.h>

/* Nothing holds a CPU compiler under these flags; CUDA and HIP kernels keep their bits. Defining
 * RNG_ALLOW_INEXACT_CPU accepts that, and silences the warning. */
#if !defined(RNG_ALLOW_INEXACT_CPU) &&                                                          \
    (defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || \
     defined(__NO_SIGNED_ZEROS__) || defined(__FAST_RELAXED_MATH__) ||                          \
     (defined(__FLT_EVAL_METHOD__) && __FLT_EVAL_METHOD__ == 2))
#pragma GCC warning "rng: fast-math or x87 changes reals drawn on the CPU (RNG_ALLOW_INEXACT_CPU)"
#endif

#if defined(RNGI_NO_F64)
#error "rng: distributions need cl_khr_fp64; without it, include <rng/engines/generic.h> alone"
#endif

#if defined(__OPENCL_C_VERSION__)
#define RNGI_BUILTIN(opencl, c) opencl
#else
#define RNGI_BUILTIN(opencl, c) __builtin_##c
#endif

RNG_INLINE float rngi_fmaf(float a, float b, float c)
{
    return RNGI_BUILTIN(fma, fmaf)(a, b, c);
}

RNG_INLINE double rngi_fma(double a, double b, double c)
{
    return RNGI_BUILTIN(fma, fma)(a, b, c);
}

RNG_INLINE float rngi_addf(float a, float b)
{
    return a + b;
}

RNG_INLINE double rngi_add(double a, double b)
{
    return a + b;
}

RNG_INLINE double rngi_div(double a, double b)
{
    return a / b;
}

/* For finite x >= 2^-96 only, which spares GPUs their special cases. */
RNG_INLINE float rngi_sqrtf(float x)
{
#if defined(__OPENCL_C_VERSION__)
    /* Its f32 root may be 3 ulp off, but its f64 root is correctly rounded, and so is this. The
     * volatile stops a compiler from narrowing the one to the other. */
    const volatile double wide = x;
    return (float)sqrt(wide);
#else
    return __builtin_sqrtf(x);
#endif
}

RNG_INLINE double rngi_sqrt(double x)
{
    return RNGI_BUILTIN(sqrt, sqrt)(x);
}

/* Devices differ on NaNs, and on zeros of opposite sign. */
RNG_INLINE float rngi_minf(float a, float b)
{
    return a < b ? a : b;
}

RNG_INLINE float rngi_narrow(double x)
{
    return (float)x;
}

RNG_INLINE double rngi_widen(float x)
{
    return (double)x;
}

#endif
