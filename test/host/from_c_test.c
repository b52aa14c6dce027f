/* The host API and the kernel API as a strict C11 program uses them. */
#include "support/check.h"
#include <rng/kernel.h>
#include <rng/rng.h>
#include <string.h>

enum { N = 100 };

/* The same code serves whichever back end the machine has. */
static void one_program_serves_any_backend(rng_backend backend)
{
    rng_generator *gen, *cpu;
    CHECK(rng_create(&gen, RNG_XORWOW, backend, 42) == RNG_OK);
    CHECK(rng_get_backend(gen) == (rng_get_device(gen) < 0 ? RNG_BACKEND_CPU : RNG_BACKEND_GPU));
    CHECK(rng_set_subsequence(gen, 7) == RNG_OK && rng_set_offset(gen, 1) == RNG_OK);
    CHECK(rng_set_threads(gen, 1) == RNG_OK && rng_set_stream(gen, NULL) == RNG_OK);

    struct results {
        uint32_t words[N];
        float uniforms[N];
        double normals[N];
    } got, *out;
    CHECK(rng_alloc(gen, (void **)&out, sizeof *out) == RNG_OK);
    CHECK(rng_fill_bits(gen, rng_u32(out->words, N)) == RNG_OK);
    CHECK(rng_fill_uniform(gen, rng_f32(out->uniforms, N), 0.0, 1.0) == RNG_OK);
    CHECK(rng_fill_normal(gen, rng_f64(out->normals, 3), 0.0, 1.0) == RNG_OK);
    CHECK(rng_synchronize(gen) == RNG_OK && rng_poll(gen) == RNG_OK);
    CHECK(rng_copy_to_host(gen, &got, out, sizeof got) == RNG_OK);
    CHECK(rng_free(gen, out) == RNG_OK);

    unsigned char record[RNG_RECORD_SIZE];
    CHECK(rng_save_position(gen, record, sizeof record) == RNG_OK);
    rng_destroy(gen);
    CHECK(rng_create(&cpu, RNG_XORWOW, RNG_BACKEND_CPU, 0) == RNG_OK);
    CHECK(rng_load_position(cpu, record, sizeof record) == RNG_OK);
    CHECK(rng_fill_normal(cpu, rng_f64(got.normals + 3, N - 3), 0.0, 1.0) == RNG_OK);
    rng_destroy(cpu);

    rng_xorwow s;
    rng_init(&s, 42, 7, 1);
    for (int i = 0; i < N; i++)
        CHECK(got.words[i] == rng_next32(&s));
    for (int i = 0; i < N; i++)
        CHECK(got.uniforms[i] == rng_uniform_f32(&s));
    for (int i = 0; i < N; i += 2) {
        const rng_f64x2 z = rng_normal2_f64(&s);
        CHECK(got.normals[i] == z.x && got.normals[i + 1] == z.y);
    }
}

static rng_status refusal_to_create(int engine, int backend)
{
    rng_generator *gen = (rng_generator *)&gen;
    const rng_status status = rng_create(&gen, (rng_engine)engine, (rng_backend)backend, 0);
    CHECK((status == RNG_OK) == (gen != NULL));
    rng_destroy(gen);
    return status;
}

/* In C, any int can arrive as a constant. */
static void unknown_constants_are_refused(void)
{
    const int unknown[] = {-1, 1000, INT32_MAX, INT32_MIN};
    rng_generator *gen;
    CHECK(rng_create(&gen, RNG_XORWOW, RNG_BACKEND_CPU, 0) == RNG_OK);
    uint32_t word;
    const rng_array out = rng_u32(&word, 1);
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) {
        const int n = unknown[i];
        CHECK(refusal_to_create(n, RNG_BACKEND_CPU) == RNG_ERROR_ARGUMENT);
        CHECK(refusal_to_create(RNG_XORWOW, n) == RNG_ERROR_ARGUMENT);
        CHECK(rng_fill(gen, n, &out, NULL, 0) == RNG_ERROR_ARGUMENT);
        CHECK(rng_fill_bits(gen, rng_vector(n, &word, 1)) == RNG_ERROR_TYPE);
        CHECK(!rng_engine_name(n) && !rng_engine_output_bits(n) && !rng_type_name(n));
        CHECK(!rng_distribution_name(n) && !rng_param_name(n, 0));
        CHECK(!rng_param_name(RNG_NORMAL, (size_t)n));
        CHECK(strstr(rng_status_string(n), "unknown"));
    }
    CHECK(refusal_to_create(0, RNG_BACKEND_CPU) == RNG_ERROR_ARGUMENT);
    rng_destroy(gen);
}

static void a_missing_gpu_is_named(void)
{
    const rng_status status = refusal_to_create(RNG_XORWOW, RNG_BACKEND_GPU);
    CHECK(status == RNG_OK || status == RNG_ERROR_NO_GPU || status == RNG_ERROR_NOT_BUILT);
    CHECK(status == RNG_OK || strstr(rng_status_string(status), "GPU"));
}

static void a_null_generator_is_refused(void)
{
    rng_position position = {0};
    unsigned char bytes[RNG_RECORD_SIZE] = {0};
    void *memory;
    const rng_status statuses[] = {rng_create(NULL, RNG_XORWOW, RNG_BACKEND_CPU, 0),
                                   rng_set_seed(NULL, 0),
                                   rng_set_subsequence(NULL, 0),
                                   rng_set_offset(NULL, 0),
                                   rng_get_position(NULL, &position),
                                   rng_set_position(NULL, &position),
                                   rng_save_position(NULL, bytes, sizeof bytes),
                                   rng_load_position(NULL, bytes, sizeof bytes),
                                   rng_set_threads(NULL, 1),
                                   rng_set_stream(NULL, NULL),
                                   rng_keep_position_on_device(NULL, 1),
                                   rng_alloc(NULL, &memory, 1),
                                   rng_free(NULL, NULL),
                                   rng_copy_to_host(NULL, bytes, &position, 1),
                                   rng_copy_from_host(NULL, bytes, &position, 1),
                                   rng_synchronize(NULL),
                                   rng_poll(NULL),
                                   rng_fill_bits(NULL, rng_u8(bytes, 1))};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        CHECK(statuses[i] == RNG_ERROR_ARGUMENT);
    CHECK(strstr(rng_message(NULL), "null"));
}

static void each_status_has_its_own_words(void)
{
    for (int a = RNG_OK; a <= RNG_ERROR_SEED; a++)
        for (int b = -1; b < a; b++)
            CHECK(strcmp(rng_status_string(a), rng_status_string(b)) != 0);
}

int main(void)
{
    one_program_serves_any_backend(RNG_BACKEND_CPU);
    one_program_serves_any_backend(RNG_BACKEND_AUTO);
    unknown_constants_are_refused();
    a_missing_gpu_is_named();
    a_null_generator_is_refused();
    each_status_has_its_own_words();
    return 0;
}
