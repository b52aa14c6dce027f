/* A layout may cost a small factor, but never one that grows with the position. The engine and the
 * samplers are wrapped to count the work: outputs made or skipped, restarts, and calls. */
#include "backends/cpu/dispatch.h"
#include "generator/generator.h"
#include "support/check.h"
#include <inttypes.h>
#include <rng/rng.h>

enum { MOST_ELEMENTS = 1 << 21, ROUNDS = 3, FAR = 3000000 };

typedef struct work {
    uint64_t pieces, starts, calls;
} work;

static work done;
static const rngi_engine *real_engine;
static rngi_loop *real_loop;
static float out[MOST_ELEMENTS];

#define COUNT(counter, amount) __atomic_fetch_add(&done.counter, amount, __ATOMIC_RELAXED)

static void counted_start(rngi_state *state, const rng_position *position)
{
    COUNT(starts, 1);
    real_engine->start(state, position);
}

static void counted_skip(rngi_state *state, uint64_t pieces)
{
    COUNT(pieces, pieces);
    real_engine->skip(state, pieces);
}

static void counted_words(rngi_state *state, uint32_t *words, size_t count)
{
    COUNT(pieces, count);
    COUNT(calls, 1);
    real_engine->words(state, words, count);
}

static void counted_loop(const rngi_setup *setup, const void *variates, const void *const *inputs,
                         void *values, size_t count, char *scratch)
{
    COUNT(calls, 1);
    real_loop(setup, variates, inputs, values, count, scratch);
}

/* At FAR, with the jump there already made. */
static rng_generator *create(rng_engine number, int threads)
{
    static rngi_engine engine;
    static rngi_cpu_loops loops;
    static rngi_sampler_loops samplers[RNGI_SAMPLER_END];
    rng_generator *gen;
    CHECK(rng_create(&gen, number, RNG_BACKEND_CPU, 42) == RNG_OK);
    CHECK(rng_set_threads(gen, threads) == RNG_OK && rng_set_offset(gen, FAR) == RNG_OK);
    CHECK(rng_fill_bits(gen, rng_vector(RNG_U32, out, 2)) == RNG_OK);
    engine = *(real_engine = gen->engine);
    engine.start = counted_start;
    engine.skip = counted_skip;
    engine.words = counted_words;
    loops = *gen->loops;
    real_loop = loops.samplers[RNGI_SAMPLER_scaled_dropout_f32].loop;
    loops.samplers = memcpy(samplers, loops.samplers, sizeof samplers);
    samplers[RNGI_SAMPLER_scaled_dropout_f32].loop = counted_loop;
    gen->engine = &engine;
    gen->loops = &loops;
    done = (work){0};
    return gen;
}

typedef struct layout {
    int rank;
    int64_t shape[RNG_MAX_RANK];
    uint32_t shared;
    int64_t spare_columns; /* of the whole array, if it is a shard */
} layout;

static rng_status fill(rng_generator *gen, const layout *l, bool fortran, bool normal)
{
    int64_t strides[RNG_MAX_RANK], whole[RNG_MAX_RANK], origin[RNG_MAX_RANK] = {0};
    for (int d = 0; d < l->rank; d++) {
        strides[d] = d ? strides[d - 1] * l->shape[d - 1] : 1;
        whole[d] = l->shape[d] + (d + 1 == l->rank ? l->spare_columns : 0);
    }
    const rng_array x = rng_tensor(RNG_F32, out, l->rank, l->shape, fortran ? strides : NULL);
    const rng_array y = rng_shard(rng_shared(x, l->shared), whole, origin);
    return normal ? rng_fill_normal(gen, y, 0, 1) : rng_scaled_dropout(gen, y, x, 0.9);
}

/* Each thread may skip to its share, so the bound on outputs grows with their number. A call costs
 * about as much as 100 elements. */
static void check_layout(rng_engine engine, const layout *l, bool fortran, bool normal, int threads)
{
    uint64_t elements = ROUNDS;
    for (int d = 0; d < l->rank; d++)
        elements *= (uint64_t)l->shape[d];
    if (threads > 1 && elements < ROUNDS * (UINT64_C(2) << 18))
        return;
    rng_generator *gen = create(engine, threads);
    for (int round = 0; round < ROUNDS; round++)
        CHECK(fill(gen, l, fortran, normal) == RNG_OK);
    const bool cheap = done.starts == 0 && done.pieces <= (uint64_t)(3 + threads) * elements &&
                       done.calls <= elements / 32;
    if (!cheap)
        printf("%s, %" PRId64 " x %" PRId64
               "..., shared %#x, fortran %d, normal %d, %d threads: %" PRIu64
               " elements took %" PRIu64 " outputs, %" PRIu64 " restarts and %" PRIu64 " calls\n",
               rng_engine_name(engine), l->shape[0], l->shape[1], l->shared, fortran, normal,
               threads, elements, done.pieces, done.starts, done.calls);
    CHECK(cheap);
    rng_destroy(gen);
}

static void no_layout_is_a_cliff(rng_engine engine)
{
    static const layout layouts[] = {{2, {128, 128}},         {2, {131, 1501}},
                                     {2, {1501, 401}},        {2, {401, 1501}},
                                     {2, {64, 1001}, 1},      {2, {64, 9001}, 1},
                                     {2, {9, 9001}, 2},       {2, {20000, 3}, 1},
                                     {2, {20000, 3}, 2},      {2, {200000, 3}, 1},
                                     {2, {701, 101}, 2},      {2, {20000, 3}, 0, 2},
                                     {2, {20000, 1}, 0, 1},   {3, {300, 2, 5}, 2},
                                     {3, {70, 3, 2999}, 2},   {3, {90, 700, 3}, 2},
                                     {3, {9, 701, 3}, 5},     {4, {8, 16, 21, 21}, 12},
                                     {4, {30, 50, 9, 10}, 4}, {5, {20, 2, 4, 2, 4500}, 10}};
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        for (int variant = 0; variant < 8; variant++)
            check_layout(engine, &layouts[i], variant & 1, variant & 2, variant & 4 ? 3 : 1);
}

/* Only the first return starts from the seed. */
static void a_backward_pass_does_not_restart(rng_engine engine)
{
    const layout flat = {1, {1000}};
    rng_generator *gen = create(engine, 1);
    for (int round = 0; round <= 20; round++) {
        if (round == 1)
            done = (work){0};
        rng_position saved;
        CHECK(rng_get_position(gen, &saved) == RNG_OK && fill(gen, &flat, false, false) == RNG_OK);
        CHECK(rng_set_position(gen, &saved) == RNG_OK && fill(gen, &flat, false, false) == RNG_OK);
    }
    CHECK(done.starts == 0 && done.pieces <= 3 * 20 * 1000);
    rng_destroy(gen);
}

int main(void)
{
    for (rng_engine engine = RNG_MT19937; engine <= RNG_MTGP32; engine++) {
        no_layout_is_a_cliff(engine);
        a_backward_pass_does_not_restart(engine);
    }
    return 0;
}
