/* Prepares MTGP32 states for kernels: in GPU memory, or in host memory if the program uses no GPU
 * runtime. */
#ifndef RNG_CURAND_MTGP32_HOST_H
#define RNG_CURAND_MTGP32_HOST_H

#include "curand_kernel.h"
#include "curand_mtgp32dc_p_11213.h"

static inline curandStatus_t curandMakeMTGP32Constants(const mtgp32_params_fast_t params[],
                                                       mtgp32_kernel_params_t *out)
{
    if (!params || !out)
        return CURAND_STATUS_OUT_OF_RANGE;
    mtgp32_kernel_params_t all;
    for (int i = 0; i < CURAND_NUM_MTGP32_PARAMS; i++)
        all.rngi_sets[i] = rngi_mtgp32_compact(params + i);
    return rngi_compat::upload(out, &all, sizeof all) ? CURAND_STATUS_SUCCESS
                                                      : CURAND_STATUS_INITIALIZATION_FAILED;
}

static inline curandStatus_t curandMakeMTGP32KernelState(curandStateMtgp32_t *states,
                                                         const mtgp32_params_fast_t params[],
                                                         mtgp32_kernel_params_t *constants, int n,
                                                         unsigned long long seed)
{
    if (!states || !params || n < 0 || n > CURAND_NUM_MTGP32_PARAMS)
        return CURAND_STATUS_OUT_OF_RANGE;
    for (int i = 0; i < n; i++) {
        curandStateMtgp32_t state = {{0}, 0, i, constants};
        const rngi_mtgp32_params set = rngi_mtgp32_compact(params + i);
        rngi_vendor_mtgp32_seed(&set, state.s, seed, (uint32_t)i);
        if (!rngi_compat::upload(states + i, &state, sizeof state))
            return CURAND_STATUS_INITIALIZATION_FAILED;
    }
    return CURAND_STATUS_SUCCESS;
}

#endif
