#ifndef RNG_TEST_CASES_NONCENTRAL_CHI_SQUARED_H
#define RNG_TEST_CASES_NONCENTRAL_CHI_SQUARED_H

/* clang-format off */
#define CASES_noncentral_chi_squared(X) \
    X(noncentral_chi_squared_f64, RNG_NONCENTRAL_CHI_SQUARED, RNG_F64, double, 1, 2, \
      (rng_real(0.7), rng_real(3)), \
      out[0] = rng_noncentral_chi_squared_f64(s, 0.7, 3))

#define DRAWS_noncentral_chi_squared(X) \
    X(f64, rng_noncentral_chi_squared_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element noncentral_chi_squared(const ingredients *in)
{
    return real(in, rng_noncentral_chi_squared_f64_from(in->words, REAL(0), REAL(1)));
}

static const distribution_model noncentral_chi_squared_model = {
    "pp", REAL_TYPES, {4, 1}, {4, 1}, false, positives, noncentral_chi_squared};
#endif

#endif
