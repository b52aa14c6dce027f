#ifndef RNG_TEST_CASES_NEGATIVE_BINOMIAL_H
#define RNG_TEST_CASES_NEGATIVE_BINOMIAL_H

/* clang-format off */
#define CASES_negative_binomial(X) \
    X(negative_binomial_u32, RNG_NEGATIVE_BINOMIAL, RNG_U32, uint32_t, 1, 2, \
      (rng_real(2.5), rng_real(0.1)), \
      out[0] = (uint32_t)rng_negative_binomial(s, 2.5, 0.1))

#define DRAWS_negative_binomial(X) \
    X(u64, rng_negative_binomial(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element negative_binomial(const ingredients *in)
{
    return count(in, rng_negative_binomial_from(in->words, REAL(0), REAL(1)),
                 !rngi_prepare_negative_binomial(REAL(0), REAL(1), in->type).fault);
}

static void successes(rng_param *p, rng_type type)
{
    p[0] = rng_real(positive());
    p[1] = rng_real(fmax(probability().value.real, 0x1p-40)); /* 0 is out of its range */
}

static const distribution_model negative_binomial_model = {
    "pp", NUMBERS, {4, 1}, {4, 1}, false, successes, negative_binomial};
#endif

#endif
