/* rocRAND's 512 MTGP32 parameter sets: Saito and Matsumoto's data, under the licence in NOTICE. */
#ifndef RNG_ROCRAND_MTGP32_11213_H
#define RNG_ROCRAND_MTGP32_11213_H

#include <rng/compat/rocrand/kernel.h>
#include <rng/tables/rocrand_mtgp32_sets.h>

enum { mtgpdc_params_11213_num = RNGI_MTGP32_SETS };
#if !defined(RNGI_KERNELS_ONLY)
static mtgp32_fast_params mtgp32dc_params_fast_11213[] __attribute__((unused)) =
    RNGI_ROCRAND_MTGP32_SETS;
#endif

#endif
