#ifndef RNG_TEST_CASES_HYPERGEOMETRIC_H
#define RNG_TEST_CASES_HYPERGEOMETRIC_H

/* clang-format off */
#define CASES_hypergeometric(X) \
    X(hypergeometric_small_u32, RNG_HYPERGEOMETRIC, RNG_U32, uint32_t, 1, 3, \
      (rng_uint(70), rng_uint(30), rng_uint(60)), \
      out[0] = (uint32_t)rng_hypergeometric(s, 70, 30, 60)) \
    X(hypergeometric_large_u64, RNG_HYPERGEOMETRIC, RNG_U64, uint64_t, 1, 3, \
      (rng_uint(300000000007), rng_uint(699999999993), rng_uint(600000000001)), \
      out[0] = rng_hypergeometric(s, 300000000007, 699999999993, 600000000001))

#define DRAWS_hypergeometric(X) \
    X(u64, rng_hypergeometric(s, n, s[1] >> 3 >> n % 61, n / 2 + 1))
/* clang-format on */

#ifdef CASE_MODELS
static element hypergeometric(const ingredients *in)
{
    return count(in,
                 rng_hypergeometric_from(in->words, in->params[0].value.u, in->params[1].value.u,
                                         in->params[2].value.u),
                 !rngi_prepare_hypergeometric(in->params[0].value.u, in->params[1].value.u,
                                              in->params[2].value.u, in->type)
                      .fault);
}

static void urn(rng_param *p, rng_type type)
{
    for (int k = 0; k < 2; k++)
        p[k] = rng_uint(one_in(3) ? of_any_size(61) : below(600));
    p[2] = rng_uint(below(p[0].value.u + p[1].value.u + 1));
}

static const distribution_model hypergeometric_model = {"nnn", NUMBERS, {4, 1},        {4, 1},
                                                        false, urn,     hypergeometric};
#endif

#endif
