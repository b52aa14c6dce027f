/* Every kind of call that starts threads: on one thread, on several, from two generators at once,
 * and after a fork. */
#include "support/check.h"
#include "support/concurrency.h"
#include <rng/rng.h>

enum { ROWS = 776, COLUMNS = 1016, COUNT = ROWS * COLUMNS }; /* for three threads */
static const int64_t shape[] = {ROWS, COLUMNS};

/* Shared by all generators, and only read. */
static rng_table *table;
static float inputs[COUNT];
static int threads;

typedef enum call {
    FLAT,
    TRANSPOSED_BY_COLUMNS,
    TRANSPOSED_BY_ROWS,
    STRIDED,
    SHARD,
    SHARED,
    PACKED,
    INVALID_ELEMENTS,
    IN_PLACE,
    CHOICE,
    PERMUTATION,
    PERMUTE_ROWS,
    SHUFFLE,
    SAMPLE_FEW,
    SAMPLE_MANY,
    CALLS
} call;

static rng_status normals(rng_generator *gen, rng_array out)
{
    return rng_fill_normal(gen, out, 0, 1);
}

/* Each thread finds some, and all report to one place. */
static rng_status fill_with_invalid_elements(rng_generator *gen, rng_array out)
{
    const rng_array keep = rng_f32(inputs, COUNT);
    const rng_param param = rng_each(&keep);
    const rng_status status = rng_fill(gen, RNG_MASK, &out, &param, 1);
    CHECK(rng_poll(gen) == RNG_ERROR_PARAMETER);
    return status;
}

static rng_status make(rng_generator *gen, call what, float *out)
{
    static const int64_t tall[] = {COLUMNS, ROWS}, whole[] = {ROWS + 1, COLUMNS + 3};
    const rng_array flat = rng_f32(out, COUNT), matrix = rng_tensor(RNG_F32, out, 2, shape, NULL);
    switch (what) {
    case TRANSPOSED_BY_COLUMNS:
        return normals(gen, rng_tensor(RNG_F32, out, 2, shape, (int64_t[]){1, ROWS}));
    case TRANSPOSED_BY_ROWS:
        return normals(gen, rng_tensor(RNG_F32, out, 2, tall, (int64_t[]){1, COLUMNS}));
    case STRIDED:
        return normals(gen, rng_tensor(RNG_F16, out, 2, shape, (int64_t[]){2L * COLUMNS, 2}));
    case SHARD:
        return normals(gen, rng_shard(matrix, whole, (int64_t[]){1, 1}));
    case SHARED:
        return rng_fill_mask(gen, rng_shared(matrix, 1), 0.5);
    case PACKED:
        return rng_fill_mask(gen, rng_vector(RNG_PACKED_BIT, out, COUNT - 1), 0.5);
    case INVALID_ELEMENTS:
        return fill_with_invalid_elements(gen, flat);
    case IN_PLACE:
        return normals(gen, flat) || rng_unscaled_dropout(gen, flat, flat, 0.5);
    case CHOICE:
        return rng_fill_choice(gen, flat, table);
    case PERMUTATION:
        return rng_fill_permutation(gen, flat);
    case PERMUTE_ROWS:
        return rng_permute(gen, matrix, rng_tensor(RNG_F32, inputs, 2, shape, NULL));
    case SHUFFLE:
        return normals(gen, flat) || rng_shuffle(gen, flat, NULL, 0);
    case SAMPLE_FEW:
        return rng_sample(gen, rng_f32(out, 10), rng_f32(inputs, COUNT), NULL, 0);
    case SAMPLE_MANY:
        return rng_sample(gen, rng_f32(out, 4000), rng_f32(inputs, COUNT), NULL, 0);
    default:
        return normals(gen, flat);
    }
}

/* The last values show where the threads left the generator. */
static uint64_t run(rng_generator *gen, call what)
{
    enum { AFTER = 4 };
    float *out = calloc(COUNT + AFTER, sizeof *out);
    CHECK(out && rng_set_threads(gen, threads) == RNG_OK && make(gen, what, out) == RNG_OK);
    CHECK(normals(gen, rng_f32(out + COUNT, AFTER)) == RNG_OK);
    const uint64_t sum = checksum(out, (COUNT + AFTER) * sizeof *out);
    free(out);
    return sum;
}

static uint64_t run_anew(rng_engine engine, call what)
{
    rng_generator *gen;
    CHECK(rng_create(&gen, engine, RNG_BACKEND_CPU, 42) == RNG_OK);
    const uint64_t sum = run(gen, what);
    rng_destroy(gen);
    return sum;
}

static uint64_t run_call(int what)
{
    return run_anew(RNG_XORWOW, (call)what);
}

static uint64_t run_engine(int engine)
{
    return run_anew((rng_engine)engine, FLAT);
}

/* A generator that has filled in the parent. */
static rng_generator *inherited;

static uint64_t run_inherited(int what)
{
    CHECK(rng_set_offset(inherited, 0) == RNG_OK);
    return run(inherited, (call)what);
}

static uint64_t compare_with_one_thread(task *t, int variant)
{
    threads = 3;
    const uint64_t sum = run_side_by_side(t, variant);
    threads = 1;
    CHECK(t(variant) == sum);
    return sum;
}

int main(void)
{
    for (int i = 0; i < COUNT; i++)
        inputs[i] = (float)(i % 1000) / 998;
    CHECK(rng_create(&inherited, RNG_XORWOW, RNG_BACKEND_CPU, 42) == RNG_OK);
    CHECK(rng_create_choice(inherited, &table, (double[]){1, 2, 3}, 3) == RNG_OK);

    for (int engine = 1; rng_engine_name((rng_engine)engine); engine++)
        compare_with_one_thread(run_engine, engine);
    for (int what = FLAT; what < CALLS; what++) {
        const uint64_t sum = compare_with_one_thread(run_call, what);
        threads = 3;
        if (what == FLAT || what == SHUFFLE) {
            CHECK(run_inherited(what) == sum);
            check_in_child(run_inherited, what, sum);
        }
    }
    CHECK(rng_destroy_table(inherited, table) == RNG_OK);
    rng_destroy(inherited);
    return 0;
}
