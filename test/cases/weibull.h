#ifndef RNG_TEST_CASES_WEIBULL_H
#define RNG_TEST_CASES_WEIBULL_H

/* clang-format off */
#define CASES_weibull(X) \
    X(weibull_f64, RNG_WEIBULL, RNG_F64, double, 1, 2, \
      (rng_real(0.7), rng_real(1.7)), \
      out[0] = rng_weibull_f64(s, 0.7, 1.7))

#define DRAWS_weibull(X) \
    X(f64, rng_weibull_f64(s, d[0], d[1])) \
    X(f64, rng_weibull_f64(s, 2, 1))
/* clang-format on */

#ifdef CASE_MODELS
static element weibull(const ingredients *in)
{
    return real(in, rng_weibull_f64_from(in->words.x, REAL(0), REAL(1)));
}

static const distribution_model weibull_model = {"pp", REAL_TYPES, {2, 1}, {2, 1},
                                                 true, positives,  weibull};
#endif

#endif
