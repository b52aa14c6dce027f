/* cuRAND's first states, where they are not rocRAND's. */
#ifndef RNG_COMPAT_CURAND_SEEDING_H
#define RNG_COMPAT_CURAND_SEEDING_H

#include <rng/engines/mrg.h>
#include <rng/engines/xorwow.h>

RNG_INLINE rng_xorwow rngi_curand_xorwow(uint64_t seed)
{
    return rngi_xorwow_start(((uint32_t)seed ^ 0xaad26b49U) * 1099087573U,
                             ((uint32_t)(seed >> 32) ^ 0xf7dcefddU) * 2591861531U);
}

RNG_INLINE void rngi_curand_mrg32k3a(uint32_t *a, uint32_t *b, uint64_t seed)
{
    const rngi_mrg mrg = rngi_mrg32k3a();
    const uint64_t x = seed ? (uint32_t)seed ^ 0x55555555U : 1;
    const uint64_t y = seed ? (uint32_t)(seed >> 32) ^ 0xaaaaaaaaU : 1;
    a[0] = a[2] = rngi_mrg_reduce(mrg.a, 12345 * x);
    a[1] = rngi_mrg_reduce(mrg.a, 12345 * y);
    b[0] = b[2] = rngi_mrg_reduce(mrg.b, 12345 * y);
    b[1] = rngi_mrg_reduce(mrg.b, 12345 * x);
}

#endif
