/* Succeeds if the library and the headers, generated tables included, draw the same normals. */
#include <rng/kernel.h>
#include <rng/rng.h>

int main(void)
{
    rng_generator *gen;
    float filled = 0;
    if (rng_create(&gen, RNG_XORWOW, RNG_BACKEND_CPU, 42) != RNG_OK)
        return 1;
    rng_set_subsequence(gen, 7);
    rng_fill_normal(gen, rng_f32(&filled, 1), 0.0, 1.0);
    rng_destroy(gen);

    rng_xorwow s;
    rng_init(&s, 42, 7, 0);
    return rng_normal_f32(&s) == filled ? 0 : 1;
}
