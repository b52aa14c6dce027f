#ifndef RNG_SRC_FILL_BATCH_H
#define RNG_SRC_FILL_BATCH_H

#include "generator/generator.h"

/* Checks out's batch, and sets the entries and the move of a job that is otherwise ready. */
rng_status rngi_describe_batch(rng_generator *gen, const rng_array *out, rngi_job *job);

#endif
