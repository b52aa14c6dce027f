/* No host call takes more than 24 KB of its caller's stack: not with a twister's jump under it,
 * nor when threads or memory are refused and the caller does everything itself. */
#include "support/painted_stack.h"
#include "support/rations.h"
#include <rng/rng.h>

enum { LARGE = 2 << 18, SIDE = 160 };

static rng_engine engine;
static double out[LARGE], inputs[LARGE];

static rng_generator *create(void)
{
    rng_generator *gen;
    CHECK(rng_create(&gen, engine, RNG_BACKEND_CPU, 42) == RNG_OK);
    CHECK(rng_set_threads(gen, 2) == RNG_OK);
    return gen;
}

/* Some of these parameters and types are refused, and messages take stack too. */
static void fill_with_every_distribution(rng_generator *gen, size_t count)
{
    static const double tuples[][5] = {{0.25, 0.5, 0.5, 4, 1}, {100, 0.5, 0, 200, 1}, {-1e-300}};
    static const rng_type types[] = {RNG_F64, RNG_F16, RNG_I64};
    const rng_array each = rng_f64(inputs, count);
    for (rng_distribution d = RNG_BITS; rng_distribution_name(d); d++) {
        for (size_t variant = 0; variant < 4 * 3; variant++) {
            rng_param params[5];
            size_t n = 0;
            for (; rng_param_name(d, n); n++)
                params[n] = variant % 4 < 3 ? rng_real(tuples[variant % 4][n]) : rng_each(&each);
            const rng_array array = rng_vector(types[variant / 4], out, count);
            if (rng_fill(gen, d, &array, params, n) == RNG_OK)
                rng_poll(gen);
        }
    }
}

static void fill_every_layout(rng_generator *gen)
{
    const int64_t square[] = {SIDE, SIDE}, fortran[] = {1, SIDE}, narrow[] = {2, 3};
    const int64_t far_apart[] = {2, (1 << 26) + 9}, corner[] = {0, 1};
    const rng_array transposed = rng_tensor(RNG_F64, out, 2, square, fortran);
    const rng_array layouts[] = {
        rng_shard(rng_tensor(RNG_F64, out, 2, narrow, NULL), far_apart, corner),
        transposed,
        rng_shared(transposed, 1),
        rng_shared(transposed, 2),
        rng_f64(out, LARGE - 1),
        rng_f16(out, LARGE)};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        CHECK(rng_fill_normal(gen, layouts[i], 0, 1) == RNG_OK);
}

static void reorder(rng_generator *gen)
{
    const int64_t square[] = {SIDE, SIDE};
    CHECK(rng_fill_permutation(gen, rng_f64(out, 5000)) == RNG_OK);
    CHECK(rng_shuffle(gen, rng_tensor(RNG_F64, out, 2, square, NULL), NULL, 0) == RNG_OK);
    CHECK(rng_set_offset(gen, 1 << 30) == RNG_OK);
    CHECK(rng_sample(gen, rng_f64(out, 5), rng_f64(inputs + 1, 9), NULL, 0) == RNG_OK);
    rng_table *table;
    CHECK(rng_create_poisson_binomial(gen, &table, inputs + 1, 1000) == RNG_OK);
    CHECK(rng_fill_poisson_binomial(gen, rng_f64(out, 1000), table) == RNG_OK);
    CHECK(rng_destroy_table(gen, table) == RNG_OK);
}

static void make_rows(rng_generator *gen)
{
    for (int64_t length = 9; length < 9000; length *= 30) {
        const int64_t shape[] = {4, length};
        const rng_array rows = rng_tensor(RNG_F64, out, 2, shape, NULL);
        const rng_array row = rng_f64(inputs + 1, (size_t)length);
        CHECK(rng_fill_categorical(gen, rng_f64(out, 4), row, rng_real(1), NULL, 0) == RNG_OK);
        CHECK(rng_fill_dirichlet(gen, rows, row, NULL, 0) == RNG_OK);
        CHECK(rng_fill_multinomial(gen, rows, rng_int(1000000), row, NULL, 0) == RNG_OK);
        CHECK(rng_shuffle_rows(gen, rows, NULL, 0) == RNG_OK);
    }
}

/* Small fills come first, since a generator keeps the buffers that a larger one gives it. */
static void make_every_call(void)
{
    rng_generator *gen = create();
    const bool quasi = rng_engine_is_quasi(engine);
    CHECK((quasi ? rng_set_dimensions(gen, 7) : rng_set_subsequence(gen, 3)) == RNG_OK);
    fill_with_every_distribution(gen, 31);
    given.failing_starts = ~0U;
    given.out_of_memory = true;
    fill_every_layout(gen);
    given.out_of_memory = false;
    fill_with_every_distribution(gen, 1100);
    if (!quasi) {
        reorder(gen);
        make_rows(gen);
    }
    given.failing_starts = 0;
    fill_every_layout(gen);
    CHECK(rng_set_threads(gen, 0) == RNG_OK);
    CHECK(rng_fill_uniform(gen, rng_f16(out, LARGE), 0, 1) == RNG_OK);
    rng_destroy(gen);
}

int main(void)
{
    if (frames_are_padded())
        return SKIPPED;
    for (size_t i = 0; i < LARGE; i++)
        inputs[i] = i ? 0.5 : -1;
    for (engine = (rng_engine)1; rng_engine_name(engine); engine++)
        check_stack_of(make_every_call, "engine", (int)engine);
    return 0;
}
