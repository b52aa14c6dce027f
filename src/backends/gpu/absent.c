/* The GPU back end of a build that has none. */
#include "generator.h"

static rng_status refuse(rng_generator *gen)
{
    return RNG_ERROR_NOT_BUILT;
}

const rngi_backend rngi_gpu_backend = {.kind = RNG_BACKEND_GPU, .open = refuse};
