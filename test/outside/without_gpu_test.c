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
    char cause[RNG_MESSAGE_SIZE];
    const int right = rng_get_backend(gen) == RNG_BACKEND_CPU &&
                      rng_describe_gpu(cause, sizeof cause) == RNG_ERROR_NO_GPU &&
                      strcmp(cause, rng_message(gen)) == 0 &&
                      (strstr(cause, "code for gfx") || strstr(cause, "code for sm_"));
    printf("RNG_BACKEND_AUTO: %s\n", rng_message(gen));
    rng_destroy(gen);
    return !right;
}
