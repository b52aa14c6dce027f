#ifndef RNG_TEST_CASES_LOGISTIC_H
#define RNG_TEST_CASES_LOGISTIC_H

/* clang-format off */
#define CASES_logistic(X) \
    X(logistic_f64, RNG_LOGISTIC, RNG_F64, double, 1, 2, \
      (rng_real(0.3), rng_real(1.7)), \
      out[0] = rng_logistic_f64(s, 0.3, 1.7))

#define DRAWS_logistic(X) \
    X(f64, rng_logistic_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element logistic(const ingredients *in)
{
    return real(in, rng_logistic_f64_from(in->words.x, REAL(0), REAL(1)));
}

static const distribution_model logistic_model = {"rp", REAL_TYPES,     {2, 1},  {2, 1},
                                                  true, mean_and_scale, logistic};
#endif

#endif
