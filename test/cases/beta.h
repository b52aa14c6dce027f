#ifndef RNG_TEST_CASES_BETA_H
#define RNG_TEST_CASES_BETA_H

/* clang-format off */
#define CASES_beta(X) \
    X(beta_f64, RNG_BETA, RNG_F64, double, 1, 2, (rng_real(2), rng_real(5)), \
      out[0] = rng_beta_f64(s, 2, 5)) \
    X(beta_small_f32, RNG_BETA, RNG_F32, float, 1, 2, (rng_real(0.01), rng_real(0.3)), \
      out[0] = rng_beta_f32(s, 0.01, 0.3))

#define DRAWS_beta(X) \
    X(f64, rng_beta_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element beta(const ingredients *in)
{
    return real(in, rng_beta_f64_from(in->words, REAL(0), REAL(1)));
}

static const distribution_model beta_model = {"pp",  REAL_TYPES, {4, 1}, {4, 1},
                                              false, positives,  beta};
#endif

#endif
