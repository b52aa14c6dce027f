#ifndef RNG_TEST_CASES_VON_MISES_H
#define RNG_TEST_CASES_VON_MISES_H

/* clang-format off */
#define CASES_von_mises(X) \
    X(von_mises_f64, RNG_VON_MISES, RNG_F64, double, 1, 2, \
      (rng_real(9), rng_real(1.7)), \
      out[0] = rng_von_mises_f64(s, 9, 1.7))

#define DRAWS_von_mises(X) \
    X(f64, rng_von_mises_f64(s, d[0], d[1])) \
    X(f64, rng_von_mises_f64(s, 0, 4))
/* clang-format on */

#ifdef CASE_MODELS
static element von_mises(const ingredients *in)
{
    return real(in, rng_von_mises_f64_from(in->words, REAL(0), REAL(1)));
}

static const distribution_model von_mises_model = {"rp",  REAL_TYPES,     {4, 1},   {4, 1},
                                                   false, mean_and_scale, von_mises};
#endif

#endif
