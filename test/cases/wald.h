#ifndef RNG_TEST_CASES_WALD_H
#define RNG_TEST_CASES_WALD_H

/* clang-format off */
#define CASES_wald(X) \
    X(wald_f64, RNG_WALD, RNG_F64, double, 1, 2, \
      (rng_real(1.7), rng_real(0.3)), \
      out[0] = rng_wald_f64(s, 1.7, 0.3))

#define DRAWS_wald(X) \
    X(f64, rng_wald_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element wald(const ingredients *in)
{
    return real(in, rng_wald_f64_from(in->words, REAL(0), REAL(1)));
}

static const distribution_model wald_model = {"pp",  REAL_TYPES, {4, 1}, {4, 1},
                                              false, positives,  wald};
#endif

#endif
