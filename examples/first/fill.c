/* Fills an array with normals from plain C, on a GPU if there is one, and times it. */
#include "../check.h"
#include <rng/rng.h>
#include <stdio.h>
#include <time.h>

enum { COUNT = 1 << 25, SEED = 42, ROUNDS = 5 };

static double seconds(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

int main(void)
{
    rng_generator *gen;
    check(rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_AUTO, SEED), NULL);
    char gpu[RNG_MESSAGE_SIZE]; /* its name, or why there is none to use */
    rng_describe_gpu(gpu, sizeof gpu);
    puts(gpu);
    void *values;
    check(rng_alloc(gen, &values, COUNT * sizeof(float)), gen);

    /* The first fill also pays for touching the memory, so it is not timed. */
    float first[3];
    check(rng_fill_normal(gen, rng_f32(values, COUNT), 0.0, 1.0), gen);
    check(rng_copy_to_host(gen, first, values, sizeof first), gen);

    const double start = seconds();
    for (int round = 0; round < ROUNDS; round++)
        check(rng_fill_normal(gen, rng_f32(values, COUNT), 0.0, 1.0), gen);
    check(rng_synchronize(gen), gen);
    const double each = (seconds() - start) / ROUNDS;

    if (rng_get_backend(gen) == RNG_BACKEND_GPU)
        printf("%d normals on GPU %d", COUNT, rng_get_device(gen));
    else
        printf("%d normals on the CPU (%s)", COUNT, rng_get_isa(gen));
    printf(" in %.2f ms: %.2f billion per second\n", 1e3 * each, 1e-9 * COUNT / each);
    printf("they begin %.9g %.9g %.9g\n", first[0], first[1], first[2]);

    check(rng_free(gen, values), gen);
    rng_destroy(gen);
    return 0;
}
