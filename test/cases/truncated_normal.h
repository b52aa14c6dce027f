#ifndef RNG_TEST_CASES_TRUNCATED_NORMAL_H
#define RNG_TEST_CASES_TRUNCATED_NORMAL_H

/* clang-format off */
#define CASES_truncated_normal(X) \
    X(truncated_wide_f32, RNG_TRUNCATED_NORMAL, RNG_F32, float, 1, 4, \
      (rng_real(0.3), rng_real(1.7), rng_real(-2), rng_real(3)), \
      out[0] = rng_truncated_normal_f32(s, 0.3, 1.7, -2, 3)) \
    X(truncated_tail_f64, RNG_TRUNCATED_NORMAL, RNG_F64, double, 1, 4, \
      (rng_real(0), rng_real(1), rng_real(-40), rng_real(-39)), \
      out[0] = rng_truncated_normal_f64(s, 0, 1, -40, -39)) \
    X(truncated_narrow_f16, RNG_TRUNCATED_NORMAL, RNG_F16, uint16_t, 1, 4, \
      (rng_real(0), rng_real(1), rng_real(0.1), rng_real(0.3)), \
      out[0] = rng_truncated_normal_f16(s, 0, 1, 0.1, 0.3))

#define DRAWS_truncated_normal(X) \
    IN_EACH_TYPE(X, truncated_normal, d[0], d[1], d[2], d[3]) \
    X(f32, rng_truncated_normal_f32(s, 0, 0.1, 0.2, UNBOUNDED)) \
    X(f64, rng_truncated_normal_quantile_f64_from(rng_next64(s), 0, 1, 0, 1e-20)) \
    X(f64, rng_truncated_normal_quantile_f64_from(rng_next64(s), d[0], d[1], d[2], d[3]))
/* clang-format on */

#ifdef CASE_MODELS
static element truncated_normal(const ingredients *in)
{
    if (in->quasi)
        return IN_ITS_TYPE(truncated_normal_quantile, in->words.x, REAL(0), REAL(1), REAL(2),
                           REAL(3));
    return IN_ITS_TYPE(truncated_normal, in->words, REAL(0), REAL(1), REAL(2), REAL(3));
}

static void truncation(rng_param *p, rng_type type)
{
    mean_and_scale(p, type);
    bounds(p + 2, type);
    p[2].value.real = one_in(5) ? -INFINITY : p[2].value.real;
    p[3].value.real = one_in(5) ? INFINITY : p[3].value.real;
}

static const distribution_model truncated_normal_model = {
    "rprr", REAL_TYPES, {4, 1}, {4, 1}, true, truncation, truncated_normal};
#endif

#endif
