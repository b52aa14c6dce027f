/* The primitives on CPUs and in OpenCL C. Include primitives.h instead. */
#ifndef RNG_MATH_PRIMITIVES_C_H
#define RNG_MATH_PRIMITIVES_C_H

#include <rng/math/bits.h>

#if defined(RNGI_NO_F64)
#error "rng: distributions need cl_khr_fp64; without it, include <rng/engines/generic.h> alone"
#endif

#include <rng/math/flags.h>

#if defined(__OPENCL_C_VERSION__)
#define RNGI_BUILTIN(opencl, c) opencl
#elif defined(RNGI_GNU)
#define RNGI_BUILTIN(opencl, c) __builtin_##c
#else
#include <math.h>
#define RNGI_BUILTIN(opencl, c) c
#endif

/* A plain root may set errno, and then a loop of it does not vectorise. Newer clang's does so under
 * RNGI_AS_WRITTEN whatever the flags. Each compiler has its own way to a root that does not. */
#if defined(RNGI_PRAGMA_IS_ENOUGH)
#if __has_builtin(__builtin_elementwise_sqrt)
#define RNGI_ROOT(name, x) __builtin_elementwise_sqrt(x)
#elif defined(RNGI_SSE2) && !defined(__NO_MATH_ERRNO__)
#define RNGI_ROOT(name, x) rngi_quiet_##name(x)
RNG_INLINE double rngi_quiet_sqrt(double x)
{
    RNGI_AS_WRITTEN
    const double __attribute__((vector_size(16))) lanes = {x};
    return __builtin_ia32_sqrtsd(lanes)[0];
}

RNG_INLINE float rngi_quiet_sqrtf(float x)
{
    RNGI_AS_WRITTEN
    const float __attribute__((vector_size(16))) lanes = {x};
    return __builtin_ia32_sqrtss(lanes)[0];
}
#endif
#elif defined(RNGI_GCC) && !defined(__NO_MATH_ERRNO__)
/* gcc believes a pointer's attribute, but warns if the cast is in the call itself. */
#define RNGI_ROOT(name, x) rngi_quiet_##name((rngi_const_##name)__builtin_##name, x)
typedef double (*rngi_const_sqrt)(double) __attribute__((const));
typedef float (*rngi_const_sqrtf)(float) __attribute__((const));

RNG_INLINE double rngi_quiet_sqrt(rngi_const_sqrt root, double x)
{
    return root(x);
}

RNG_INLINE float rngi_quiet_sqrtf(rngi_const_sqrtf root, float x)
{
    return root(x);
}
#endif
#if !defined(RNGI_ROOT)
#define RNGI_ROOT(name, x) RNGI_BUILTIN(sqrt, name)(x)
#endif

/* gcc announces no flag that a function's optimize attribute sets. This holds its sums at least. */
#if defined(RNGI_GCC) && __GNUC__ >= 12 && !defined(RNGI_OWN_FLAGS)
#define RNGI_SUM(a, b) __builtin_assoc_barrier((a) + (b))
#else
#define RNGI_SUM(a, b) ((a) + (b))
#endif

/* gcc never rewrites an fma, and without barriers its loops still vectorise. */
#if defined(RNGI_GCC)
#define RNGI_FMA(real, function, hidden, a, b, c) function(a, b, c)
#else
#define RNGI_FMA(real, function, hidden, a, b, c) \
    hidden(RNGI_CALL_AS_WRITTEN(real, function(hidden(a), hidden(b), hidden(c))))
#endif

RNG_INLINE float rngi_fmaf(float a, float b, float c)
{
    RNGI_AS_WRITTEN
    return RNGI_FMA(float, RNGI_BUILTIN(fma, fmaf), rngi_hiddenf, a, b, c);
}

RNG_INLINE double rngi_fma(double a, double b, double c)
{
    RNGI_AS_WRITTEN
    return RNGI_FMA(double, RNGI_BUILTIN(fma, fma), rngi_hidden, a, b, c);
}

RNG_INLINE float rngi_addf(float a, float b)
{
    RNGI_AS_WRITTEN
    return rngi_hiddenf(RNGI_SUM(rngi_hiddenf(a), rngi_hiddenf(b)));
}

RNG_INLINE double rngi_add(double a, double b)
{
    RNGI_AS_WRITTEN
#if defined(RNGI_X87)
    return rngi_fma(a, 1.0, b); /* which rounds once */
#else
    return rngi_hidden(RNGI_SUM(rngi_hidden(a), rngi_hidden(b)));
#endif
}

/* On aarch64, flags such as -mlow-precision-div turn even a hidden operation into an estimate. */
RNG_INLINE double rngi_div(double a, double b)
{
    RNGI_AS_WRITTEN
#if defined(RNGI_BARRIERS) && defined(RNGI_CPU) && defined(__aarch64__)
    __asm__("fdiv %d0, %d1, %d2" : "=w"(a) : "w"(a), "w"(b));
    return a;
#else
    RNGI_HIDE_WITH(double, b, a);
    return rngi_hidden(rngi_hidden(a) / b);
#endif
}

RNG_INLINE double rngi_sqrt(double x)
{
    RNGI_AS_WRITTEN
#if defined(RNGI_BARRIERS) && defined(RNGI_CPU) && defined(__aarch64__)
    __asm__("fsqrt %d0, %d1" : "=w"(x) : "w"(x));
    return x;
#else
    return rngi_hidden(RNGI_CALL_AS_WRITTEN(double, RNGI_ROOT(sqrt, rngi_hidden(x))));
#endif
}

RNG_INLINE float rngi_narrow(double x)
{
    RNGI_AS_WRITTEN
    return rngi_hiddenf((float)rngi_hidden(x));
}

RNG_INLINE double rngi_widen(float x)
{
    RNGI_AS_WRITTEN
    return (double)rngi_hiddenf(x);
}

/* For finite x >= 2^-96 only, which spares GPUs their special cases. The f32 root of OpenCL or of
 * fast-math may be an estimate, but the f64 root is correctly rounded, and so is that narrowed. */
RNG_INLINE float rngi_sqrtf(float x)
{
    RNGI_AS_WRITTEN
#if defined(__OPENCL_C_VERSION__)
    const volatile double wide = x; /* or a compiler would narrow the one root to the other */
    return rngi_narrow(rngi_sqrt(wide));
#elif defined(RNGI_BARRIERS)
    return rngi_narrow(rngi_sqrt(rngi_widen(x)));
#else
    return RNGI_CALL_AS_WRITTEN(float, RNGI_ROOT(sqrtf, x));
#endif
}

/* Devices differ on NaNs, and on zeros of opposite sign. */
RNG_INLINE float rngi_minf(float a, float b)
{
    RNGI_AS_WRITTEN
    if (rngi_hiddenf(a) < b) /* not ?:, which clang exempts from the pragma */
        return a;
    return b;
}

#endif
