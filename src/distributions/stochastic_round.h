/* Stochastic rounding. A value is a float that storing it then leaves as it is. */
#ifndef RNG_SRC_DISTRIBUTIONS_STOCHASTIC_ROUND_H
#define RNG_SRC_DISTRIBUTIONS_STOCHASTIC_ROUND_H

#include "distributions/distribution.h"
#include <rng/distributions/stochastic_round.h>

#define RNGI_ROUNDING_SAMPLER(name)                                                            \
    typedef struct rngi_##name##_setup {                                                       \
        uint32_t fault;                                                                        \
    } rngi_##name##_setup;                                                                     \
    RNG_INLINE rngi_##name##_setup rngi_##name##_prepare(const float *p, rngi_context context) \
    {                                                                                          \
        const rngi_##name##_setup setup = {0};                                                 \
        return setup;                                                                          \
    }                                                                                          \
    RNG_INLINE float rngi_##name##_value(const rngi_##name##_setup *s, uint32_t word, float x) \
    {                                                                                          \
        return rngi_##name(word, x);                                                           \
    }
RNGI_ROUNDING_SAMPLER(stochastic_f16)
RNGI_ROUNDING_SAMPLER(stochastic_bf16)

/* clang-format off */
#define RNGI_SAMPLERS_stochastic_round(X) \
    X(stochastic_f16, word, float, float, 1, 1, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(stochastic_bf16, word, float, float, 1, 1, RNGI_BRANCH_FREE | RNGI_LIGHT)

#define RNGI_ENTRY_stochastic_round \
    .params = {{"x", .role = RNGI_INPUT}}, \
    .samplers = {RNGI_FOR(RNG_F16, stochastic_f16), RNGI_FOR(RNG_BF16, stochastic_bf16)}
/* clang-format on */

#endif
