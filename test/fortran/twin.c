/* The C calls that the Fortran module must equal, made on a generator of their own. */
#include "support/check.h"
#include <rng/kernel.h>
#include <rng/rng.h>
#include <string.h>

static rng_generator *twin;
static bool compared[256]; /* by distribution */

void twin_restart(int engine, uint64_t seed, uint64_t subsequence, uint64_t offset)
{
    rng_destroy(twin);
    CHECK(rng_create(&twin, (rng_engine)engine, RNG_BACKEND_CPU, seed) == RNG_OK);
    CHECK(rng_set_subsequence(twin, subsequence) == RNG_OK);
    CHECK(rng_set_offset(twin, offset) == RNG_OK);
}

static rng_distribution distribution_named(const char *name)
{
    rng_distribution found = RNG_BITS;
    while (rng_distribution_name(found) && strcmp(rng_distribution_name(found), name) != 0)
        found++;
    return found;
}

/* A vector with scalar parameters. A table is made of the numbers. */
void twin_fill(const char *name, int type, void *out, int count, const double *numbers, int n)
{
    const rng_distribution distribution = distribution_named(name);
    const rng_array array = rng_vector((rng_type)type, out, (size_t)count);
    rng_param params[5];
    rng_table *table = NULL;
    if (distribution == RNG_CHOICE)
        CHECK(rng_create_choice(twin, &table, numbers, (size_t)n) == RNG_OK);
    if (distribution == RNG_POISSON_BINOMIAL)
        CHECK(rng_create_poisson_binomial(twin, &table, numbers, (size_t)n) == RNG_OK);
    for (int p = 0; p < n; p++)
        params[p] = table ? rng_from_table(table) : rng_real(numbers[p]);
    CHECK(rng_fill(twin, distribution, &array, params, table ? 1 : (size_t)n) == RNG_OK);
    rng_destroy_table(twin, table);
    compared[distribution] = true;
}

/* The distributions that twin_fill has not been asked for. */
int twin_left_out(void)
{
    int count = 0;
    for (rng_distribution d = RNG_BITS; rng_distribution_name(d); d++)
        if (!compared[d]) {
            printf("no test calls the Fortran fill of %s\n", rng_distribution_name(d));
            count++;
        }
    return count;
}

/* Every call of permutations.h and rows.h in turn, each into a 4 x 6 matrix of its own. */
void twin_rows(double out[13][4][6], double x[4][6])
{
    const int64_t shape[] = {4, 6}, tall[] = {6, 4};
    const rng_array in = rng_tensor(RNG_F64, x, 2, shape, NULL);
    int32_t numbers[] = {5, 6, 7, 8, 9, 10};
    const rng_array counts = rng_i32(numbers, 6);
    rng_array to[13];
    for (int i = 0; i < 13; i++) {
        memcpy(out[i], x, sizeof out[i]);
        to[i] = rng_tensor(RNG_F64, out[i], 2, shape, NULL);
    }
    CHECK(!(rng_fill_permutation(twin, to[0]) || rng_permute(twin, to[1], in) ||
            rng_shuffle(twin, to[2], NULL, 0) || rng_sample(twin, to[3], in, NULL, 0) ||
            rng_fill_categorical(twin, rng_f64(out[4][0], 4), in, rng_real(2.5), NULL, 0) ||
            rng_fill_weighted_categorical(twin, rng_f64(out[5][0], 4), in, NULL, 0) ||
            rng_fill_dirichlet(twin, to[6], in, NULL, 0) ||
            rng_fill_multinomial(twin, to[7], rng_int(100), in, NULL, 0) ||
            rng_fill_multivariate_hypergeometric(twin, to[8], rng_int(20), counts, NULL, 0) ||
            rng_fill_direction(twin, to[9], NULL, 0) ||
            rng_fill_multivariate_normal(twin, to[10], counts,
                                         rng_tensor(RNG_F64, x, 2, tall, NULL), NULL, 0) ||
            rng_permute_rows(twin, to[11], in, NULL, 0) ||
            rng_shuffle_rows(twin, to[12], NULL, 0)));
}

void twin_save(unsigned char record[RNG_RECORD_SIZE])
{
    CHECK(rng_save_position(twin, record, RNG_RECORD_SIZE) == RNG_OK);
}

/* What a kernel draws for one particle and step. */
void kernel_draws(uint64_t seed, int step, int particle, double out[4])
{
    rng_philox4x32_10 s;
    rng_init(&s, rng_fold_in(seed, (uint64_t)step), (uint64_t)particle, 0);
    out[0] = rng_uniform_f32(&s);
    const rng_f64x2 z = rng_normal2_f64(&s);
    out[1] = z.x;
    out[2] = z.y;
    out[3] = rng_gamma_f64(&s, particle, 1.5);
}
