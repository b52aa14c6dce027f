/* The host calls that test/cases cannot describe, against the golden table.
 *
 *     golden_calls print | TABLE */
#include "golden/table.h"
#include <inttypes.h>
#include <rng/rng.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 1000 };

static double in[COUNT], out[COUNT];
static bool printing;

static rng_generator *start(rng_engine engine)
{
    rng_generator *gen;
    if (rng_create(&gen, engine, RNG_BACKEND_CPU, GOLDEN_SEED) != RNG_OK)
        exit(EXIT_FAILURE);
    return gen;
}

static void require(rng_generator *gen, rng_status status)
{
    if (status != RNG_OK) {
        fprintf(stderr, "%s\n", rng_message(gen));
        exit(EXIT_FAILURE);
    }
}

/* Calls follow each other on one generator, so a row also holds the words taken before it. */
static void record(rng_generator *gen, const char *engine, const char *label, rng_status status)
{
    require(gen, status);
    const uint64_t hash = golden_hash(out, sizeof out);
    if (printing)
        printf("%s %s %016" PRIx64 "\n", engine, label, hash);
    else
        golden_compare(hash, engine, label, "one call");
    memset(out, 0, sizeof out);
}

#define ROW(label, call) record(gen, "philox4x32_10", label, call)

static void operations(rng_generator *gen)
{
    const rng_array x = rng_const_vector(RNG_F64, in, COUNT);
    const rng_array y = rng_const_tensor(RNG_F64, in + 7, 0, NULL, NULL);
    ROW("unscaled_dropout_f32", rng_unscaled_dropout(gen, rng_f32((float *)out, COUNT), x, 0.7));
    ROW("scaled_dropout_bf16", rng_scaled_dropout(gen, rng_bf16(out, COUNT), x, 0.7));
    ROW("scaled_dropout_f64", rng_scaled_dropout(gen, rng_f64(out, COUNT), x, 0.7));
    ROW("alpha_dropout_f32",
        rng_alpha_dropout(gen, rng_f32((float *)out, COUNT), x, 0.7, 1.1, 0.3, -1.7));
    ROW("alpha_dropout_f64", rng_alpha_dropout(gen, rng_f64(out, COUNT), x, 0.7, 1.1, 0.3, -1.7));
    ROW("merge_f64", rng_merge(gen, rng_f64(out, COUNT), x, y, 0.7));
    ROW("mask_packed", rng_fill_mask(gen, rng_vector(RNG_PACKED_BIT, out, COUNT), 0.7));
    const int64_t shape[] = {10, 4, 25};
    ROW("mask_shared",
        rng_fill_mask(gen, rng_shared(rng_tensor(RNG_U8, out, 3, shape, NULL), 2), 0.7));
}

static void tables(rng_generator *gen)
{
    const rng_array counts = rng_u64((uint64_t *)out, COUNT);
    rng_table *choice, *trials;
    require(gen, rng_create_choice(gen, &choice, in, COUNT));
    require(gen, rng_create_poisson_binomial(gen, &trials, in, COUNT));
    ROW("choice_u64", rng_fill_choice(gen, counts, choice));
    ROW("poisson_binomial_u64", rng_fill_poisson_binomial(gen, counts, trials));
    rng_destroy_table(gen, choice);
    rng_destroy_table(gen, trials);
}

/* The method depends on the length. */
static void permutations(rng_generator *gen)
{
    for (int64_t length = 3; length < INT64_C(1) << 59; length *= 11) {
        const int64_t origin = 0;
        const rng_array first = rng_u64((uint64_t *)out, length < COUNT ? (size_t)length : COUNT);
        char label[64];
        snprintf(label, sizeof label, "permutation_%" PRId64, length);
        ROW(label, rng_fill_permutation(gen, rng_shard(first, &length, &origin)));
    }
    ROW("permute_f64", rng_permute(gen, rng_f64(out, COUNT), rng_f64(in, COUNT)));
    ROW("sample_u64",
        rng_sample(gen, rng_u64((uint64_t *)out, COUNT / 2), rng_f64(in, COUNT), NULL, 0));
}

/* The last dimensions of a far point, which have the longest initial numbers. */
static void dimensions(rng_engine engine)
{
    const int64_t whole = RNG_SOBOL_DIMENSIONS, origin = whole - COUNT;
    rng_generator *gen = start(engine);
    require(gen, rng_set_dimensions(gen, RNG_SOBOL_DIMENSIONS));
    require(gen, rng_set_offset(gen, 1000003));
    record(gen, rng_engine_name(engine), "last_dimensions_f64",
           rng_fill_uniform(gen, rng_shard(rng_f64(out, COUNT), &whole, &origin), 0, 1));
    rng_destroy(gen);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: golden_calls print | TABLE\n", stderr);
        return EXIT_FAILURE;
    }
    printing = strcmp(argv[1], "print") == 0;
    if (!printing)
        golden_load(argv[1]);
    for (int i = 0; i < COUNT; i++)
        in[i] = i * 37 % 101 / 101.0;
    rng_generator *gen = start(RNG_PHILOX4X32_10);
    operations(gen);
    tables(gen);
    permutations(gen);
    rng_destroy(gen);
    for (rng_engine engine = RNG_SOBOL32; engine <= RNG_SCRAMBLED_SOBOL64; engine++)
        dimensions(engine);
    return printing ? fflush(stdout) != 0 : golden_finish();
}
