#ifndef RNG_TEST_CASES_SHAPED_H
#define RNG_TEST_CASES_SHAPED_H

/* clang-format off */
#define SHAPED_CASES(X) \
    X(loguniform_f64, RNG_LOGUNIFORM, RNG_F64, double, 1, 2, (rng_real(1e-300), rng_real(1e300)), \
      out[0] = rng_loguniform_f64(s, 1e-300, 1e300)) \
    X(loguniform_narrow_f64, RNG_LOGUNIFORM, RNG_F64, double, 1, 2, (rng_real(3), rng_real(5)), \
      out[0] = rng_loguniform_f64(s, 3, 5)) \
    X(loguniform_bf16, RNG_LOGUNIFORM, RNG_BF16, uint16_t, 1, 2, (rng_real(0.3), rng_real(1.7)), \
      out[0] = rng_loguniform_bf16(s, 0.3, 1.7)) \
    X(truncated_wide_f32, RNG_TRUNCATED_NORMAL, RNG_F32, float, 1, 4, \
      (rng_real(0.3), rng_real(1.7), rng_real(-2), rng_real(3)), \
      out[0] = rng_truncated_normal_f32(s, 0.3, 1.7, -2, 3)) \
    X(truncated_tail_f64, RNG_TRUNCATED_NORMAL, RNG_F64, double, 1, 4, \
      (rng_real(0), rng_real(1), rng_real(-40), rng_real(-39)), \
      out[0] = rng_truncated_normal_f64(s, 0, 1, -40, -39)) \
    X(truncated_narrow_f16, RNG_TRUNCATED_NORMAL, RNG_F16, uint16_t, 1, 4, \
      (rng_real(0), rng_real(1), rng_real(0.1), rng_real(0.3)), \
      out[0] = rng_truncated_normal_f16(s, 0, 1, 0.1, 0.3)) \
    X(gamma_f64, RNG_GAMMA, RNG_F64, double, 1, 2, (rng_real(2.5), rng_real(1.7)), \
      out[0] = rng_gamma_f64(s, 2.5, 1.7)) \
    X(gamma_small_f64, RNG_GAMMA, RNG_F64, double, 1, 2, (rng_real(1e-3), rng_real(1e300)), \
      out[0] = rng_gamma_f64(s, 1e-3, 1e300)) \
    X(chi_squared_f32, RNG_CHI_SQUARED, RNG_F32, float, 1, 1, (rng_real(3)), \
      out[0] = rng_chi_squared_f32(s, 3)) \
    X(beta_f64, RNG_BETA, RNG_F64, double, 1, 2, (rng_real(2), rng_real(5)), \
      out[0] = rng_beta_f64(s, 2, 5)) \
    X(beta_small_f32, RNG_BETA, RNG_F32, float, 1, 2, (rng_real(0.01), rng_real(0.3)), \
      out[0] = rng_beta_f32(s, 0.01, 0.3)) \
    X(student_t_f64, RNG_STUDENT_T, RNG_F64, double, 1, 1, (rng_real(2.5)), \
      out[0] = rng_student_t_f64(s, 2.5))
/* clang-format on */

#endif
