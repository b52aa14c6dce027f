/* Prepares MTGP32 states for kernels: in GPU memory, or in host memory if the program uses no GPU
 * runtime. */
#ifndef RNG_CURAND_MTGP32_HOST_H
#define RNG_CURAND_MTGP32_HOST_H

#include <rng/compat/curand/kernel.h>
#include <rng/compat/curand/mtgp32_sets.h>

#if !defined(RNGI_KERNELS_ONLY)

static inline curandStatus_t rngi_curand_uploaded(rngi_compat::upload_result result)
{
    return result == rngi_compat::UPLOADED       ? CURAND_STATUS_SUCCESS
           : result == rngi_compat::BAD_ARGUMENT ? CURAND_STATUS_OUT_OF_RANGE
                                                 : CURAND_STATUS_INITIALIZATION_FAILED;
}

static inline curandStatus_t curandMakeMTGP32Constants(const mtgp32_params_fast_t params[],
                                                       mtgp32_kernel_params_t *out)
{
    return rngi_curand_uploaded(rngi_compat::upload_table(params, out));
}

static inline curandStatus_t curandMakeMTGP32KernelState(curandStateMtgp32_t *states,
                                                         const mtgp32_params_fast_t params[],
                                                         mtgp32_kernel_params_t *constants, int n,
                                                         unsigned long long seed)
{
    return rngi_curand_uploaded(rngi_compat::upload_states(states, params, constants, n, seed));
}

#if RNG_COMPAT_DROPIN /* elsewhere, a program may have this name from MTGP's authors */
static inline void mtgp32_init_state(unsigned int ring[], const mtgp32_params_fast_t *params,
                                     unsigned int seed)
{
    const rngi_mtgp32_params set = rngi_mtgp32_compact(params);
    rngi_mtgp32_seed(&set, ring, seed);
}
#endif

#endif

#endif
