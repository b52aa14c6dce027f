#ifndef RNG_TEST_CASES_LOGNORMAL_H
#define RNG_TEST_CASES_LOGNORMAL_H

#include "cases/normal.h"

/* clang-format off */
#define CASES_lognormal(X) \
    X(lognormal_f32, RNG_LOGNORMAL, RNG_F32, float, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f32x2, rng_lognormal2_f32(s, 0.3F, 1.7F), z.x, z.y)) \
    X(lognormal_f64, RNG_LOGNORMAL, RNG_F64, double, 2, 2, (rng_real(0.3), rng_real(1.7)), \
      CASE_PAIR(rng_f64x2, rng_lognormal2_f64(s, 0.3, 1.7), z.x, z.y)) \
    /* These two reach subnormals and infinity. */ \
    X(lognormal_wide_f32, RNG_LOGNORMAL, RNG_F32, float, 2, 2, (rng_real(0), rng_real(60)), \
      CASE_PAIR(rng_f32x2, rng_lognormal2_f32(s, 0, 60), z.x, z.y)) \
    X(lognormal_wide_f64, RNG_LOGNORMAL, RNG_F64, double, 2, 2, (rng_real(0), rng_real(500)), \
      CASE_PAIR(rng_f64x2, rng_lognormal2_f64(s, 0, 500), z.x, z.y))

#define DRAWS_lognormal(X) \
    X(f32, rng_lognormal_f32(s, f[0], f[1])) \
    X(f64, rng_lognormal_f64(s, d[0], d[1]))
/* clang-format on */

#ifdef CASE_MODELS
static element lognormal(const ingredients *in)
{
    return real(in, in->type == RNG_F64 ? rng_exp_f64(scaled_normal_f64(in))
                                        : rng_exp_f32(scaled_normal_f32(in)));
}

static const distribution_model lognormal_model = {"rp", REAL_TYPES,     {2, 2},   {4, 2},
                                                   true, mean_and_scale, lognormal};
#endif

#endif
