#ifndef RNG_TEST_CASES_CONTINUOUS_H
#define RNG_TEST_CASES_CONTINUOUS_H

/* clang-format off */
#define CONTINUOUS_CASES(X) \
    X(unit_f32, RNG_UNIFORM, RNG_F32, float, 1, 2, (rng_real(0), rng_real(1)), \
      out[0] = rng_uniform_f32(s)) \
    X(unit_f64, RNG_UNIFORM, RNG_F64, double, 1, 2, (rng_real(0), rng_real(1)), \
      out[0] = rng_uniform_f64(s)) \
    X(unit_f16, RNG_UNIFORM, RNG_F16, uint16_t, 1, 2, (rng_real(0), rng_real(1)), \
      out[0] = rng_uniform_f16(s)) \
    X(unit_bf16, RNG_UNIFORM, RNG_BF16, uint16_t, 1, 2, (rng_real(0), rng_real(1)), \
      out[0] = rng_uniform_bf16(s)) \
    X(uniform_f32, RNG_UNIFORM, RNG_F32, float, 1, 2, (rng_real(-1.3), rng_real(2.7)), \
      out[0] = rng_uniform_in_f32(s, -1.3F, 2.7F)) \
    X(uniform_f64, RNG_UNIFORM, RNG_F64, double, 1, 2, (rng_real(-1.3), rng_real(2.7)), \
      out[0] = rng_uniform_in_f64(s, -1.3, 2.7)) \
    X(uniform_f16, RNG_UNIFORM, RNG_F16, uint16_t, 1, 2, (rng_real(-1e-4), rng_real(3e-4)), \
      out[0] = rng_uniform_in_f16(s, -1e-4F, 3e-4F)) \
    X(uniform_bf16, RNG_UNIFORM, RNG_BF16, uint16_t, 1, 2, (rng_real(-1.3), rng_real(2.7)), \
      out[0] = rng_uniform_in_bf16(s, -1.3F, 2.7F)) \
    X(normal_f32, RNG_NORMAL, RNG_F32, float, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f32x2, rng_normal2_f32(s), rng_scale_normal_f32(z.x, 0.3F, 1.7F), \
                rng_scale_normal_f32(z.y, 0.3F, 1.7F))) \
    X(normal_f64, RNG_NORMAL, RNG_F64, double, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f64x2, rng_normal2_f64(s), rng_scale_normal_f64(z.x, 0.3, 1.7), \
                rng_scale_normal_f64(z.y, 0.3, 1.7))) \
    X(normal_f16, RNG_NORMAL, RNG_F16, uint16_t, 2, 2, (rng_real(0), rng_real(1)), \
      CASE_PAIR(rng_f32x2, rng_normal2_f32(s), rng_round_f16(z.x), rng_round_f16(z.y))) \
    X(normal_bf16, RNG_NORMAL, RNG_BF16, uint16_t, 2, 2, (rng_real(0), rng_real(1)), \
      CASE_PAIR(rng_f32x2, rng_normal2_f32(s), rng_round_bf16(z.x), rng_round_bf16(z.y))) \
    X(lognormal_f32, RNG_LOGNORMAL, RNG_F32, float, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f32x2, rng_lognormal2_f32(s, 0.3F, 1.7F), z.x, z.y)) \
    X(lognormal_f64, RNG_LOGNORMAL, RNG_F64, double, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f64x2, rng_lognormal2_f64(s, 0.3, 1.7), z.x, z.y)) \
    /* These two reach subnormals and infinity. */ \
    X(lognormal_wide_f32, RNG_LOGNORMAL, RNG_F32, float, 2, 2, (rng_real(0), rng_real(60)), \
      CASE_PAIR(rng_f32x2, rng_lognormal2_f32(s, 0, 60), z.x, z.y)) \
    X(lognormal_wide_f64, RNG_LOGNORMAL, RNG_F64, double, 2, 2, (rng_real(0), rng_real(500)), \
      CASE_PAIR(rng_f64x2, rng_lognormal2_f64(s, 0, 500), z.x, z.y)) \
    X(exponential_f32, RNG_EXPONENTIAL, RNG_F32, float, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_f32(s, 0.7F)) \
    X(exponential_f64, RNG_EXPONENTIAL, RNG_F64, double, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_f64(s, 0.7)) \
    X(exponential_f16, RNG_EXPONENTIAL, RNG_F16, uint16_t, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_f16(s, 0.7F)) \
    X(exponential_bf16, RNG_EXPONENTIAL, RNG_BF16, uint16_t, 1, 1, (rng_real(0.7)), \
      out[0] = rng_exponential_bf16(s, 0.7F)) \
    X(mask_u8, RNG_MASK, RNG_U8, uint8_t, 1, 1, (rng_real(0.9)), out[0] = rng_keep(s, 0.9F))
/* clang-format on */

#endif
