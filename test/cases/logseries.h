#ifndef RNG_TEST_CASES_LOGSERIES_H
#define RNG_TEST_CASES_LOGSERIES_H

/* clang-format off */
#define CASES_logseries(X) \
    X(logseries_u32, RNG_LOGSERIES, RNG_U32, uint32_t, 1, 1, \
      (rng_real(0.9)), \
      out[0] = (uint32_t)rng_logseries(s, 0.9)) \
    X(logseries_rare_u64, RNG_LOGSERIES, RNG_U64, uint64_t, 1, 1, \
      (rng_real(0.999999999999)), \
      out[0] = rng_logseries(s, 0.999999999999))

#define DRAWS_logseries(X) \
    X(u64, rng_logseries(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element logseries(const ingredients *in)
{
    return count(in, rng_logseries_from(in->words, REAL(0)),
                 !rngi_prepare_logseries(REAL(0), in->type).fault);
}

static void near_one(rng_param *p, rng_type type)
{
    p[0] = rng_real(1 - probability().value.real);
}

static const distribution_model logseries_model = {"p",   NUMBERS,  {4, 1},   {4, 1},
                                                   false, near_one, logseries};
#endif

#endif
