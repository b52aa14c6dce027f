/* cuRAND 10.4's device interface, for CUDA, HIP and plain C++14. See docs/porting.md.
 * States have cuRAND's sizes and fields. Nothing here needs a library. */
#ifndef RNG_CURAND_KERNEL_H
#define RNG_CURAND_KERNEL_H

#include "curand.h"
#include "curand_mtgp32_kernel.h"
#include "curand_philox4x32_x.h"
#include <rng/compat/curand_seeding.h>
#include <rng/compat/log_normal.h>
#include <rng/compat/names.h>
#include <rng/compat/poisson.h>
#include <rng/compat/sobol_state.h>
#include <rng/tables/mrg_sequences.h>
#if !defined(__CUDACC_RTC__) && !defined(__HIPCC_RTC__)
#include <math.h> /* programs count on it */
#endif

#define CURAND_2POW32_INV 2.3283064e-10F
#define CURAND_2POW32_INV_DOUBLE 2.3283064365386963e-10
#define CURAND_2POW53_INV_DOUBLE 1.1102230246251565e-16

typedef struct curandStateXORWOW {
    unsigned int d, v[5];
    RNGI_KEPT_NORMALS;

    static constexpr rngi_dialect rngi_kind =
        RNGI_CURAND | RNGI_KEEPS_NORMAL | RNGI_TWO_WORD_DOUBLE;
    RNGI_ANYWHERE uint32_t rngi_next()
    {
        return rngi_xorwow_step(v) + (d += RNGI_XORWOW_WEYL_STEP);
    }

    /* Becomes `from`, moved on. */
    RNGI_ANYWHERE void rngi_move(rng_xorwow from, uint64_t subsequences, uint64_t words)
    {
        rng_xorwow_skip_subsequences(&from, subsequences);
        rng_xorwow_skip(&from, words);
        d = from.weyl;
        for (int i = 0; i < 5; i++)
            v[i] = from.x[i];
    }

    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t words)
    {
        rngi_move({{v[0], v[1], v[2], v[3], v[4]}, d}, subsequences, words);
    }

    RNGI_ANYWHERE void rngi_start(uint64_t seed, uint64_t subsequence, uint64_t offset)
    {
        rngi_move(rngi_curand_xorwow(seed), subsequence, offset);
        rngi_compat::forget_normals(this);
    }
} curandStateXORWOW_t, curandState_t, curandState;

typedef struct curandStateMRG32k3a {
    unsigned int s1[3], s2[3];
    RNGI_KEPT_NORMALS;

    static constexpr rngi_dialect rngi_kind = RNGI_CURAND | RNGI_KEEPS_NORMAL | RNGI_MRG;
    RNGI_ANYWHERE uint32_t rngi_next() { return rngi_mrg_step(rngi_mrg32k3a(), s1, s2); }

    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t words)
    {
        /* cuRAND has 2^51 subsequences; any of the next five bits empties its state. */
        if (subsequences >> 51 & 31)
            s1[0] = s1[1] = s1[2] = s2[0] = s2[1] = s2[2] = 0;
        rngi_mrg_jump(rngi_mrg32k3a(), s1, s2, rngi_mrg32k3a_subsequence_table(), subsequences);
        rngi_mrg_jump(rngi_mrg32k3a(), s1, s2, rngi_mrg32k3a_offset_table(), words);
    }

    RNGI_ANYWHERE void rngi_start(uint64_t seed, uint64_t subsequence, uint64_t offset)
    {
        rngi_curand_mrg32k3a(s1, s2, seed);
        rngi_skip(subsequence, offset);
        rngi_compat::forget_normals(this);
    }
} curandStateMRG32k3a_t;

typedef struct curandStateSobol32 : rngi_compat::sobol_state<unsigned int, RNGI_CURAND> {
} curandStateSobol32_t;
typedef struct curandStateScrambledSobol32 : rngi_compat::sobol_state<unsigned int, RNGI_CURAND> {
} curandStateScrambledSobol32_t;
typedef struct curandStateSobol64 : rngi_compat::sobol_state<unsigned long long, RNGI_CURAND> {
} curandStateSobol64_t;
typedef struct curandStateScrambledSobol64
    : rngi_compat::sobol_state<unsigned long long, RNGI_CURAND> {
} curandStateScrambledSobol64_t;

/* Opens a function of any cuRAND state. */
#define RNGI_ANY_STATE(Result) \
    template <class State>     \
    RNG_INLINE rngi_compat::when<State, RNGI_CURAND, 0, Result>

RNGI_ANY_STATE(void)
curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset,
            State *s)
{
    s->rngi_start(seed, subsequence, offset);
}

RNGI_SOBOL_INITS(curand_init, RNGI_CURAND)

RNG_INLINE void skipahead_sequence(unsigned long long n, curandStateMRG32k3a_t *s)
{
    rngi_mrg_jump(rngi_mrg32k3a(), s->s1, s->s2, rngi_mrg32k3a_sequence_table(), n);
}

RNGI_ANY_STATE(decltype(((State *)nullptr)->rngi_next())) curand(State *s)
{
    return rngi_compat::output(s);
}

/* The engine's own output, from 1 to 4294967087. */
RNG_INLINE double curand_MRG32k3a(curandStateMRG32k3a_t *s)
{
    return s->rngi_next();
}

RNGI_OLD_VECTORS_BEGIN
RNGI_DRAW(uint4, curand4, output4)
RNGI_DRAW(float, curand_uniform, uniform)
RNGI_DRAW(float4, curand_uniform4, uniform4)
RNGI_DRAW(double, curand_uniform_double, uniform_double)
RNGI_DRAW(double2, curand_uniform2_double, uniform2_double)
RNGI_DRAW(rngi_double4, curand_uniform4_double, uniform4_double)
RNGI_DRAW(float, curand_normal, normal)
RNGI_DRAW(float2, curand_normal2, normal2)
RNGI_DRAW(float4, curand_normal4, normal4)
RNGI_DRAW(double, curand_normal_double, normal_double)
RNGI_DRAW(double2, curand_normal2_double, normal2_double)
RNGI_DRAW(rngi_double4, curand_normal4_double, normal4_double)
RNGI_LOG_DRAW(float, float, curand_log_normal, log_normal)
RNGI_LOG_DRAW(float2, float, curand_log_normal2, log_normal2)
RNGI_LOG_DRAW(float4, float, curand_log_normal4, log_normal4)
RNGI_LOG_DRAW(double, double, curand_log_normal_double, log_normal_double)
RNGI_LOG_DRAW(double2, double, curand_log_normal2_double, log_normal2_double)
RNGI_LOG_DRAW(rngi_double4, double, curand_log_normal4_double, log_normal4_double)
RNGI_COUNT_DRAWS(curand_poisson, double, poisson)
RNGI_COUNT_DRAWS(curand_discrete, const rngi_vendor_table *, discrete)
RNGI_OLD_VECTORS_END
#undef RNGI_ANY_STATE

/* Conversions of raw words, which cuRAND does not document but programs use. */
RNG_INLINE float _curand_uniform(unsigned int word) // NOLINT(*-reserved-identifier,cert-dcl*)
{
    return rngi_vendor_float(RNGI_CURAND, word);
}

RNG_INLINE float2 _curand_box_muller(unsigned int x,
                                     unsigned int y) // NOLINT(*-reserved-identifier,cert-dcl*)
{
    const rng_f32x2 z = rngi_vendor_normal2f(RNGI_CURAND, x, y);
    return {z.x, z.y};
}

#endif
