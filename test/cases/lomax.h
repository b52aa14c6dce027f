#ifndef RNG_TEST_CASES_LOMAX_H
#define RNG_TEST_CASES_LOMAX_H

/* clang-format off */
#define CASES_lomax(X) \
    X(lomax_f64, RNG_LOMAX, RNG_F64, double, 1, 2, \
      (rng_real(0.7), rng_real(1.7)), \
      out[0] = rng_lomax_f64(s, 0.7, 1.7))

#define DRAWS_lomax(X) \
    X(f64, rng_lomax_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element lomax(const ingredients *in)
{
    return real(in, rng_lomax_f64_from(in->words.x, REAL(0), REAL(1)));
}

static const distribution_model lomax_model = {"pp", REAL_TYPES, {2, 1}, {2, 1},
                                               true, positives,  lomax};
#endif

#endif
