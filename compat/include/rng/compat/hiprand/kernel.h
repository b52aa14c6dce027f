/* hipRAND's device interface, on rocRAND's states or cuRAND's; see host.h. */
#ifndef RNG_HIPRAND_KERNEL_H
#define RNG_HIPRAND_KERNEL_H

#include <rng/compat/hiprand/host.h>

#if defined(RNG_HIPRAND_CURAND)
#include <rng/compat/curand/states.h>
#include <rng/compat/log_normal.h>
#include <rng/compat/poisson.h>
#include <rng/compat/skips.h>
#else
#include <rng/compat/rocrand/kernel.h>
#endif

#define HIPRAND_PHILOX4x32_DEFAULT_SEED 0ULL
#define HIPRAND_XORWOW_DEFAULT_SEED 0ULL
#define HIPRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define HIPRAND_MTGP32_DEFAULT_SEED 0ULL
#define HIPRAND_MT19937_DEFAULT_SEED 0ULL

/* Programs put this before functions of their own. */
#if RNG_COMPAT_DROPIN && !defined(QUALIFIERS)
#define QUALIFIERS RNGI_VENDOR_QUALIFIERS
#endif

/* Structures of their own, since programs declare them ahead. */
#define RNGI_STATE(State, rocrand, curand)                \
    typedef struct State : RNGI_EITHER(rocrand, curand) { \
        typedef RNGI_EITHER(rocrand, curand) base;        \
    } State##_t;                                          \
    RNGI_KNOWN_STATE(State)
RNGI_STATE(hiprandState, rocrand_state_xorwow, curandStateXORWOW)
RNGI_STATE(hiprandStateXORWOW, rocrand_state_xorwow, curandStateXORWOW)
RNGI_STATE(hiprandStateMRG32k3a, rocrand_state_mrg32k3a, curandStateMRG32k3a)
RNGI_STATE(hiprandStatePhilox4_32_10, rocrand_state_philox4x32_10, curandStatePhilox4_32_10)
RNGI_STATE(hiprandStateMtgp32, rocrand_state_mtgp32, curandStateMtgp32)
RNGI_STATE(hiprandStateSobol32, rocrand_state_sobol32, curandStateSobol32)
RNGI_STATE(hiprandStateScrambledSobol32, rocrand_state_scrambled_sobol32,
           curandStateScrambledSobol32)
RNGI_STATE(hiprandStateSobol64, rocrand_state_sobol64, curandStateSobol64)
RNGI_STATE(hiprandStateScrambledSobol64, rocrand_state_scrambled_sobol64,
           curandStateScrambledSobol64)
#undef RNGI_STATE

typedef hiprandStateXORWOW hipRandState_t;
typedef mtgp32_params_fast_t mtgp32_fast_param_t;

/* cuRAND has this name for a table of its own. A macro can give way to it, in a program that
 * includes both kernel headers. */
#if !defined(RNG_COMPAT_CURAND_STATES_H)
#define mtgp32_kernel_params_t mtgp32_params
#endif

#define RNGI_NAMED(curand, rocrand, hiprand) hiprand
#define RNGI_VENDOR RNGI_EITHER(RNGI_ROCRAND, RNGI_CURAND)
#define RNGI_TABLE rngi_vendor_table
#include <rng/compat/kernel_calls.h>

template <class State>
RNG_INLINE unsigned long long hiprand_long_long(State *s)
{
    return rngi_compat::output(s);
}

/* Every thread of the block calls this. */
RNG_INLINE void hiprand_mtgp32_block_copy(const hiprandStateMtgp32 *from, hiprandStateMtgp32 *to)
{
    rngi_compat::block_copy(from, to);
}

#if defined(RNG_HIPRAND_CURAND)
RNG_INLINE void hiprand_mtgp32_set_params(hiprandStateMtgp32 *s, mtgp32_kernel_params *table)
{
    s->k = table;
}
#else
RNG_INLINE void hiprand_mtgp32_set_params(hiprandStateMtgp32 *s, const mtgp32_params *table)
{
    s->set_params(table);
}
#endif

#if !RNG_COMPAT_DROPIN && !defined(RNG_HIPRAND_CURAND)
/* AMD's hipRAND has no LFSR113, but these paths take any of rocRAND's states. */
template <class... Rest>
RNG_INLINE void hiprand_init(uint4 seed, Rest... rest)
{
    rocrand_init(seed, rest...);
}
#endif

#if RNG_COMPAT_DROPIN && !defined(RNG_HIPRAND_CURAND)
/* In AMD's hipRAND, an MRG's sequences are rocRAND's subsequences. */
RNG_INLINE void skipahead_sequence(unsigned long long n, hiprandStateMRG32k3a *s)
{
    s->discard_subsequence(n);
}

#if !defined(RNGI_KERNELS_ONLY)
static inline hiprandStatus_t to_hiprand_status(rocrand_status status)
{
    return rngi_hiprand_status(status);
}
#endif
#endif

#endif
