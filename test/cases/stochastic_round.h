#ifndef RNG_TEST_CASES_STOCHASTIC_ROUND_H
#define RNG_TEST_CASES_STOCHASTIC_ROUND_H

#include "cases/unscaled_dropout.h"

/* clang-format off */
#define CASES_stochastic_round(X) \
    X(stochastic_round_f16, RNG_STOCHASTIC_ROUND, RNG_F16, uint16_t, 1, 1, (rng_real(-1e-7)), \
      out[0] = rng_stochastic_round_f16(s, -1e-7F)) \
    X(stochastic_round_bf16, RNG_STOCHASTIC_ROUND, RNG_BF16, uint16_t, 1, 1, (rng_real(1.7)), \
      out[0] = rng_stochastic_round_bf16(s, 1.7F))

#define DRAWS_stochastic_round(X) \
    X(f16, rng_stochastic_round_f16(s, f[0])) \
    X(bf16, rng_stochastic_round_bf16(s, f[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element stochastic_round(const ingredients *in)
{
    return (element){in->type == RNG_F16 ? rng_stochastic_round_f16_from(WORD, FLOAT(0))
                                         : rng_stochastic_round_bf16_from(WORD, FLOAT(0)),
                     true};
}

static const distribution_model stochastic_round_model = {
    "x", HALF_TYPES, {1, 1}, {1, 1}, false, dropout_params, stochastic_round};
#endif

#endif
