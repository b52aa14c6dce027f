/* Samplers for quasi-random engines. Each is an increasing function of one 64-bit fraction, so
 * that evenly spread points stay so. */
#ifndef RNG_SRC_DISTRIBUTIONS_QUANTILES_H
#define RNG_SRC_DISTRIBUTIONS_QUANTILES_H

#include "distributions/continuous.h"
#include <rng/math/normal_quantile.h>

/* Sampler `name` has the parameters of `base`, and gives it a variate made from `fraction`. */
#define RNGI_QUANTILE_OF(name, base, real, variate)                                           \
    typedef rngi_##base##_setup rngi_##name##_setup;                                          \
    RNG_INLINE rngi_##base##_setup rngi_##name##_prepare(const real *p, rngi_context context) \
    {                                                                                         \
        return rngi_##base##_prepare(p, context);                                             \
    }                                                                                         \
    RNG_INLINE real rngi_##name##_value(const rngi_##base##_setup *s, uint64_t fraction)      \
    {                                                                                         \
        return rngi_##base##_value(s, variate);                                               \
    }

/* rngi_floor_to for a finite x within the range of f16 or bf16, with no branch, so that loops
 * vectorise. Below 2^-14 an f16 is a multiple of 2^-24, and not a number of significant bits. */
RNG_INLINE float rngi_cut_to_half(rng_type type, float x)
{
    const uint32_t bits = rngi_bitsf(x), negative = bits >> 31;
    const int32_t exponent = (int32_t)(bits >> 23 & 0xff) - 127;
    const int32_t f16_lacks = exponent < -14 ? -1 - exponent : 13;
    const int32_t lacks = type == RNG_F16 ? f16_lacks : 16; /* bits of the f32 significand */
    const uint32_t dropped = (1U << (lacks & 31)) - 1;
    const uint32_t cut = (bits + (negative ? dropped : 0)) & ~dropped;
    const uint32_t under_least =
        bits > 0x80000000U ? rngi_bitsf(-RNGI_POW2F(-24)) : bits & 1U << 31;
    return rngi_from_bitsf(lacks > 23 ? under_least : cut);
}

/* A uniform in f16 or bf16 is rounded down, where a pseudo-random one goes to nearest. A point then
 * stays in its half of the range, its quarter, and so on, which is the points' balance. */
typedef struct rngi_quasi_uniform_half_setup {
    rngi_uniform_half_setup uniform;
    rng_type type;
    uint32_t fault;
} rngi_quasi_uniform_half_setup;

RNG_INLINE rngi_quasi_uniform_half_setup rngi_quasi_uniform_half_prepare(const float *p,
                                                                         rngi_context context)
{
    const rngi_uniform_half_setup uniform = rngi_uniform_half_prepare(p, context);
    const rngi_quasi_uniform_half_setup setup = {uniform, context.type, uniform.fault};
    return setup;
}

RNG_INLINE float rngi_quasi_uniform_half_value(const rngi_quasi_uniform_half_setup *s,
                                               uint64_t fraction)
{
    return rngi_cut_to_half(s->type,
                            rngi_uniform_half_value(&s->uniform, (uint32_t)(fraction >> 32)));
}

/* A uniform is the point itself, and not the middle of a 32-bit output's cell. */
RNGI_QUANTILE_OF(quasi_uniform_f32, uniform_f32, float, (uint32_t)(fraction >> 32))
RNGI_QUANTILE_OF(quasi32_uniform_f64, uniform_f64, double, fraction >> 32 << 32)
RNGI_QUANTILE_OF(quasi_normal_f32, normal_f32, float, rng_normal_quantile_f32_from(fraction))
RNGI_QUANTILE_OF(quasi_normal_f64, normal_f64, double, rng_normal_quantile_f64_from(fraction))
RNGI_QUANTILE_OF(quasi_lognormal_f32, lognormal_f32, float, rng_normal_quantile_f32_from(fraction))
RNGI_QUANTILE_OF(quasi_lognormal_f64, lognormal_f64, double, rng_normal_quantile_f64_from(fraction))
RNGI_QUANTILE_OF(quasi_exponential_f32, exponential_f32, float, (uint32_t)(~fraction >> 32))
RNGI_QUANTILE_OF(quasi_exponential_f64, exponential_f64, double, ~fraction)

/* As in samplers.h. */
#define RNGI_QUASI_SAMPLERS(X)                                      \
    X(quasi_uniform_half, two_words, float, float, 2, 0, light)     \
    X(quasi_uniform_f32, two_words, float, float, 2, 0, light)      \
    X(quasi32_uniform_f64, two_words, double, double, 2, 0, light)  \
    X(quasi_normal_f32, two_words, float, float, 2, 0, custom)      \
    X(quasi_normal_f64, two_words, double, double, 2, 0, custom)    \
    X(quasi_lognormal_f32, two_words, float, float, 2, 0, custom)   \
    X(quasi_lognormal_f64, two_words, double, double, 2, 0, custom) \
    X(quasi_exponential_f32, two_words, float, float, 1, 0, light)  \
    X(quasi_exponential_f64, two_words, double, double, 1, 0, light)

#endif
