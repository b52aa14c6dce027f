/* The GPU back end of a build that has none. */
#include "generator/generator.h"
#include <stdio.h>

rng_status rngi_describe_gpu(char *text, size_t size)
{
    snprintf(text, size, "%s", rng_status_string(RNG_ERROR_NOT_BUILT));
    return RNG_ERROR_NOT_BUILT;
}

const char *rng_gpu_vendor(void)
{
    return NULL;
}

static rng_status refuse(rng_generator *gen)
{
    return rngi_describe_gpu(gen->message, sizeof gen->message);
}

const rngi_backend rngi_gpu_backend = {.kind = RNG_BACKEND_GPU, .open = refuse};
