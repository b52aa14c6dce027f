#ifndef RNG_TEST_CASES_DISCRETE_H
#define RNG_TEST_CASES_DISCRETE_H

/* clang-format off */
#define DISCRETE_CASES(X) \
    X(integers_i8, RNG_INTEGERS, RNG_I8, int8_t, 1, 2, (rng_int(-100), rng_int(27)), \
      out[0] = (int8_t)rng_integers_i32(s, -100, 27)) \
    X(integers_u32, RNG_INTEGERS, RNG_U32, uint32_t, 1, 2, (rng_uint(0), rng_uint(3221225472U)), \
      out[0] = rng_integers_u32(s, 0, 3221225472U)) \
    X(integers_i64, RNG_INTEGERS, RNG_I64, int64_t, 1, 2, \
      (rng_int(-7), rng_int(1000000000000000003)), \
      out[0] = rng_integers_i64(s, -7, 1000000000000000003)) \
    X(integers_whole_u64, RNG_INTEGERS_INCLUSIVE, RNG_U64, uint64_t, 1, 2, \
      (rng_uint(0), rng_uint(UINT64_MAX)), \
      out[0] = rng_integers_inclusive_u64(s, 0, UINT64_MAX)) \
    X(bernoulli_u8, RNG_BERNOULLI, RNG_U8, uint8_t, 1, 1, (rng_real(0.3)), \
      out[0] = (uint8_t)rng_bernoulli(s, 0.3)) \
    X(poisson_10_f32, RNG_POISSON, RNG_F32, float, 1, 1, (rng_real(10)), \
      out[0] = (float)rng_poisson(s, 10)) \
    X(poisson_1000_u32, RNG_POISSON, RNG_U32, uint32_t, 1, 1, (rng_real(1000)), \
      out[0] = (uint32_t)rng_poisson(s, 1000)) \
    X(poisson_1e15_u64, RNG_POISSON, RNG_U64, uint64_t, 1, 1, (rng_real(1e15)), \
      out[0] = rng_poisson(s, 1e15)) \
    X(binomial_small_u8, RNG_BINOMIAL, RNG_U8, uint8_t, 1, 2, (rng_uint(100), rng_real(0.7)), \
      out[0] = (uint8_t)rng_binomial(s, 100, 0.7)) \
    X(binomial_large_u64, RNG_BINOMIAL, RNG_U64, uint64_t, 1, 2, \
      (rng_uint(4000000000000000003U), rng_real(0.3)), \
      out[0] = rng_binomial(s, 4000000000000000003U, 0.3)) \
    X(geometric_u32, RNG_GEOMETRIC, RNG_U32, uint32_t, 1, 1, (rng_real(0.3)), \
      out[0] = (uint32_t)rng_geometric(s, 0.3)) \
    X(geometric_rare_u64, RNG_GEOMETRIC, RNG_U64, uint64_t, 1, 1, (rng_real(1e-16)), \
      out[0] = rng_geometric(s, 1e-16))
/* clang-format on */

#endif
