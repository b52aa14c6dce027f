#ifndef RNG_TEST_CASES_NONCENTRAL_F_H
#define RNG_TEST_CASES_NONCENTRAL_F_H

/* clang-format off */
#define CASES_noncentral_f(X) \
    X(noncentral_f_f64, RNG_NONCENTRAL_F, RNG_F64, double, 1, 3, \
      (rng_real(3), rng_real(1.7), rng_real(4)), \
      out[0] = rng_noncentral_f_f64(s, 3, 1.7, 4))

#define DRAWS_noncentral_f(X) \
    X(f64, rng_noncentral_f_f64(s, d[0], d[1], d[2]))
/* clang-format on */

#ifdef CASE_MODELS
static element noncentral_f(const ingredients *in)
{
    return real(in, rng_noncentral_f_f64_from(in->words, REAL(0), REAL(1), REAL(2)));
}

static void three_positives(rng_param *p, rng_type type)
{
    positives(p, type);
    p[2] = rng_real(positive());
}

static const distribution_model noncentral_f_model = {"ppp", REAL_TYPES,      {4, 1},      {4, 1},
                                                      false, three_positives, noncentral_f};
#endif

#endif
