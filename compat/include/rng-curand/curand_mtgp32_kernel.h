/* cuRAND's MTGP32 state. A block of at most 256 threads shares one, and draws from it together. */
#ifndef RNG_CURAND_MTGP32_KERNEL_H
#define RNG_CURAND_MTGP32_KERNEL_H

#include "curand.h"
#include <rng/compat/mtgp32_state.h>

#define CURAND_NUM_MTGP32_PARAMS 200

typedef struct mtgp32_kernel_params {
    rngi_mtgp32_params rngi_sets[CURAND_NUM_MTGP32_PARAMS];
} mtgp32_kernel_params_t;

typedef struct curandStateMtgp32 {
    unsigned int s[rngi_compat::MTGP32_RING];
    int offset, pIdx;
    mtgp32_kernel_params_t *k;

    static constexpr rngi_dialect rngi_kind = RNGI_CURAND;
    RNGI_ANYWHERE uint32_t rngi_next()
    {
        return rngi_compat::mtgp32_next(k->rngi_sets + pIdx, s, &offset);
    }
} curandStateMtgp32_t;

#endif
