#ifndef RNG_TEST_CASES_EXPONENTIAL_H
#define RNG_TEST_CASES_EXPONENTIAL_H

/* clang-format off */
#define CASES_exponential(X) \
    X(exponential_f32, RNG_EXPONENTIAL, RNG_F32, float, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_f32(s, 0.7F)) \
    X(exponential_f64, RNG_EXPONENTIAL, RNG_F64, double, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_f64(s, 0.7)) \
    X(exponential_f16, RNG_EXPONENTIAL, RNG_F16, uint16_t, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_f16(s, 0.7F)) \
    X(exponential_bf16, RNG_EXPONENTIAL, RNG_BF16, uint16_t, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_bf16(s, 0.7F))

#define DRAWS_exponential(X) \
    X(f32, rng_exponential_f32(s, f[0])) \
    X(f64, rng_exponential_f64(s, d[0])) \
    X(f64, rng_exponential_f64(s, 3))
/* clang-format on */

#ifdef CASE_MODELS
/* The header's draw falls as its words rise, and a quantile must rise. */
static element exponential(const ingredients *in)
{
    if (in->type == RNG_F64)
        return real(in, rng_exponential_f64_from(in->quasi ? ~in->words.x : in->words.x, REAL(0)));
    return real(in, rng_exponential_f32_from(in->quasi ? ~WORD : WORD, FLOAT(0)));
}

static const distribution_model exponential_model = {"p",  REAL_TYPES, {1, 1},     {2, 1},
                                                     true, positives,  exponential};
#endif

#endif
