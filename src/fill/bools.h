/* An output with the flag RNG_ARRAY_BOOL takes only what must be 0 or 1. */
#ifndef RNG_SRC_FILL_BOOLS_H
#define RNG_SRC_FILL_BOOLS_H

#include "generator/generator.h"

/* For a job whose parameters have been checked. */
rng_status rngi_check_bool_fill(rng_generator *gen, const rng_param *params, const rngi_job *job);

/* RNG_ERROR_TYPE, with a message that begins with `what`. */
rng_status rngi_refuse_bool(rng_generator *gen, const char *what);

#endif
