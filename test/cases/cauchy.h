#ifndef RNG_TEST_CASES_CAUCHY_H
#define RNG_TEST_CASES_CAUCHY_H

/* clang-format off */
#define CASES_cauchy(X) \
    X(cauchy_f64, RNG_CAUCHY, RNG_F64, double, 1, 2, \
      (rng_real(0.3), rng_real(1.7)), \
      out[0] = rng_cauchy_f64(s, 0.3, 1.7))

#define DRAWS_cauchy(X) \
    X(f64, rng_cauchy_f64(s, d[0], d[1])) \
    X(f64, rng_cauchy_f64(s, 0, 1))
/* clang-format on */

#ifdef CASE_MODELS
static element cauchy(const ingredients *in)
{
    return real(in, rng_cauchy_f64_from(in->words.x, REAL(0), REAL(1)));
}

static const distribution_model cauchy_model = {"rp", REAL_TYPES,     {2, 1}, {2, 1},
                                                true, mean_and_scale, cauchy};
#endif

#endif
