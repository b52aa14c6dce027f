/* From the caller's parameters to a job's scalars, views and set-up. */
#ifndef RNG_SRC_FILL_PARAMS_H
#define RNG_SRC_FILL_PARAMS_H

#include "generator/generator.h"

/* The job has its sampler and its output. */
rng_status rngi_describe_params(rng_generator *gen, const rngi_distribution *distribution,
                                const rng_array *out, const rng_param *params, size_t count,
                                rngi_job *job);

#endif
