/* From the caller's arrays to a job's views, with every check on the way. */
#ifndef RNG_SRC_FILL_ARRAY_H
#define RNG_SRC_FILL_ARRAY_H

#include "generator/generator.h"

static inline bool rngi_is_bool(const rng_array *array)
{
    return array->size & RNG_ARRAY_BOOL;
}

static inline bool rngi_is_batched(const rng_array *array)
{
    return array->size & RNG_ARRAY_BATCHED;
}

/* Sets the job's count, origin, stream, out and demand.values. It is no batch yet. */
rng_status rngi_describe_output(rng_generator *gen, const rng_array *out, rngi_job *job);

/* The same for a call that takes no batch. */
rng_status rngi_describe_unbatched(rng_generator *gen, const rng_array *out, rngi_job *job);

/* Broadcasts a parameter's array to an output that rngi_describe_output has passed. */
rng_status rngi_describe_input(rng_generator *gen, const char *name, const rng_array *input,
                               const rng_array *out, const rngi_job *job, rngi_view *view);

#endif
