#ifndef RNG_TEST_CASES_UNIFORM_H
#define RNG_TEST_CASES_UNIFORM_H

/* clang-format off */
#define CASES_uniform(X) \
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
      out[0] = rng_uniform_in_bf16(s, -1.3F, 2.7F))

#define DRAWS_uniform(X) \
    X(f32, rng_uniform_in_f32(s, f[0], f[1])) \
    X(f64, rng_uniform_in_f64(s, d[0], d[1])) \
    X(f16, rng_uniform_in_f16(s, f[0], f[1])) \
    X(bf16, rng_uniform_in_bf16(s, f[0], f[1])) \
    X(f32, rng_uniform_in_f32(s, -1.3F, 2.7F))
/* clang-format on */

#ifdef CASE_MODELS
/* A Sobol point is cut: where the nearest f16 or bf16 is above it, it is the one before. */
static element half_uniform(const ingredients *in)
{
    const uint64_t nearest = in->type == RNG_F16
                                 ? rng_uniform_in_f16_from(WORD, FLOAT(0), FLOAT(1))
                                 : rng_uniform_in_bf16_from(WORD, FLOAT(0), FLOAT(1));
    const uint64_t before = nearest & 0x8000 ? nearest + 1 : nearest - 1;
    const bool cut =
        in->quasi &&
        as_real(value_of(in->type, nearest)) > rng_uniform_in_f32_from(WORD, FLOAT(0), FLOAT(1)) &&
        as_real(value_of(in->type, before)) >= FLOAT(0);
    return typed(in, cut ? before : nearest);
}

static element uniform(const ingredients *in)
{
    if (in->type == RNG_F64)
        return real(in, rng_uniform_in_f64_from(in->words.x, REAL(0), REAL(1)));
    if (in->type == RNG_F32)
        return real(in, rng_uniform_in_f32_from(WORD, FLOAT(0), FLOAT(1)));
    return half_uniform(in);
}

static const distribution_model uniform_model = {"rr", REAL_TYPES, {1, 1}, {2, 1},
                                                 true, bounds,     uniform};
#endif

#endif
