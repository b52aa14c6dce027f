/* cuRAND's states, with its sizes and fields. hipRAND on cuRAND's streams derives from them, so
 * this file declares none of cuRAND's names but the structures' own: a port may have the others. */
#ifndef RNG_COMPAT_CURAND_STATES_H
#define RNG_COMPAT_CURAND_STATES_H

#include <rng/compat/curand/philox_state.h>
#include <rng/compat/curand/seeding.h>
#include <rng/compat/handles.h>
#include <rng/compat/mtgp32_state.h>
#include <rng/compat/sobol_state.h>
#include <rng/compat/xorwow_state.h>
#include <rng/tables/mrg_sequences.h>

struct curandStateXORWOW {
    unsigned int d, v[5];
    RNGI_KEPT_NORMALS;

    static constexpr rngi_dialect rngi_kind =
        RNGI_CURAND | RNGI_KEEPS_NORMAL | RNGI_TWO_WORD_DOUBLE;
    RNGI_ANYWHERE uint32_t rngi_next() { return rngi_compat::xorwow_next(this); }

    RNGI_ANYWHERE void rngi_skip(uint64_t subsequences, uint64_t words)
    {
        rngi_compat::xorwow_move(this, rngi_compat::xorwow_of(this), subsequences, words);
    }

    RNGI_ANYWHERE void rngi_start(uint64_t seed, uint64_t subsequence, uint64_t offset)
    {
        rngi_compat::xorwow_move(this, rngi_curand_xorwow(seed), subsequence, offset);
        rngi_compat::forget_normals(this);
    }
};

struct curandStateMRG32k3a {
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

    RNGI_ANYWHERE void rngi_skip_sequences(uint64_t count)
    {
        rngi_mrg_jump(rngi_mrg32k3a(), s1, s2, rngi_mrg32k3a_sequence_table(), count);
    }

    RNGI_ANYWHERE void rngi_start(uint64_t seed, uint64_t subsequence, uint64_t offset)
    {
        rngi_curand_mrg32k3a(s1, s2, seed);
        rngi_skip(subsequence, offset);
        rngi_compat::forget_normals(this);
    }
};

struct curandStateSobol32 : rngi_compat::bases::sobol_state<unsigned int, RNGI_CURAND> {
};
struct curandStateScrambledSobol32 : rngi_compat::bases::sobol_state<unsigned int, RNGI_CURAND> {
};
struct curandStateSobol64 : rngi_compat::bases::sobol_state<unsigned long long, RNGI_CURAND> {
};
struct curandStateScrambledSobol64
    : rngi_compat::bases::sobol_state<unsigned long long, RNGI_CURAND> {
};

#undef mtgp32_kernel_params_t /* see hiprand/kernel.h */
typedef struct mtgp32_kernel_params : rngi_compat::bases::mtgp32_table<200> {
} mtgp32_kernel_params_t;

/* A block of at most 256 threads shares one, and draws from it together. */
struct curandStateMtgp32 {
    unsigned int s[rngi_compat::MTGP32_RING];
    int offset, pIdx;
    mtgp32_kernel_params_t *k;

    static constexpr rngi_dialect rngi_kind = RNGI_CURAND;
    static constexpr int rngi_sets = 200;

    RNGI_ANYWHERE uint32_t rngi_next(rngi_compat::team threads = rngi_compat::whole_block())
    {
        const rngi_mtgp32_params set = k->rngi_get(pIdx);
        return rngi_compat::mtgp32_next(&set, s, &offset, threads);
    }

    /* Becomes state `number`, and returns the ring for seeding. */
    RNGI_ANYWHERE unsigned int *rngi_adopt(int number, const rngi_mtgp32_params &,
                                           mtgp32_kernel_params_t *table)
    {
        pIdx = number;
        k = table;
        return s;
    }
};

RNGI_KNOWN_STATE(curandStateXORWOW)
RNGI_KNOWN_STATE(curandStateMRG32k3a)
RNGI_KNOWN_STATE(curandStatePhilox4_32_10)
RNGI_KNOWN_STATE(curandStateSobol32)
RNGI_KNOWN_STATE(curandStateScrambledSobol32)
RNGI_KNOWN_STATE(curandStateSobol64)
RNGI_KNOWN_STATE(curandStateScrambledSobol64)
RNGI_KNOWN_STATE(curandStateMtgp32)

#endif
