/* Prepares hipRAND's MTGP32 states for kernels. */
#ifndef RNG_HIPRAND_MTGP32_HOST_H
#define RNG_HIPRAND_MTGP32_HOST_H

#include "hiprand_kernel.h"
#if defined(RNG_HIPRAND_CURAND)
#include <curand_mtgp32_host.h>
#else
#include <rocrand/rocrand_mtgp32_11213.h>
typedef mtgp32_params mtgp32_kernel_params_t;
#endif

static inline hiprandStatus_t hiprandMakeMTGP32Constants(const mtgp32_params_fast_t params[],
                                                         mtgp32_kernel_params_t *out)
{
    return rngi_hiprand_status(
        RNGI_EITHER(rocrand_make_constant, curandMakeMTGP32Constants)(params, out));
}

static inline hiprandStatus_t hiprandMakeMTGP32KernelState(hiprandStateMtgp32_t *states,
                                                           const mtgp32_params_fast_t params[],
                                                           mtgp32_kernel_params_t *constants, int n,
                                                           unsigned long long seed)
{
    (void)constants;
    return rngi_hiprand_status(
        RNGI_EITHER(rocrand_make_state_mtgp32(states, params, n, seed),
                    curandMakeMTGP32KernelState(states, params, constants, n, seed)));
}

#endif
