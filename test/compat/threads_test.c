/* Host generators of the drop-in layers, on a thread for each processor: two at once, and after a
 * fork. The vendors' recorded outputs check the values themselves. */
#include "support/check.h"
#include "support/concurrency.h"
#include <curand.h>
#include <rocrand/rocrand.h>

enum { COUNT = 1 << 19, AFTER = 6 }; /* for two threads */

static uint64_t finish(float *out)
{
    const uint64_t sum = checksum(out, (COUNT + AFTER) * sizeof *out);
    free(out);
    return sum;
}

static uint64_t run_curand(int type)
{
    curandGenerator_t gen;
    float *out = calloc(COUNT + AFTER, sizeof *out);
    CHECK(out);
    CHECK(curandCreateGeneratorHost(&gen, (curandRngType_t)type) == 0);
    CHECK(curandGenerateUniform(gen, out, COUNT + 2) == 0);
    CHECK(curandGenerateNormal(gen, out + COUNT + 2, AFTER - 2, 0, 1) == 0);
    CHECK(curandDestroyGenerator(gen) == 0);
    return finish(out);
}

static uint64_t run_rocrand(int type)
{
    rocrand_generator gen;
    float *out = calloc(COUNT + AFTER, sizeof *out);
    CHECK(out);
    CHECK(rocrand_create_generator_host(&gen, (rocrand_rng_type)type) == 0);
    CHECK(rocrand_generate_normal(gen, out, COUNT + 1, 0, 1) == 0);
    CHECK(rocrand_generate_normal(gen, out + COUNT + 1, AFTER - 1, 0, 1) == 0);
    CHECK(rocrand_destroy_generator(gen) == 0);
    return finish(out);
}

/* The first caller builds it for all. */
static uint64_t read_lasting_table(int unused)
{
    const unsigned int *constants;
    CHECK(rocrand_get_scramble_constants32(&constants) == 0);
    return checksum(constants, 20000 * sizeof *constants);
}

/* Threads share the jumps, one for each 8 values, which are too slow to be made in every way. */
static void check_seeding_of_mt19937(void)
{
    enum { FOR_TWO_THREADS = 256, FOR_ONE = 16 };
    unsigned int shared[FOR_TWO_THREADS], alone[FOR_ONE];
    rocrand_generator gen;
    CHECK(rocrand_create_generator_host(&gen, ROCRAND_RNG_PSEUDO_MT19937) == 0);
    CHECK(rocrand_generate(gen, shared, FOR_TWO_THREADS) == 0);
    CHECK(rocrand_set_seed(gen, 0) == 0 && rocrand_generate(gen, alone, FOR_ONE) == 0);
    CHECK(checksum(shared, sizeof alone) == checksum(alone, sizeof alone));
    CHECK(rocrand_destroy_generator(gen) == 0);
}

static void check_all_ways(task *run, int variant)
{
    check_in_child(run, variant, run_side_by_side(run, variant));
}

/* One engine for each of the vendors' orders. */
int main(void)
{
    check_all_ways(read_lasting_table, 0);
    check_all_ways(run_curand, CURAND_RNG_PSEUDO_XORWOW);
    check_all_ways(run_curand, CURAND_RNG_PSEUDO_PHILOX4_32_10);
    check_all_ways(run_curand, CURAND_RNG_PSEUDO_MTGP32);
    check_all_ways(run_curand, CURAND_RNG_QUASI_SOBOL32);
    check_all_ways(run_rocrand, ROCRAND_RNG_PSEUDO_LFSR113);
    check_all_ways(run_rocrand, ROCRAND_RNG_PSEUDO_PHILOX4_32_10);
    check_all_ways(run_rocrand, ROCRAND_RNG_PSEUDO_MTGP32);
    check_seeding_of_mt19937();
    return 0;
}
