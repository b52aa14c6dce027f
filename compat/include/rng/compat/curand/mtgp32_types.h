/* <curand_mtgp32.h>, the one kernel header of cuRAND's that is also C. */
#ifndef RNG_COMPAT_CURAND_MTGP32_TYPES_H
#define RNG_COMPAT_CURAND_MTGP32_TYPES_H

#if defined(__cplusplus)
#include <rng/compat/curand/kernel.h>
#else
#include <rng/compat/curand/constants.h>
#include <rng/compat/mtgp32_params.h>

#if RNG_COMPAT_DROPIN
struct mtgp32_kernel_params {
    RNGI_MTGP32_TABLE_FIELDS(CURAND_NUM_MTGP32_PARAMS);
};
#endif
typedef struct mtgp32_kernel_params mtgp32_kernel_params_t;

typedef struct curandStateMtgp32 {
    unsigned int s[1024];
    int offset, pIdx;
    mtgp32_kernel_params_t *k;
} curandStateMtgp32_t;
#endif

#endif
