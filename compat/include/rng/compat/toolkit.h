/* Programs expect a vendor's header to bring in its GPU runtime and vector types. This includes the
 * runtime of the compiler at work, or else one that is on the include path, or else defines the
 * vector types itself. RNG_COMPAT_NO_TOOLKIT forces the last. */
#ifndef RNG_COMPAT_TOOLKIT_H
#define RNG_COMPAT_TOOLKIT_H

#include <rng/compat/layer.h>

#if !defined(RNGI_KERNELS_ONLY)
#include <stddef.h>
#include <string.h>
#endif

/* RNGI_RUNTIME spells a call of the runtime that the program is sure to link. */
#if defined(RNGI_KERNELS_ONLY) /* the compiler has the vector types built in */
#elif defined(RNG_COMPAT_NO_TOOLKIT)
#define RNGI_OWN_VECTORS 1
#elif defined(__HIP__) || defined(__HIP_PLATFORM_AMD__) || defined(__HIP_PLATFORM_NVIDIA__) || \
    defined(__HIP_PLATFORM_HCC__)
#include <hip/hip_runtime.h>
#define RNGI_HAS_HIP 1
#define RNGI_RUNTIME(name) hip##name
#elif defined(__CUDACC__) || defined(CUDART_VERSION) || \
    (RNG_COMPAT_DROPIN && defined(RNGI_WANTS_CUDA) && __has_include(<cuda_runtime.h>))
#include <cuda_runtime.h>
#define RNGI_HAS_CUDA 1
#define RNGI_RUNTIME(name) cuda##name
#elif defined(RNGI_WANTS_CUDA) && __has_include(<cuda_runtime.h>)
#include <cuda_runtime.h>
#define RNGI_HAS_CUDA 1
#elif __has_include(<vector_types.h>)
#include <vector_types.h>
#else
#define RNGI_OWN_VECTORS 1
#endif

#if defined(RNGI_OWN_VECTORS)
#define RNGI_VECTORS(name, type)                                      \
    typedef struct __attribute__((aligned(2 * sizeof(type)))) name##2 \
    {                                                                 \
        type x, y;                                                    \
    }                                                                 \
    name##2;                                                          \
    typedef struct __attribute__((aligned(16))) name##4               \
    {                                                                 \
        type x, y, z, w;                                              \
    }                                                                 \
    name##4;
RNGI_VECTORS(uint, unsigned int)
RNGI_VECTORS(ulonglong, unsigned long long)
RNGI_VECTORS(float, float)
RNGI_VECTORS(double, double)
#endif

/* CUDA 13 deprecates these two, though cuRAND still returns the first. */
#if defined(__NV_SILENCE_DEPRECATION_BEGIN)
#define RNGI_OLD_VECTORS_BEGIN __NV_SILENCE_DEPRECATION_BEGIN
#define RNGI_OLD_VECTORS_END __NV_SILENCE_DEPRECATION_END
#else
#define RNGI_OLD_VECTORS_BEGIN
#define RNGI_OLD_VECTORS_END
#endif
RNGI_OLD_VECTORS_BEGIN
typedef double4 rngi_double4;
typedef ulonglong4 rngi_ulonglong4;
RNGI_OLD_VECTORS_END

#endif
