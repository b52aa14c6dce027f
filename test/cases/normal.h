#ifndef RNG_TEST_CASES_NORMAL_H
#define RNG_TEST_CASES_NORMAL_H

/* clang-format off */
#define CASES_normal(X) \
    X(normal_f32, RNG_NORMAL, RNG_F32, float, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f32x2, rng_normal2_f32(s), rng_scale_normal_f32(z.x, 0.3F, 1.7F), \
                rng_scale_normal_f32(z.y, 0.3F, 1.7F))) \
    X(normal_f64, RNG_NORMAL, RNG_F64, double, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f64x2, rng_normal2_f64(s), rng_scale_normal_f64(z.x, 0.3, 1.7), \
                rng_scale_normal_f64(z.y, 0.3, 1.7))) \
    X(normal_f16, RNG_NORMAL, RNG_F16, uint16_t, 2, 2, (rng_real(0), rng_real(1)), \
      CASE_PAIR(rng_f32x2, rng_normal2_f32(s), rng_round_f16(z.x), rng_round_f16(z.y))) \
    X(normal_bf16, RNG_NORMAL, RNG_BF16, uint16_t, 2, 2, (rng_real(0), rng_real(1)), \
      CASE_PAIR(rng_f32x2, rng_normal2_f32(s), rng_round_bf16(z.x), rng_round_bf16(z.y)))

#define DRAWS_normal(X) \
    X(f32, rng_scale_normal_f32(rng_normal2_f32(s).y, f[0], f[1])) \
    X(f64, rng_scale_normal_f64(rng_normal2_f64(s).y, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static double scaled_normal_f64(const ingredients *in)
{
    const rng_f64x2 pair = rng_normal2_f64_from(in->words);
    const double z = in->quasi   ? rng_normal_quantile_f64_from(in->words.x)
                     : in->which ? pair.y
                                 : pair.x;
    return rng_scale_normal_f64(z, REAL(0), REAL(1));
}

static float scaled_normal_f32(const ingredients *in)
{
    const rng_f32x2 pair = rng_normal2_f32_from(in->words.x);
    const float z = in->quasi   ? rng_normal_quantile_f32_from(in->words.x)
                    : in->which ? pair.y
                                : pair.x;
    return rng_scale_normal_f32(z, FLOAT(0), FLOAT(1));
}

static element normal(const ingredients *in)
{
    return real(in, in->type == RNG_F64 ? scaled_normal_f64(in) : scaled_normal_f32(in));
}

static const distribution_model normal_model = {"rp", REAL_TYPES,     {2, 2}, {4, 2},
                                                true, mean_and_scale, normal};
#endif

#endif
