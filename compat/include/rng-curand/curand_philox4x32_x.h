/* cuRAND's Philox state, and the block function that programs call directly. */
#ifndef RNG_CURAND_PHILOX4X32_X_H
#define RNG_CURAND_PHILOX4X32_X_H

#define RNGI_WANTS_CUDA 1
#include <rng/compat/philox_state.h>

#define PHILOX_W32_0 RNGI_PHILOX_KEY_STEP_0
#define PHILOX_W32_1 RNGI_PHILOX_KEY_STEP_1
#define PHILOX_M4x32_0 RNGI_PHILOX_MULTIPLIER_0
#define PHILOX_M4x32_1 RNGI_PHILOX_MULTIPLIER_1

typedef struct curandStatePhilox4_32_10 : rngi_compat::philox_state<RNGI_CURAND> {
} curandStatePhilox4_32_10_t;

RNG_INLINE uint4 curand_Philox4x32_10(uint4 counter, uint2 key)
{
    return rngi_compat::philox_block(counter, key);
}

/* These move the counter only, by blocks or by subsequences. */
RNG_INLINE void Philox_State_Incr(curandStatePhilox4_32_10_t *s, unsigned long long blocks = 1)
{
    s->rngi_count(0, blocks);
}

RNG_INLINE void Philox_State_Incr_hi(curandStatePhilox4_32_10_t *s, unsigned long long subsequences)
{
    s->rngi_count(subsequences, 0);
}

#endif
