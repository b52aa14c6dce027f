#ifndef RNG_TEST_CASES_BINOMIAL_H
#define RNG_TEST_CASES_BINOMIAL_H

#include "cases/poisson.h"

/* clang-format off */
#define CASES_binomial(X) \
    X(binomial_small_u8, RNG_BINOMIAL, RNG_U8, uint8_t, 1, 2, (rng_uint(100), rng_real(0.7)), \
      out[0] = (uint8_t)rng_binomial(s, 100, 0.7)) \
    X(binomial_large_u64, RNG_BINOMIAL, RNG_U64, uint64_t, 1, 2, \
      (rng_uint(4000000000000000003U), rng_real(0.3)), \
      out[0] = rng_binomial(s, 4000000000000000003U, 0.3))

#define DRAWS_binomial(X) \
    X(u64, rng_binomial(s, n, d[0])) \
    X(u64, rng_binomial(s, 64, 0.5))
/* clang-format on */

#ifdef CASE_MODELS
static element binomial(const ingredients *in)
{
    const uint64_t n = in->params[0].value.u;
    return count(in, rng_binomial_from(in->words, n, REAL(1)),
                 holds_every_count(rngi_binomial_law(n, REAL(1)), in->type));
}

static void trials(rng_param *p, rng_type type)
{
    p[0] = rng_uint(one_in(3) ? of_any_size(62) : below(128));
    p[1] = probability();
}

static const distribution_model binomial_model = {"np",  NUMBERS, {4, 1},  {4, 1},
                                                  false, trials,  binomial};
#endif

#endif
