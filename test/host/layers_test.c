/* The drop-in layers' host generators: the stack that they take, and the one bound of their vector
 * paths, the carry out of a counter's first word. */
#include "support/painted_stack.h"
#include <curand.h>
#include <rng/engines/generic.h>
#include <rocrand/rocrand.h>

enum { LARGE = 2 << 18, FEW = 126 };

static int type;
static unsigned long long out[LARGE];

/* Some engines refuse an offset. Past its first few values, MT19937 takes seconds to seed. */
static void use_curand(void)
{
    curandGenerator_t gen;
    CHECK(curandCreateGeneratorHost(&gen, (curandRngType_t)type) == 0);
    curandSetGeneratorOffset(gen, 12345678901);
    CHECK(curandGenerateLogNormal(gen, (float *)out, FEW, 0, 1) == 0);
    if (type != CURAND_RNG_PSEUDO_MT19937) {
        CHECK(curandGenerateUniform(gen, (float *)out, LARGE - 1) == 0);
        CHECK(curandGenerateNormalDouble(gen, (double *)out, FEW, 0, 1) == 0);
        CHECK(curandGeneratePoisson(gen, (unsigned *)out, FEW, 3000) == 0);
        CHECK(curandGenerateUniform(gen, (float *)out, LARGE) == 0);
    }
    CHECK(curandDestroyGenerator(gen) == 0);
}

static void use_rocrand(void)
{
    rocrand_generator gen;
    CHECK(rocrand_create_generator_host(&gen, (rocrand_rng_type)type) == 0);
    rocrand_set_offset(gen, 12345678901);
    CHECK(rocrand_generate_log_normal_double(gen, (double *)out, FEW - 1, 0, 1) == 0);
    if (type != ROCRAND_RNG_PSEUDO_MT19937) {
        CHECK(rocrand_generate_char(gen, (unsigned char *)out, FEW - 1) == 0);
        CHECK(rocrand_generate_poisson(gen, (unsigned *)out, FEW, 5000) == 0);
        CHECK(rocrand_generate_normal(gen, (float *)out, LARGE, 0, 1) == 0);
    }
    CHECK(rocrand_destroy_generator(gen) == 0);
}

static void stacks_are_small(void)
{
    const int curand_types[] = {101, 121, 141, 142, 161, 201, 202, 203, 204};
    for (size_t i = 0; i < sizeof curand_types / sizeof *curand_types; i++)
        check_stack_of(use_curand, "cuRAND", type = curand_types[i]);
    for (type = ROCRAND_RNG_PSEUDO_XORWOW; type <= ROCRAND_RNG_QUASI_SCRAMBLED_SOBOL64; type++)
        if (type <= ROCRAND_RNG_PSEUDO_THREEFRY4_64_20 || (type > 500 && type != 503))
            check_stack_of(use_rocrand, "rocRAND", type);
}

/* rocRAND's Philox is one stream. Here it carries in the middle of a vector. */
static void rocrand_counters_carry(void)
{
    const uint64_t offset = (UINT64_C(4) << 32) - 4 * 5 - 1;
    unsigned *words = (unsigned *)out;
    rocrand_generator gen;
    CHECK(rocrand_create_generator_host(&gen, ROCRAND_RNG_PSEUDO_PHILOX4_32_10) == 0);
    CHECK(rocrand_set_seed(gen, 7) == 0 && rocrand_set_offset(gen, offset) == 0);
    CHECK(rocrand_generate(gen, words, 1000) == 0 && rocrand_destroy_generator(gen) == 0);
    rng_philox4x32_10 s;
    rng_init(&s, 7, 0, offset);
    for (size_t i = 0; i < 1000; i++)
        CHECK(words[i] == rng_next32(&s));
}

/* cuRAND's takes a block from each of 65,536 subsequences in turn. Here all of them carry. */
static void curand_counters_carry(void)
{
    const uint64_t lanes = 65536, first = (lanes << 32) - lanes - 5, blocks = 3 * lanes;
    unsigned *words = (unsigned *)out;
    curandGenerator_t gen;
    CHECK(curandCreateGeneratorHost(&gen, CURAND_RNG_PSEUDO_PHILOX4_32_10) == 0);
    CHECK(curandSetPseudoRandomGeneratorSeed(gen, 7) == 0);
    CHECK(curandSetGeneratorOffset(gen, 4 * first) == 0);
    CHECK(curandGenerate(gen, words, 4 * blocks) == 0 && curandDestroyGenerator(gen) == 0);
    for (uint64_t block = first; block < first + blocks; block++) {
        rng_philox4x32_10 s;
        rng_init(&s, 7, block % lanes, block / lanes * 4);
        for (int i = 0; i < 4; i++)
            CHECK(*words++ == rng_next32(&s));
    }
}

int main(void)
{
    if (!frames_are_padded())
        stacks_are_small();
    rocrand_counters_carry();
    curand_counters_carry();
    return 0;
}
