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

#if defined(__CUDA_ARCH__)
#define RNGI_NVIDIA 1
#elif defined(__HIP_DEVICE_COMPILE__) && defined(__AMDGCN__)
#define RNGI_AMD 1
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

/* RNG_INLINE functions must melt into their caller's loop, or it would not vectorise.
 * RNGI_OUTLINE functions are long or rare, and left to the compiler. */
#if defined(__CUDACC_RTC__)
#define RNG_INLINE static __forceinline__ RNGI_ANYWHERE
#else
#define RNG_INLINE static inline __attribute__((always_inline)) RNGI_ANYWHERE
#endif
#define RNGI_OUTLINE static inline RNGI_ANYWHERE

#define RNGI_PRAGMA(text) _Pragma(#text)
#if defined(__CUDACC__) && !defined(__CUDA_ARCH__)
#define RNGI_UNROLL(count) /* nvcc and its host compiler share no spelling */
#elif defined(__clang__) || defined(__CUDACC__) || defined(__OPENCL_C_VERSION__)
#define RNGI_UNROLL(count) RNGI_PRAGMA(unroll count)
#else
#define RNGI_UNROLL(count) RNGI_PRAGMA(GCC unroll count)
#endif

/* For a loop of at most 8 turns whose length is known only after inlining. Given a count, clang 15
 * and earlier unroll before they inline, leave it rolled up, and so put a state on the stack. */
#if defined(__clang__) && !defined(__NVCC__)
#define RNGI_UNROLL_ALL _Pragma("clang loop unroll(full)")
#else
#define RNGI_UNROLL_ALL RNGI_UNROLL(8)
#endif

#endif
