#ifndef RNG_TEST_CASES_RAYLEIGH_H
#define RNG_TEST_CASES_RAYLEIGH_H

/* clang-format off */
#define CASES_rayleigh(X) \
    X(rayleigh_f32, RNG_RAYLEIGH, RNG_F32, float, 1, 1, \
      (rng_real(1.7)), \
      out[0] = rng_rayleigh_f32(s, 1.7))

#define DRAWS_rayleigh(X) \
    X(f64, rng_rayleigh_f64(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element rayleigh(const ingredients *in)
{
    return real(in, rng_rayleigh_f64_from(in->words.x, REAL(0)));
}

static const distribution_model rayleigh_model = {"p",  REAL_TYPES, {2, 1},  {2, 1},
                                                  true, positives,  rayleigh};
#endif

#endif
