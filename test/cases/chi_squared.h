#ifndef RNG_TEST_CASES_CHI_SQUARED_H
#define RNG_TEST_CASES_CHI_SQUARED_H

/* clang-format off */
#define CASES_chi_squared(X) \
    X(chi_squared_f32, RNG_CHI_SQUARED, RNG_F32, float, 1, 1, (rng_real(3)), \
      out[0] = rng_chi_squared_f32(s, 3))

#define DRAWS_chi_squared(X) \
    X(bf16, rng_chi_squared_bf16(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element chi_squared(const ingredients *in)
{
    return real(in, rng_chi_squared_f64_from(in->words, REAL(0)));
}

static const distribution_model chi_squared_model = {"p",   REAL_TYPES, {4, 1},     {4, 1},
                                                     false, positives,  chi_squared};
#endif

#endif
