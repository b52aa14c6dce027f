/* cuRAND's 200 MTGP32 parameter sets: Saito and Matsumoto's data, under the licence in NOTICE. */
#ifndef RNG_CURAND_MTGP32DC_P_11213_H
#define RNG_CURAND_MTGP32DC_P_11213_H

#include <rng/compat/layer.h>
#include <rng/compat/mtgp32_params.h>
#include <rng/tables/curand_mtgp32_sets.h>

enum { mtgpdc_params_11213_num = 200 };
#if !defined(RNGI_KERNELS_ONLY)
static mtgp32_params_fast_t mtgp32dc_params_fast_11213[] __attribute__((unused)) =
    RNGI_CURAND_MTGP32_SETS;
#endif

#endif
