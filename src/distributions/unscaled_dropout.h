/* Dropout: x if kept, else 0. The other dropouts differ only in their set-up. */
#ifndef RNG_SRC_DISTRIBUTIONS_UNSCALED_DROPOUT_H
#define RNG_SRC_DISTRIBUTIONS_UNSCALED_DROPOUT_H

#include "distributions/mask.h"

/* Every dropout is scale x + shift if kept, else `dropped`. A shift of -0 changes no x. */
typedef struct rngi_affine_f32 {
    float keep, scale, shift, dropped;
    uint32_t fault;
} rngi_affine_f32;

typedef struct rngi_affine_f64 {
    double scale, shift, dropped;
    float keep;
    uint32_t fault;
} rngi_affine_f64;

RNG_INLINE rngi_affine_f32 rngi_dropout_f32_prepare(const float *p, rngi_context context)
{
    const rngi_affine_f32 setup = {p[0], 1.0F, -0.0F, 0.0F, rngi_mask_of(p[0]).fault};
    return setup;
}

RNG_INLINE rngi_affine_f64 rngi_dropout_f64_prepare(const double *p, rngi_context context)
{
    const rngi_mask_setup mask = rngi_mask_of_f64(p[0]);
    const rngi_affine_f64 setup = {1.0, -0.0, 0.0, mask.keep, mask.fault};
    return setup;
}

/* Processors differ in which NaN their arithmetic gives, so it is replaced. */
RNG_INLINE float rngi_affine_f32_value(const rngi_affine_f32 *s, uint32_t word, float x)
{
    const float image = rngi_fmaf(s->scale, x, s->shift), dropped = s->dropped;
    const float kept = rngi_is_nanf(image) ? RNGI_NANF : image;
    return rng_keep_from(word, s->keep) ? kept : dropped;
}

RNG_INLINE double rngi_affine_f64_value(const rngi_affine_f64 *s, uint32_t word, double x)
{
    const double image = rngi_fma(s->scale, x, s->shift), dropped = s->dropped;
    const double kept = rngi_is_nan(image) ? RNGI_NAN : image;
    return rng_keep_from(word, s->keep) ? kept : dropped;
}

#define RNGI_DROPOUT_SAMPLER(name, real, precision)                                          \
    typedef rngi_affine_##precision rngi_##name##_setup;                                     \
    RNG_INLINE real rngi_##name##_value(const rngi_##name##_setup *s, uint32_t word, real x) \
    {                                                                                        \
        return rngi_affine_##precision##_value(s, word, x);                                  \
    }

RNGI_DROPOUT_SAMPLER(dropout_f32, float, f32)
RNGI_DROPOUT_SAMPLER(dropout_f64, double, f64)

/* clang-format off */
#define RNGI_SAMPLERS_unscaled_dropout(X) \
    X(dropout_f32, word, float, float, 2, 1, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(dropout_f64, word, double, double, 2, 1, RNGI_BRANCH_FREE | RNGI_LIGHT)

#define RNGI_ENTRY_unscaled_dropout \
    .params = {{"x", .role = RNGI_INPUT}, {"keep", RNGI_BE_PROBABILITY}}, \
    .samplers = {RNGI_FOR_REALS(dropout_f32, dropout_f64)}
/* clang-format on */

#endif
