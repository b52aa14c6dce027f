#ifndef RNG_TEST_CASES_LOGUNIFORM_H
#define RNG_TEST_CASES_LOGUNIFORM_H

/* clang-format off */
#define CASES_loguniform(X) \
    X(loguniform_f64, RNG_LOGUNIFORM, RNG_F64, double, 1, 2, (rng_real(1e-300), rng_real(1e300)), \
      out[0] = rng_loguniform_f64(s, 1e-300, 1e300)) \
    X(loguniform_narrow_f64, RNG_LOGUNIFORM, RNG_F64, double, 1, 2, (rng_real(3), rng_real(5)), \
      out[0] = rng_loguniform_f64(s, 3, 5)) \
    X(loguniform_bf16, RNG_LOGUNIFORM, RNG_BF16, uint16_t, 1, 2, (rng_real(0.3), rng_real(1.7)), \
      out[0] = rng_loguniform_bf16(s, 0.3, 1.7))

#define DRAWS_loguniform(X) \
    IN_EACH_TYPE(X, loguniform, d[0], d[1])
/* clang-format on */

#ifdef CASE_MODELS
static element loguniform(const ingredients *in)
{
    return IN_ITS_TYPE(loguniform, in->words.x, REAL(0), REAL(1));
}

static void positive_bounds(rng_param *p, rng_type type)
{
    positives(p, type);
    p[1].value.real += p[0].value.real;
}

static const distribution_model loguniform_model = {"pp", REAL_TYPES,      {2, 1},    {2, 1},
                                                    true, positive_bounds, loguniform};
#endif

#endif
