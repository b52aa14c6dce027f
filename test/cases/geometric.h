#ifndef RNG_TEST_CASES_GEOMETRIC_H
#define RNG_TEST_CASES_GEOMETRIC_H

/* clang-format off */
#define CASES_geometric(X) \
    X(geometric_u32, RNG_GEOMETRIC, RNG_U32, uint32_t, 1, 1, (rng_real(0.3)), \
      out[0] = (uint32_t)rng_geometric(s, 0.3)) \
    X(geometric_rare_u64, RNG_GEOMETRIC, RNG_U64, uint64_t, 1, 1, (rng_real(1e-16)), \
      out[0] = rng_geometric(s, 1e-16))

#define DRAWS_geometric(X) \
    X(u64, rng_geometric(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element geometric(const ingredients *in)
{
    return count(in, rng_geometric_from(in->words, REAL(0)),
                 !rngi_prepare_geometric(REAL(0), in->type).fault);
}

static void success(rng_param *p, rng_type type)
{
    p[0] = rng_real(exp2(between(one_in(4) ? -50 : -2, 0)));
}

static const distribution_model geometric_model = {"p",   NUMBERS, {4, 1},   {4, 1},
                                                   false, success, geometric};
#endif

#endif
