#ifndef RNG_TEST_CASES_LOG_OF_GAMMA_H
#define RNG_TEST_CASES_LOG_OF_GAMMA_H

/* clang-format off */
#define CASES_log_of_gamma(X) \
    X(log_of_gamma_f64, RNG_LOG_OF_GAMMA, RNG_F64, double, 1, 1, \
      (rng_real(1e-3)), \
      out[0] = rng_log_of_gamma_f64(s, 1e-3))

#define DRAWS_log_of_gamma(X) \
    X(f64, rng_log_of_gamma_f64(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element log_of_gamma(const ingredients *in)
{
    return real(in, rng_log_of_gamma_f64_from(in->words, REAL(0)));
}

static const distribution_model log_of_gamma_model = {"p",   REAL_TYPES, {4, 1},      {4, 1},
                                                      false, positives,  log_of_gamma};
#endif

#endif
