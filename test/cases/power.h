#ifndef RNG_TEST_CASES_POWER_H
#define RNG_TEST_CASES_POWER_H

/* clang-format off */
#define CASES_power(X) \
    X(power_f64, RNG_POWER, RNG_F64, double, 1, 1, \
      (rng_real(0.7)), \
      out[0] = rng_power_f64(s, 0.7))

#define DRAWS_power(X) \
    X(f64, rng_power_f64(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element power(const ingredients *in)
{
    return real(in, rng_power_f64_from(in->words.x, REAL(0)));
}

static const distribution_model power_model = {"p",  REAL_TYPES, {2, 1}, {2, 1},
                                               true, positives,  power};
#endif

#endif
