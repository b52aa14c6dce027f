/* The host calls that test/cases cannot describe, against the golden table.
 *
 *     golden_calls print | TABLE */
#include "golden/table.h"
#include <inttypes.h>
#include <rng/kernel.h>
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

/* A CPU has one way for rows of up to 512 elements, and another beyond. */
static void rows(rng_generator *gen, int64_t length)
{
    const int64_t shape[] = {COUNT / length, length}, factor_shape[] = {length, COUNT / length};
    float logits[COUNT];
    uint32_t counts[COUNT];
    for (int i = 0; i < COUNT; i++) {
        logits[i] = (float)(i * 37 % 101) / 16;
        counts[i] = (uint32_t)(i * 37 % 101 * 50);
    }
    const rng_array x = rng_tensor(RNG_F64, in, 2, shape, NULL);
    const rng_array reals = rng_tensor(RNG_F64, out, 2, shape, NULL);
    const rng_array wholes = rng_tensor(RNG_U64, out, 2, shape, NULL);
    const rng_array picks = rng_u64((uint64_t *)out, COUNT), row = rng_f64(in, (size_t)length);
    const rng_array narrow = rng_f32(logits, (size_t)length);
    const rng_array urn = rng_tensor(RNG_U32, counts, 2, shape, NULL);
    const rng_array factor = rng_tensor(RNG_F64, in, 2, factor_shape, NULL);
    const struct {
        const char *name;
        rng_row_operation operation;
        const rng_array *out;
        size_t count;
        rng_param params[2];
    } calls[] = {
        {"categorical_f32", RNG_CATEGORICAL, &picks, 2, {rng_each(&narrow), rng_real(0.7)}},
        {"categorical_f64", RNG_CATEGORICAL, &picks, 2, {rng_each(&row), rng_real(0.7)}},
        {"weighted_categorical", RNG_WEIGHTED_CATEGORICAL, &picks, 1, {rng_each(&row)}},
        {"dirichlet", RNG_DIRICHLET, &reals, 1, {rng_each(&x)}},
        {"multinomial", RNG_MULTINOMIAL, &wholes, 2, {rng_int(30 * length), rng_each(&x)}},
        {"multivariate_hypergeometric",
         RNG_MULTIVARIATE_HYPERGEOMETRIC,
         &wholes,
         2,
         {rng_int(30 * length), rng_each(&urn)}},
        {"direction", RNG_DIRECTION, &reals},
        {"multivariate_normal",
         RNG_MULTIVARIATE_NORMAL,
         &reals,
         2,
         {rng_each(&x), rng_each(&factor)}},
        {"permute_rows", RNG_PERMUTE_ROWS, &reals, 1, {rng_each(&x)}}};
    for (size_t c = 0; c < sizeof calls / sizeof *calls; c++) {
        char label[64];
        snprintf(label, sizeof label, "%s_of_%" PRId64, calls[c].name, length);
        ROW(label, rng_fill_rows(gen, calls[c].operation, calls[c].out, calls[c].params,
                                 calls[c].count, NULL, 0));
    }
}

static void covariance_and_directions(rng_generator *gen)
{
    enum { SIDE = 30 };
    double covariance[SIDE][SIDE];
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++)
            covariance[i][j] = (i < j ? i : j) + (i % 7) * (j % 7);
    ROW("factor_covariance", rng_factor_covariance(gen, out, covariance[0], SIDE, NULL));
    rng_philox4x32_10 s;
    rng_init(&s, GOLDEN_SEED, 0, 0);
    for (int i = 0; i < COUNT; i += 10) {
        const rng_f32x2 a = rng_direction2_f32(&s);
        const rng_f32x3 b = rng_direction3_f32(&s);
        const rng_f64x2 c = rng_direction2_f64(&s);
        const rng_f64x3 d = rng_direction3_f64(&s);
        const double all[] = {a.x, a.y, b.x, b.y, b.z, c.x, c.y, d.x, d.y, d.z};
        memcpy(out + i, all, sizeof all);
    }
    ROW("kernel_directions", RNG_OK);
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
    rows(gen, 7);
    rows(gen, 999);
    covariance_and_directions(gen);
    rng_destroy(gen);
    for (rng_engine engine = RNG_SOBOL32; engine <= RNG_SCRAMBLED_SOBOL64; engine++)
        dimensions(engine);
    return printing ? fflush(stdout) != 0 : golden_finish();
}
