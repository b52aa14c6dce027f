/* rocRAND 3.2's device interface, for HIP, CUDA and plain C++14. See docs/porting.md.
 * States are opaque, as rocRAND's are. Nothing here needs a library. */
#ifndef RNG_ROCRAND_KERNEL_H
#define RNG_ROCRAND_KERNEL_H

#include "rocrand.h"
#include "rocrand_mtgp32.h"
#include <rng/compat/log_normal.h>
#include <rng/compat/names.h>
#include <rng/compat/philox_state.h>
#include <rng/compat/poisson.h>
#include <rng/engines/lfsr113.h>
#include <rng/engines/mrg.h>
#include <rng/engines/threefry.h>
#include <rng/engines/xorwow.h>
#include <rng/tables/mrg_sequences.h>
#if !defined(__CUDACC_RTC__) && !defined(__HIPCC_RTC__)
#include <math.h> /* programs count on it */
#endif

#define ROCRAND_XORWOW_DEFAULT_SEED 0ULL
#define ROCRAND_PHILOX4x32_DEFAULT_SEED 0xdeadbeefdeadbeefULL
#define ROCRAND_MRG32K3A_DEFAULT_SEED 12345ULL
#define ROCRAND_MRG31K3P_DEFAULT_SEED 12345ULL
#define ROCRAND_LFSR113_DEFAULT_SEED_X 2
#define ROCRAND_LFSR113_DEFAULT_SEED_Y 8
#define ROCRAND_LFSR113_DEFAULT_SEED_Z 16
#define ROCRAND_LFSR113_DEFAULT_SEED_W 128

/* Spells rocrand_state_<name> around our engine `ours`, whose outputs come from `next`. */
#define RNGI_ROCRAND_STATE(name, ours, Output, next, dialect)                               \
    struct rocrand_state_##name {                                                           \
        rng_##ours rngi_engine;                                                             \
        RNGI_KEPT_NORMALS;                                                                  \
        static constexpr rngi_dialect rngi_kind = dialect;                                  \
        RNGI_ANYWHERE rocrand_state_##name(uint64_t seed = 0, uint64_t subsequence = 0,     \
                                           uint64_t offset = 0)                             \
        {                                                                                   \
            rngi_start(seed, subsequence, offset);                                          \
        }                                                                                   \
        RNGI_ANYWHERE Output rngi_next() { return next(&rngi_engine); }                     \
        RNGI_ANYWHERE void rngi_start(uint64_t seed, uint64_t subsequence, uint64_t offset) \
        {                                                                                   \
            rng_##ours##_init(&rngi_engine, seed, subsequence, offset);                     \
            rngi_compat::forget_normals(this);                                              \
        }                                                                                   \
        RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t outputs)               \
        {                                                                                   \
            rng_##ours##_skip_subsequences(&rngi_engine, subsequences);                     \
            rng_##ours##_skip(&rngi_engine, outputs);                                       \
        }                                                                                   \
    }

RNGI_ROCRAND_STATE(xorwow, xorwow, unsigned int, rng_xorwow_next32,
                   RNGI_KEEPS_NORMAL | RNGI_TWO_WORD_DOUBLE);
RNGI_ROCRAND_STATE(mrg32k3a, mrg32k3a, unsigned int, rngi_mrg32k3a_step,
                   RNGI_KEEPS_NORMAL | RNGI_MRG);
RNGI_ROCRAND_STATE(mrg31k3p, mrg31k3p, unsigned int, rngi_mrg31k3p_step,
                   RNGI_KEEPS_NORMAL | RNGI_MRG | RNGI_MRG31);
RNGI_ROCRAND_STATE(threefry2x32_20, threefry2x32_20, unsigned int, rng_threefry2x32_20_next32,
                   RNGI_ROCRAND);
RNGI_ROCRAND_STATE(threefry4x32_20, threefry4x32_20_rocrand, unsigned int,
                   rng_threefry4x32_20_rocrand_next32, RNGI_ROCRAND);
RNGI_ROCRAND_STATE(threefry2x64_20, threefry2x64_20, unsigned long long,
                   rng_threefry2x64_20_next_output, RNGI_WIDE | RNGI_ONE_OUTPUT_PAIR);
RNGI_ROCRAND_STATE(threefry4x64_20, threefry4x64_20_rocrand, unsigned long long,
                   rng_threefry4x64_20_rocrand_next_output, RNGI_WIDE);

struct rocrand_state_philox4x32_10 : rngi_compat::philox_state<RNGI_TWO_WORD_DOUBLE> {
    RNGI_ANYWHERE rocrand_state_philox4x32_10(uint64_t seed = ROCRAND_PHILOX4x32_DEFAULT_SEED,
                                              uint64_t subsequence = 0, uint64_t offset = 0)
    {
        rngi_start(seed, subsequence, offset);
    }
};

struct rocrand_state_lfsr113 {
    rng_lfsr113 rngi_engine = {{ROCRAND_LFSR113_DEFAULT_SEED_X, ROCRAND_LFSR113_DEFAULT_SEED_Y,
                                ROCRAND_LFSR113_DEFAULT_SEED_Z, ROCRAND_LFSR113_DEFAULT_SEED_W}};

    static constexpr rngi_dialect rngi_kind = RNGI_ROCRAND;
    RNGI_ANYWHERE unsigned int rngi_next() { return rng_lfsr113_next32(&rngi_engine); }
    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t outputs)
    {
        rngi_lfsr113_seek(&rngi_engine, (uint32_t)subsequences, outputs);
    }
};

struct rocrand_state_sobol32 : rngi_compat::sobol_state<unsigned int, RNGI_ROCRAND> {
};
struct rocrand_state_scrambled_sobol32 : rngi_compat::sobol_state<unsigned int, RNGI_ROCRAND> {
};
struct rocrand_state_sobol64 : rngi_compat::sobol_state<unsigned long long, RNGI_ROCRAND> {
};
struct rocrand_state_scrambled_sobol64
    : rngi_compat::sobol_state<unsigned long long, RNGI_ROCRAND> {
};

/* Opens a function of any rocRAND state. */
#define RNGI_ANY_STATE(Result) \
    template <class State>     \
    RNG_INLINE rngi_compat::when<State, 0, RNGI_CURAND, Result>

RNGI_ANY_STATE(void)
rocrand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
             State *s)
{
    s->rngi_start(seed, subsequence, offset);
}

RNG_INLINE void rocrand_init(uint4 seed, unsigned int subsequence, unsigned long long offset,
                             rocrand_state_lfsr113 *s)
{
    s->rngi_engine = rng_lfsr113{{seed.x, seed.y, seed.z, seed.w}};
    s->rngi_skip(subsequence, offset);
}

RNG_INLINE void rocrand_init(uint4 seed, unsigned int subsequence, rocrand_state_lfsr113 *s)
{
    rocrand_init(seed, subsequence, 0, s);
}

RNGI_SOBOL_INITS(rocrand_init, RNGI_ROCRAND)

RNG_INLINE void skipahead_sequence(unsigned long long n, rocrand_state_mrg32k3a *s)
{
    rngi_mrg_jump(rngi_mrg32k3a(), s->rngi_engine.a, s->rngi_engine.b,
                  rngi_mrg32k3a_sequence_table(), n);
}

RNG_INLINE void skipahead_sequence(unsigned long long n, rocrand_state_mrg31k3p *s)
{
    rngi_mrg_jump(rngi_mrg31k3p(), s->rngi_engine.a, s->rngi_engine.b,
                  rngi_mrg31k3p_sequence_table(), n);
}

RNGI_ANY_STATE(decltype(((State *)nullptr)->rngi_next())) rocrand(State *s)
{
    return rngi_compat::output(s);
}

RNG_INLINE uint2 rocrand2(rocrand_state_threefry2x32_20 *s)
{
    const rng_u32x2 words = rngi_compat::two_words(s);
    return {words.x, words.y};
}

RNG_INLINE ulonglong2 rocrand2(rocrand_state_threefry2x64_20 *s)
{
    const unsigned long long first = s->rngi_next();
    return {first, s->rngi_next()};
}

RNGI_OLD_VECTORS_BEGIN
RNG_INLINE rngi_ulonglong4 rocrand4(rocrand_state_threefry4x64_20 *s)
{
    const unsigned long long x = s->rngi_next(), y = s->rngi_next(), z = s->rngi_next();
    return {x, y, z, s->rngi_next()};
}

RNGI_DRAW(uint4, rocrand4, output4)
RNGI_DRAW(float, rocrand_uniform, uniform)
RNGI_DRAW(float2, rocrand_uniform2, uniform2)
RNGI_DRAW(float4, rocrand_uniform4, uniform4)
RNGI_DRAW(double, rocrand_uniform_double, uniform_double)
RNGI_DRAW(double2, rocrand_uniform_double2, uniform2_double)
RNGI_DRAW(rngi_double4, rocrand_uniform_double4, uniform4_double)
RNGI_DRAW(float, rocrand_normal, normal)
RNGI_DRAW(float2, rocrand_normal2, normal2)
RNGI_DRAW(float4, rocrand_normal4, normal4)
RNGI_DRAW(double, rocrand_normal_double, normal_double)
RNGI_DRAW(double2, rocrand_normal_double2, normal2_double)
RNGI_DRAW(rngi_double4, rocrand_normal_double4, normal4_double)
RNGI_LOG_DRAW(float, float, rocrand_log_normal, log_normal)
RNGI_LOG_DRAW(float2, float, rocrand_log_normal2, log_normal2)
RNGI_LOG_DRAW(float4, float, rocrand_log_normal4, log_normal4)
RNGI_LOG_DRAW(double, double, rocrand_log_normal_double, log_normal_double)
RNGI_LOG_DRAW(double2, double, rocrand_log_normal_double2, log_normal2_double)
RNGI_LOG_DRAW(rngi_double4, double, rocrand_log_normal_double4, log_normal4_double)
RNGI_COUNT_DRAWS(rocrand_poisson, double, poisson)
RNGI_COUNT_DRAWS(rocrand_discrete, const rngi_vendor_table *, discrete)
RNGI_OLD_VECTORS_END
#undef RNGI_ANY_STATE

#endif
