/* Samplers that work in f64 whatever real type they write. */
#ifndef RNG_SRC_DISTRIBUTIONS_SHAPED_H
#define RNG_SRC_DISTRIBUTIONS_SHAPED_H

#include "distributions/sampler.h"
#include <rng/distributions/gamma.h>
#include <rng/distributions/loguniform.h>
#include <rng/distributions/student_t.h>
#include <rng/distributions/truncated_normal.h>

RNGI_PREPARED_BY(loguniform, double, loguniform, p[0], p[1], context.type)
RNGI_PREPARED_BY(truncated_normal, double, truncated_normal, p[0], p[1], p[2], p[3], context.type)
RNGI_PREPARED_BY(gamma, double, gamma,
                 context.variant == RNGI_CHI_SQUARED ? rngi_chi_squared_shape(p[0]) : p[0],
                 context.variant == RNGI_CHI_SQUARED ? 2.0 : p[1])
RNGI_PREPARED_BY(beta, double, beta, p[0], p[1])
RNGI_PREPARED_BY(student_t, double, student_t, p[0])

#endif
