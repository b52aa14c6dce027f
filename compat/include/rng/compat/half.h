/* `half` and `hipStream_t`, for the rocRAND and hipRAND headers: the toolkit's where the compiler
 * has them. Elsewhere a half is its bits. */
#ifndef RNG_COMPAT_HALF_H
#define RNG_COMPAT_HALF_H

#include <rng/compat/toolkit.h>

#if !defined(__CUDACC_RTC__) && !defined(__HIPCC_RTC__)

#if defined(RNGI_HAS_HIP) && defined(__cplusplus)
#include <hip/hip_fp16.h>
typedef __half half;
#elif defined(__CUDACC__) && !defined(RNG_COMPAT_NO_TOOLKIT)
#include <cuda_fp16.h>
#else
typedef unsigned short half;
#endif

/* On NVIDIA, HIP's streams are CUDA's. */
#if !defined(RNGI_HAS_HIP) && defined(__CUDACC__)
typedef struct CUstream_st *hipStream_t;
#elif !defined(RNGI_HAS_HIP)
typedef struct ihipStream_t *hipStream_t;
#endif

static inline unsigned short rngi_bits_of_half(half value)
{
    unsigned short bits;
    memcpy(&bits, (const void *)&value, sizeof bits);
    return bits;
}

#endif

#endif
