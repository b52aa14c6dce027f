/* What differs between C, C++, CUDA, HIP and OpenCL C, apart from arithmetic. */
#ifndef RNG_COMPILER_H
#define RNG_COMPILER_H

/* Run-time compilers have no standard headers. */
#if defined(__OPENCL_C_VERSION__)
typedef ushort uint16_t;
typedef int int32_t;
typedef uint uint32_t;
typedef long int64_t;
typedef ulong uint64_t;
#elif defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned int uint32_t;
typedef long long int64_t; /* as hipRTC declares them itself */
typedef unsigned long long uint64_t;
#else
#include <stdbool.h>
#include <stdint.h>
#endif

/* An OpenCL device may lack f64. The engines do without it. */
#if defined(__OPENCL_C_VERSION__) && !defined(cl_khr_fp64) && !defined(__opencl_c_fp64)
#define RNGI_NO_F64 1
#endif

/* Which device this pass compiles for. In an OpenMP target region clang defines the host's macros
 * too, and some versions define __CUDA_ARCH__ for either vendor. */
#if defined(__AMDGCN__) && \
    (defined(__HIP_DEVICE_COMPILE__) || (defined(_OPENMP) && !defined(__HIP__)))
#define RNGI_AMD 1
#elif defined(__NVPTX__) && defined(_OPENMP) && !defined(__CUDA__)
#define RNGI_BARE_PTX 1 /* NVIDIA's instructions, without CUDA's intrinsics */
#elif defined(__CUDA_ARCH__)
#define RNGI_NVIDIA 1
#elif !defined(__OPENCL_C_VERSION__)
#define RNGI_CPU 1
#endif

/* Attributes, built-in functions and asm. Clang keeps them when it imitates MSVC. */
#if defined(__GNUC__) || defined(__clang__)
#define RNGI_GNU 1
#endif
#if defined(__GNUC__) && !defined(__clang__) && !defined(__CUDACC__)
#define RNGI_GCC 1
#endif

/* x86's vector built-ins, unless the same text may be compiled for another device too. */
#if defined(RNGI_CPU) && defined(RNGI_GNU) && defined(__SSE2__) && !defined(__CUDACC__) && \
    !defined(__HIP__) && !defined(__SYCL_DEVICE_ONLY__) && !defined(__NVCOMPILER) &&       \
    !(defined(RNGI_GCC) && (defined(_OPENMP) || defined(_OPENACC)))
#define RNGI_SSE2 1
#endif

#if defined(__CUDACC_RTC__)
#define RNGI_ANYWHERE __device__
#elif defined(__CUDACC__)
#define RNGI_ANYWHERE __host__ __device__
#elif defined(__HIP__)
#define RNGI_ANYWHERE __attribute__((host, device))
#else
#define RNGI_ANYWHERE
#endif

/* gcc stops with an error if it must inline into a function whose target attribute names another
 * processor. Such functions belong to files that are built for any x86, so there it may choose. */
#if defined(RNG_FORCE_INLINE)
#define RNGI_FORCES_INLINE RNG_FORCE_INLINE
#elif defined(RNGI_GCC) && (defined(__x86_64__) || defined(__i386__)) && !defined(__FMA__) && \
    !defined(RNGI_OWN_FLAGS)
#define RNGI_FORCES_INLINE 0
#else
#define RNGI_FORCES_INLINE 1
#endif

#if defined(__CUDACC_RTC__) || (defined(__CUDACC__) && !defined(RNGI_GNU))
#define RNGI_FORCED __forceinline__ RNGI_ANYWHERE
#elif defined(RNGI_GNU)
#define RNGI_FORCED inline __attribute__((always_inline)) RNGI_ANYWHERE
#elif defined(_MSC_VER)
#define RNGI_FORCED __forceinline
#else
#define RNGI_FORCED inline
#endif

/* RNG_INLINE functions must melt into their caller's loop, or it would not vectorise; RNGI_MEMBER
 * says the same of a constructor. RNGI_OUTLINE functions are long or rare, and left to the
 * compiler. RNGI_TEMPLATE ones are slow unless their arguments are constants, and only ours call
 * them. */
#if RNGI_FORCES_INLINE
#define RNGI_MEMBER RNGI_FORCED
#else
#define RNGI_MEMBER inline RNGI_ANYWHERE
#endif
#define RNG_INLINE static RNGI_MEMBER
#if defined(__HIP__) && defined(__AMDGCN__) /* a call would move its set-up to scratch memory */
#define RNGI_OUTLINE RNG_INLINE
#else
#define RNGI_OUTLINE static inline RNGI_ANYWHERE
#endif
#define RNGI_TEMPLATE static RNGI_FORCED

#define RNGI_PRAGMA(text) _Pragma(#text)
#if defined(__CUDACC__) && !defined(__CUDA_ARCH__)
#define RNGI_UNROLL(count) /* nvcc and its host compiler share no spelling */
#elif defined(__clang__) || defined(__CUDACC__) || defined(__OPENCL_C_VERSION__)
#define RNGI_UNROLL(count) RNGI_PRAGMA(unroll count)
#elif defined(__GNUC__)
#define RNGI_UNROLL(count) RNGI_PRAGMA(GCC unroll count)
#else
#define RNGI_UNROLL(count)
#endif

/* For a loop of at most 8 turns whose length is known only after inlining. Given a count, clang 15
 * and earlier unroll before they inline, leave it rolled up, and so put a state on the stack. */
#if defined(__clang__) && !defined(__NVCC__)
#define RNGI_UNROLL_ALL _Pragma("clang loop unroll(full)")
#else
#define RNGI_UNROLL_ALL RNGI_UNROLL(8)
#endif

/* These enclose each header that programs include, since its casts must be C's. */
#if defined(__cplusplus) && defined(RNGI_GNU)
#define RNGI_BEGIN_C_STYLE \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"")
#define RNGI_END_C_STYLE _Pragma("GCC diagnostic pop")
#else
#define RNGI_BEGIN_C_STYLE
#define RNGI_END_C_STYLE
#endif

#endif
