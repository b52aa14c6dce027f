/* cuRAND's Philox state, which programs may include without the others. */
#ifndef RNG_COMPAT_CURAND_PHILOX_STATE_H
#define RNG_COMPAT_CURAND_PHILOX_STATE_H

#define RNGI_WANTS_CUDA 1
#include <rng/compat/philox_state.h>

struct curandStatePhilox4_32_10 : rngi_compat::bases::philox_state<RNGI_CURAND> {
};

#endif
