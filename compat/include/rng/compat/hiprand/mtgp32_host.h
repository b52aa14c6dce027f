/* Prepares hipRAND's MTGP32 states for kernels. */
#ifndef RNG_HIPRAND_MTGP32_HOST_H
#define RNG_HIPRAND_MTGP32_HOST_H

#include <rng/compat/hiprand/kernel.h>
#if defined(RNG_HIPRAND_CURAND)
#include <rng/compat/curand/mtgp32_sets.h>
#else
#include <rng/compat/rocrand/mtgp32_sets.h>
#endif

#if !defined(RNGI_KERNELS_ONLY)

static inline hiprandStatus_t rngi_hiprand_uploaded(rngi_compat::upload_result result)
{
    return result == rngi_compat::UPLOADED ? HIPRAND_STATUS_SUCCESS
           : result == rngi_compat::BAD_ARGUMENT
               ? HIPRAND_STATUS_OUT_OF_RANGE
               : RNGI_EITHER(HIPRAND_STATUS_ALLOCATION_FAILED,
                             HIPRAND_STATUS_INITIALIZATION_FAILED);
}

static inline hiprandStatus_t hiprandMakeMTGP32Constants(const mtgp32_params_fast_t params[],
                                                         mtgp32_kernel_params_t *out)
{
    return rngi_hiprand_uploaded(rngi_compat::upload_table(params, out));
}

static inline hiprandStatus_t hiprandMakeMTGP32KernelState(hiprandStateMtgp32_t *states,
                                                           const mtgp32_params_fast_t params[],
                                                           mtgp32_kernel_params_t *constants, int n,
                                                           unsigned long long seed)
{
    return rngi_hiprand_uploaded(rngi_compat::upload_states(states, params, constants, n, seed));
}

#endif

#endif
