/* What every header of the layers says of itself. */
#ifndef RNG_COMPAT_LAYER_H
#define RNG_COMPAT_LAYER_H

#include <rng/version.h>

/* Defined only by our headers: 10203 would be rng 1.2.3. */
#define RNG_COMPAT_VERSION (RNG_VERSION_MAJOR * 10000 + RNG_VERSION_MINOR * 100 + RNG_VERSION_PATCH)

/* 1 under the drop-in prefix, where every type is the vendor's. The other include paths keep the
 * types that they were released with. */
#if !defined(RNG_COMPAT_DROPIN)
#define RNG_COMPAT_DROPIN 0
#endif

/* NVRTC and hipRTC have no standard headers, and refuse functions for the host. */
#if defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
#define RNGI_KERNELS_ONLY 1
#endif

#if defined(__cplusplus)
#define RNGI_COMPAT_API extern "C" __attribute__((visibility("default")))
#else
#define RNGI_COMPAT_API __attribute__((visibility("default")))
#endif

#endif
