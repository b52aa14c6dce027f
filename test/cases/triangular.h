#ifndef RNG_TEST_CASES_TRIANGULAR_H
#define RNG_TEST_CASES_TRIANGULAR_H

/* clang-format off */
#define CASES_triangular(X) \
    X(triangular_f64, RNG_TRIANGULAR, RNG_F64, double, 1, 3, \
      (rng_real(-1), rng_real(0.3), rng_real(1.7)), \
      out[0] = rng_triangular_f64(s, -1, 0.3, 1.7)) \
    X(triangular_bf16, RNG_TRIANGULAR, RNG_BF16, uint16_t, 1, 3, \
      (rng_real(0.3), rng_real(0.3), rng_real(1.7)), \
      out[0] = rng_triangular_bf16(s, 0.3, 0.3, 1.7))

#define DRAWS_triangular(X) \
    X(f64, rng_triangular_f64(s, d[0], d[1], d[2])) \
    X(f16, rng_triangular_f16(s, 0, 0.3, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element triangular(const ingredients *in)
{
    return IN_ITS_TYPE(triangular, in->words.x, REAL(0), REAL(1), REAL(2));
}

static void corners(rng_param *p, rng_type type)
{
    bounds(p, type);
    p[2] = p[1];
    p[1] = one_in(4) ? p[2 * below(2)] : rng_real(between(p[0].value.real, p[2].value.real));
}

static const distribution_model triangular_model = {"rrr", REAL_TYPES, {2, 1},    {2, 1},
                                                    true,  corners,    triangular};
#endif

#endif
