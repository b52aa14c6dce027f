// usage: brownian CHECKPOINT STEPS
//
// Particles diffuse in a plane until step STEPS, from CHECKPOINT if it exists. A kick is a function
// of (seed, particle, step), so the checkpoint holds no generator. Stop the program at any time and
// run it again, on a GPU or a CPU: it ends with the same bits.
#include "../gpu.h"
#include <errno.h>
#include <math.h>
#include <rng/kernel.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <string>
#include <unistd.h>

enum { PARTICLES = 1 << 14, SEED = 42, STEPS_A_CHECKPOINT = 100 };
constexpr double diffusivity = 1.5, dt = 0.01;

struct simulation {
    uint64_t step;
    rng_f64x2 places[PARTICLES];
    uint64_t checksum;
};

static void require(bool holds, const char *subject, const char *fault)
{
    if (holds)
        return;
    fprintf(stderr, "brownian: %s: %s\n", subject, fault);
    exit(EXIT_FAILURE);
}

static __host__ __device__ void diffuse(rng_f64x2 *places, unsigned particle, uint64_t first,
                                        uint64_t end, double kick)
{
    rng_f64x2 place = places[particle];
    for (uint64_t step = first; step < end; step++) {
        // Each step has a seed of its own, so nobody counts how many words a step takes.
        rng_philox4x32_10 s;
        rng_init(&s, rng_fold_in(SEED, step), particle, 0);
        const rng_f64x2 z = rng_normal2_f64(&s);
        // Some compilers fuse x + kick * z and some do not; fma rounds alike everywhere.
        place = {fma(kick, z.x, place.x), fma(kick, z.y, place.y)};
    }
    places[particle] = place;
}

#ifdef GPU
static __global__ void diffuse_all(rng_f64x2 *places, uint64_t first, uint64_t end, double kick)
{
    diffuse(places, blockIdx.x * blockDim.x + threadIdx.x, first, end, kick);
}

static void check(GPU(Error_t) error)
{
    require(error == GPU(Success), "the GPU", GPU(GetErrorString)(error));
}
#endif

static void advance(simulation &sim, uint64_t end)
{
    const double kick = sqrt(2 * diffusivity * dt);
    const uint64_t first = sim.step;
    sim.step = end;
#ifdef GPU
    int gpus = 0;
    if (GPU(GetDeviceCount)(&gpus) == GPU(Success) && gpus > 0) {
        rng_f64x2 *places;
        check(GPU(Malloc)(&places, sizeof sim.places));
        check(GPU(Memcpy)(places, sim.places, sizeof sim.places, GPU(MemcpyHostToDevice)));
        diffuse_all<<<PARTICLES / 256, 256>>>(places, first, end, kick);
        check(GPU(GetLastError)());
        check(GPU(Memcpy)(sim.places, places, sizeof sim.places, GPU(MemcpyDeviceToHost)));
        check(GPU(Free)(places));
        return;
    }
#endif
    for (unsigned particle = 0; particle < PARTICLES; particle++)
        diffuse(sim.places, particle, first, end, kick);
}

// rng_mix_seed is one to one, so a change to any one word changes the sum.
static uint64_t checksum(const simulation &sim)
{
    uint64_t sum = SEED, word;
    for (size_t at = 0; at < offsetof(simulation, checksum); at += sizeof word) {
        memcpy(&word, (const char *)&sim + at, sizeof word);
        sum = rng_mix_seed(sum ^ word);
    }
    return sum;
}

static void load(simulation &sim, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file && errno == ENOENT)
        return;
    require(file, path, strerror(errno));
    const bool whole = fread(&sim, sizeof sim, 1, file) == 1 && fgetc(file) == EOF;
    require(!ferror(file), path, strerror(errno));
    require(whole && sim.checksum == checksum(sim), path,
            "damaged, or not this simulation's checkpoint; remove it to start again");
    fclose(file);
}

// The old checkpoint stays until the new one is whole and on disk.
static void save(simulation &sim, const char *path)
{
    sim.checksum = checksum(sim);
    const std::string draft = std::string(path) + ".draft";
    FILE *file = fopen(draft.c_str(), "wb");
    const bool saved = file && fwrite(&sim, sizeof sim, 1, file) == 1 && fflush(file) == 0 &&
                       fsync(fileno(file)) == 0 && fclose(file) == 0 &&
                       rename(draft.c_str(), path) == 0;
    require(saved, draft.c_str(), strerror(errno));
}

static void report(const simulation &sim)
{
    double squares = 0;
    for (const rng_f64x2 &place : sim.places)
        squares += place.x * place.x + place.y * place.y;
    const double theory = 4 * diffusivity * dt * (double)sim.step;
    printf("step %llu: mean squared displacement %.4f (theory: %.4f, give or take %.4f)\n",
           (unsigned long long)sim.step, squares / PARTICLES, theory,
           theory / sqrt((double)PARTICLES));
    fflush(stdout);
}

int main(int argc, char **argv)
{
    require(argc == 3, "usage", "brownian CHECKPOINT STEPS");
    char *rest;
    const double steps = strtod(argv[2], &rest);
    require(!*rest && steps >= 1 && steps <= 1e15 && steps == floor(steps), argv[2],
            "STEPS must be a whole number from 1 to 1e15");
    const uint64_t last = (uint64_t)steps;

    static simulation sim;
    load(sim, argv[1]);
    require(sim.step <= last, argv[1], "the checkpoint is already past that step");
    do {
        const uint64_t next = sim.step + STEPS_A_CHECKPOINT;
        advance(sim, next < last ? next : last);
        save(sim, argv[1]);
        report(sim);
    } while (sim.step < last);
    return 0;
}
