/* Samplers for quasi-random engines. Each is an increasing function of one 64-bit fraction, so
 * that evenly spread points stay so. */
#ifndef RNG_SRC_DISTRIBUTIONS_QUANTILES_H
#define RNG_SRC_DISTRIBUTIONS_QUANTILES_H

#include "distributions/continuous.h"
#include <rng/math/normal_quantile.h>

/* Sampler `name` has the parameters of `base`, and gives it an item made from `fraction`. */
#define RNGI_QUANTILE_OF(name, base, real, item)                                              \
    typedef rngi_##base##_setup rngi_##name##_setup;                                          \
    RNG_INLINE rngi_##base##_setup rngi_##name##_prepare(const real *p, rngi_context context) \
    {                                                                                         \
        return rngi_##base##_prepare(p, context);                                             \
    }                                                                                         \
    RNG_INLINE real rngi_##name##_value(const rngi_##base##_setup *s, uint64_t fraction)      \
    {                                                                                         \
        return rngi_##base##_value(s, item);                                                  \
    }

/* A uniform is the point itself, and not the middle of a 32-bit output's cell. */
RNGI_QUANTILE_OF(quasi_uniform_half, uniform_half, float, (uint32_t)(fraction >> 32))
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
