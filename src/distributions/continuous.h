/* Samplers of the uniform, normal, log-normal and exponential distributions. Their value functions
 * are those that kernels call. */
#ifndef RNG_SRC_DISTRIBUTIONS_CONTINUOUS_H
#define RNG_SRC_DISTRIBUTIONS_CONTINUOUS_H

#include "distributions/sampler.h"

RNGI_PREPARED_BY(uniform_half, float, uniform_f32, p[0], p[1], context.type)
RNGI_PREPARED_BY(uniform_f32, float, uniform_f32, p[0], p[1], RNG_F32)
RNGI_PREPARED_BY(uniform_f64, double, uniform_f64, p[0], p[1])
RNGI_PREPARED_BY(normal_f32, float, normal_f32, p[0], p[1])
RNGI_PREPARED_BY(normal_f64, double, normal_f64, p[0], p[1])
RNGI_PREPARED_BY(lognormal_f32, float, normal_f32, p[0], p[1])
RNGI_PREPARED_BY(lognormal_f64, double, normal_f64, p[0], p[1])
RNGI_PREPARED_BY(exponential_f32, float, exponential_f32, p[0])
RNGI_PREPARED_BY(exponential_f64, double, exponential_f64, p[0])

#endif
