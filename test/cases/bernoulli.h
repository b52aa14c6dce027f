#ifndef RNG_TEST_CASES_BERNOULLI_H
#define RNG_TEST_CASES_BERNOULLI_H

/* clang-format off */
#define CASES_bernoulli(X) \
    X(bernoulli_u8, RNG_BERNOULLI, RNG_U8, uint8_t, 1, 1, (rng_real(0.3)), \
      out[0] = (uint8_t)rng_bernoulli(s, 0.3))

#define DRAWS_bernoulli(X) \
    X(u32, rng_bernoulli(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element bernoulli(const ingredients *in)
{
    const uint32_t k = rng_bernoulli_from(in->words.x, REAL(0));
    return count(in, k, k <= 1);
}

static const distribution_model bernoulli_model = {
    "p", ANY, {2, 1}, {2, 1}, true, one_probability, bernoulli};
#endif

#endif
