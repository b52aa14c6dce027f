/* The primitives on NVIDIA GPUs. Include primitives.h instead.
 * Float operations are PTX, because intrinsics flush subnormals under --use_fast_math. */
#ifndef RNG_MATH_PRIMITIVES_NVIDIA_H
#define RNG_MATH_PRIMITIVES_NVIDIA_H

#include <rng/math/bits.h>

RNG_INLINE float rngi_fmaf(float a, float b, float c)
{
    float result;
    asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(result) : "f"(a), "f"(b), "f"(c));
    return result;
}

RNG_INLINE double rngi_fma(double a, double b, double c)
{
    return __fma_rn(a, b, c);
}

RNG_INLINE float rngi_addf(float a, float b)
{
    float result;
    asm("add.rn.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
    return result;
}

RNG_INLINE double rngi_add(double a, double b)
{
    return __dadd_rn(a, b);
}

RNG_INLINE double rngi_div(double a, double b)
{
    return __ddiv_rn(a, b);
}

/* For finite x >= 2^-96. One Newton step on the hardware's estimate rounds correctly (Markstein
 * 1990); scripts/gpu-check tries every input. */
RNG_INLINE float rngi_sqrtf(float x)
{
    float inverse;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(inverse) : "f"(x));
    const float root = __fmul_rn(x, inverse);
    return __fmaf_rn(__fmaf_rn(-root, root, x), __fmul_rn(0.5F, inverse), root);
}

RNG_INLINE double rngi_sqrt(double x)
{
    return __dsqrt_rn(x);
}

RNG_INLINE float rngi_minf(float a, float b)
{
    float result;
    asm("min.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
    return result;
}

RNG_INLINE float rngi_narrow(double x)
{
    float result;
    asm("cvt.rn.f32.f64 %0, %1;" : "=f"(result) : "d"(x));
    return result;
}

RNG_INLINE double rngi_widen(float x)
{
    double result;
    asm("cvt.f64.f32 %0, %1;" : "=d"(result) : "f"(x));
    return result;
}

#endif
