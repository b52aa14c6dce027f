/* rocRAND 3.2's device interface, for HIP, CUDA and plain C++11. See docs/porting.md.
 * Nothing here needs a library. */
#ifndef RNG_ROCRAND_KERNEL_H
#define RNG_ROCRAND_KERNEL_H

#include <rng/compat/rocrand/host.h>

#include <rng/compat/log_normal.h>
#include <rng/compat/poisson.h>
#include <rng/compat/rocrand/device.h>
#include <rng/compat/skips.h>

/* Programs put this before functions of their own. */
#if RNG_COMPAT_DROPIN && !defined(FQUALIFIERS)
#define FQUALIFIERS RNGI_VENDOR_QUALIFIERS
#endif

RNGI_KNOWN_STATE(rocrand_state_xorwow)
RNGI_KNOWN_STATE(rocrand_state_mrg32k3a)
RNGI_KNOWN_STATE(rocrand_state_mrg31k3p)
RNGI_KNOWN_STATE(rocrand_state_philox4x32_10)
RNGI_KNOWN_STATE(rocrand_state_lfsr113)
RNGI_KNOWN_STATE(rocrand_state_threefry2x32_20)
RNGI_KNOWN_STATE(rocrand_state_threefry2x64_20)
RNGI_KNOWN_STATE(rocrand_state_threefry4x32_20)
RNGI_KNOWN_STATE(rocrand_state_threefry4x64_20)
RNGI_KNOWN_STATE(rocrand_state_mtgp32)
RNGI_KNOWN_STATE(rocrand_state_sobol32)
RNGI_KNOWN_STATE(rocrand_state_scrambled_sobol32)
RNGI_KNOWN_STATE(rocrand_state_sobol64)
RNGI_KNOWN_STATE(rocrand_state_scrambled_sobol64)

RNG_INLINE void rocrand_init(uint4 seed, unsigned int subsequence, unsigned long long offset,
                             rocrand_state_lfsr113 *s)
{
    s->seed(seed, subsequence, offset);
}

RNG_INLINE void rocrand_init(uint4 seed, unsigned int subsequence, rocrand_state_lfsr113 *s)
{
    s->seed(seed, subsequence);
}

RNG_INLINE uint2 rocrand2(rocrand_state_threefry2x32_20 *s)
{
    return s->next2();
}

RNG_INLINE ulonglong2 rocrand2(rocrand_state_threefry2x64_20 *s)
{
    return s->next2();
}

RNGI_OLD_VECTORS_BEGIN
RNG_INLINE rngi_ulonglong4 rocrand4(rocrand_state_threefry4x64_20 *s)
{
    return s->next4();
}
RNGI_OLD_VECTORS_END

template <class State>
RNG_INLINE rngi_compat::when<State, 0, RNGI_CURAND, float2> rocrand_uniform2(State *s)
{
    return rngi_compat::uniform2(s);
}
RNGI_HANDLE_FIRST(rocrand_uniform2)

#define RNGI_NAMED(curand, rocrand, hiprand) rocrand
#define RNGI_VENDOR RNGI_ROCRAND
#define RNGI_TABLE rngi_vendor_table
#include <rng/compat/kernel_calls.h>

#endif
