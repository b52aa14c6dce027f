/* Succeeds if a GPU build, on a machine with no GPU, says so and falls back on the CPU. */
#include <rng/rng.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    rng_generator *gen;
    const rng_status status = rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
    printf("RNG_BACKEND_GPU: %s\n", rng_status_string(status));
    if (status != RNG_ERROR_NO_GPU || gen || !strstr(rng_status_string(status), "GPU"))
        return 1;
    if (rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_AUTO, 1) != RNG_OK)
        return 1;
    const rng_backend backend = rng_get_backend(gen);
    rng_destroy(gen);
    return backend == RNG_BACKEND_CPU ? 0 : 1;
}
