#ifndef RNG_EXAMPLES_CHECK_H
#define RNG_EXAMPLES_CHECK_H

#include <rng/rng.h>
#include <stdio.h>
#include <stdlib.h>

/* Ends the program if a call failed. `gen` is null after rng_create, which may leave none. */
static inline void check(rng_status status, const rng_generator *gen)
{
    if (status == RNG_OK)
        return;
    fprintf(stderr, "%s\n", gen ? rng_message(gen) : rng_status_string(status));
    exit(EXIT_FAILURE);
}

#endif
