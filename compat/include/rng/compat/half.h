/* `half` and `hipStream_t`, for the rocRAND and hipRAND headers. Every `half` here is passed in an
 * integer register, as the toolkits' own are, so one library serves them all. */
#ifndef RNG_COMPAT_HALF_H
#define RNG_COMPAT_HALF_H

#include <rng/compat/toolkit.h>

#if !defined(RNGI_KERNELS_ONLY)

/* On NVIDIA, HIP's streams are CUDA's. */
#if !defined(RNGI_HAS_HIP) && defined(__CUDACC__)
typedef struct CUstream_st *hipStream_t;
#elif !defined(RNGI_HAS_HIP)
typedef struct ihipStream_t *hipStream_t;
#endif

/* Each library has these, for programs whose `half` cannot convert itself. */
RNGI_COMPAT_API unsigned short rngi_compat_round_half(float value);
RNGI_COMPAT_API float rngi_compat_widen_half(unsigned short bits);

#if defined(RNGI_HAS_HIP) && defined(__cplusplus)
#include <hip/hip_fp16.h>
typedef __half half;

#elif defined(__cplusplus) && !defined(RNG_COMPAT_NO_TOOLKIT) &&                    \
    (defined(__CUDACC__) || (defined(__CUDA_FP16_H__) && !defined(CUDA_NO_HALF)) || \
     (RNG_COMPAT_DROPIN && __has_include(<cuda_fp16.h>)))
#include <cuda_fp16.h>
typedef __half half;

#elif (RNG_COMPAT_DROPIN && defined(__cplusplus)) || defined(RNGI_LIBRARY)
typedef struct __half { // NOLINT(*-reserved-identifier,cert-dcl*)
    unsigned short x;
#if defined(__cplusplus)
    __half() = default;
    __half(float value) : x(rngi_compat_round_half(value)) {}
    operator float() const
    {
        return rngi_compat_widen_half(x);
    }
#endif
} __half, half; // NOLINT(*-reserved-identifier,cert-dcl*)

#else
#include <rng/compat/half_bits.h>
#endif

typedef half rngi_half; /* for declarations: half_bits.h may later give `half` another meaning */

/* Declares a call that takes halves. `label` may give it another symbol. */
#if !defined(RNGI_HALF_CALL)
#define RNGI_HALF_CALL(Status, Generator, name, label, parameters) \
    RNGI_COMPAT_API Status name parameters label
#endif

#endif

#endif
