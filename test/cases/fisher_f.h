#ifndef RNG_TEST_CASES_FISHER_F_H
#define RNG_TEST_CASES_FISHER_F_H

/* clang-format off */
#define CASES_fisher_f(X) \
    X(fisher_f_f64, RNG_FISHER_F, RNG_F64, double, 1, 2, \
      (rng_real(5), rng_real(7)), \
      out[0] = rng_fisher_f_f64(s, 5, 7)) \
    X(fisher_f_small_f64, RNG_FISHER_F, RNG_F64, double, 1, 2, \
      (rng_real(0.01), rng_real(0.03)), \
      out[0] = rng_fisher_f_f64(s, 0.01, 0.03))

#define DRAWS_fisher_f(X) \
    X(f64, rng_fisher_f_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element fisher_f(const ingredients *in)
{
    return real(in, rng_fisher_f_f64_from(in->words, REAL(0), REAL(1)));
}

static const distribution_model fisher_f_model = {"pp",  REAL_TYPES, {4, 1},  {4, 1},
                                                  false, positives,  fisher_f};
#endif

#endif
