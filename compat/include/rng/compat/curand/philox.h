/* cuRAND's Philox state, and the block function that programs call directly. */
#ifndef RNG_CURAND_PHILOX4X32_X_H
#define RNG_CURAND_PHILOX4X32_X_H

#include <rng/compat/curand/philox_state.h>

#define PHILOX_W32_0 RNGI_PHILOX_KEY_STEP_0
#define PHILOX_W32_1 RNGI_PHILOX_KEY_STEP_1
#define PHILOX_M4x32_0 RNGI_PHILOX_MULTIPLIER_0
#define PHILOX_M4x32_1 RNGI_PHILOX_MULTIPLIER_1

typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

RNG_INLINE uint4 curand_Philox4x32_10(uint4 counter, uint2 key)
{
    return rngi_compat::philox_block(counter, key);
}

RNG_INLINE uint4 _philox4x32round(uint4 counter, uint2 key) // NOLINT(*-reserved-*,cert-dcl*)
{
    const rng_u32x4 mixed =
        rngi_philox_round({key.x, key.y}, {counter.x, counter.y, counter.z, counter.w});
    return {mixed.x, mixed.y, mixed.z, mixed.w};
}

#if RNG_COMPAT_DROPIN /* elsewhere, a program may have this name from Random123 */
RNG_INLINE unsigned int mulhilo32(unsigned int a, unsigned int b, unsigned int *high)
{
    const rng_u32x2 product = rngi_philox_multiply(a, b);
    *high = product.y;
    return product.x;
}
#endif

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
