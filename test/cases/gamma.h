#ifndef RNG_TEST_CASES_GAMMA_H
#define RNG_TEST_CASES_GAMMA_H

/* clang-format off */
#define CASES_gamma(X) \
    X(gamma_f64, RNG_GAMMA, RNG_F64, double, 1, 2, (rng_real(2.5), rng_real(1.7)), \
      out[0] = rng_gamma_f64(s, 2.5, 1.7)) \
    X(gamma_small_f64, RNG_GAMMA, RNG_F64, double, 1, 2, (rng_real(1e-3), rng_real(1e300)), \
      out[0] = rng_gamma_f64(s, 1e-3, 1e300))

#define DRAWS_gamma(X) \
    X(f64, rng_gamma_f64(s, d[0], d[1])) \
    X(f64, rng_gamma_f64(s, 0.3, 3))
/* clang-format on */

#ifdef CASE_MODELS
static element gamma_variate(const ingredients *in)
{
    return real(in, rng_gamma_f64_from(in->words, REAL(0), REAL(1)));
}

static const distribution_model gamma_model = {"pp",  REAL_TYPES, {4, 1},       {4, 1},
                                               false, positives,  gamma_variate};
#endif

#endif
