/* Host fills against the header, in random sessions: an engine, a position, and then calls of every
 * kind, on a CPU and on the stand-in GPU.
 *
 *     differential_test FIRST_SEED SESSIONS
 *
 * A session depends on its seed alone, so `differential_test SEED 1` repeats a failure. */
#include "differential/calls.h"
#include "differential/chance.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CALLS = 12, VALUES_PER_THREAD = 1 << 18, SESSIONS_TO_COVER_ALL = 1000 };

/* Plus a twister's number: a seed of the slow tier, whose session first takes it to its limit. */
enum { LIMIT_SEEDS = 10000 };

#define MUST(s, call) REQUIRE((call) == RNG_OK, "%s: %s", #call, rng_message((s)->gen))

static int count_engines(void)
{
    int count = 0;
    while (rng_engine_name((rng_engine)(count + 1)))
        count++;
    return count;
}

static void check_that_all_have_models(void)
{
    for (int engine = 1; engine <= count_engines(); engine++)
        REQUIRE(facts_of((rng_engine)engine) && (size_t)engine < LENGTH(seen.engines[0]),
                "the tally is too small");
    for (rng_distribution d = RNG_BITS; rng_distribution_name(d); d++) {
        const size_t params = strlen(model_of(d)->params);
        REQUIRE(!rng_param_name(d, params) && (params == 0 || rng_param_name(d, params - 1)),
                "the model of %s has other parameters", rng_distribution_name(d));
        REQUIRE((size_t)d < LENGTH(seen.fills[0]), "the tally is too small");
    }
}

static void check_that_all_were_compared(void)
{
    snprintf(doing, sizeof doing, "the tally");
    for (int gpu = 0; gpu < 2; gpu++) {
        for (int engine = 1; engine <= count_engines(); engine++)
            REQUIRE(seen.engines[gpu][engine], "no fill of %s",
                    rng_engine_name((rng_engine)engine));
        for (rng_distribution d = RNG_BITS; rng_distribution_name(d); d++)
            REQUIRE(seen.fills[gpu][d], "no fill of %s", rng_distribution_name(d));
    }
    REQUIRE(seen.refusals && seen.invalid, "no refusal, or no invalid element");
}

static void create(session *s, rng_engine engine)
{
    choose_isa();
    const rng_backend backend = one_in(5) ? RNG_BACKEND_GPU : RNG_BACKEND_CPU;
    REQUIRE(rng_create(&s->gen, engine, backend, 1) == RNG_OK, "no generator");
    MUST(s, rng_set_threads(s->gen, (int)below(8)));
    s->on_device = backend == RNG_BACKEND_GPU && !facts_of(engine)->twister && one_in(2);
    MUST(s, rng_keep_position_on_device(s->gen, s->on_device));
}

/* Near 0, 2^32, 2^64, the limit, or where a counter of 4 or 8 words a block carries; or anywhere.
 * A twister goes far only now and then, and to its limit only in run_twister_to_limit. */
static u128 choose_piece(const session *s)
{
    const u128 limit = limit_of(s), one = 1;
    const bool twister = facts_of(s->stream.engine)->twister;
    if (twister && !one_in(12))
        return of_any_size(18);
    const u128 landmarks[] = {0,
                              one << 32,
                              one << (33 + below(3)),
                              one << 64,
                              twister ? of_any_size(64) : one << (65 + below(3)),
                              twister ? one << 22 : limit,
                              of_any_size(64)};
    const u128 landmark = ONE_OF(landmarks), distance = of_any_size(15);
    const u128 piece =
        landmark >= distance && !one_in(4) ? landmark - distance : landmark + distance;
    const bool whole_outputs =
        rng_engine_is_quasi(s->stream.engine) && rng_engine_output_bits(s->stream.engine) == 64;
    return (piece < limit ? piece : limit - distance) >> whole_outputs << whole_outputs;
}

static rng_position choose_seeding(rng_engine engine)
{
    const engine_facts *facts = facts_of(engine);
    rng_position seeding = {.seed = of_any_size(64), .dimensions = 1};
    seeding.seed += seeding.seed % INT32_MAX == 0; /* multiples of a modulus can be dead seeds */
    const uint64_t subsequence = of_any_size(engine == RNG_MT19937 ? 2 : 64);
    if (!one_in(2))
        seeding.subsequence =
            subsequence < facts->last_subsequence ? subsequence : facts->last_subsequence;
    if (engine == RNG_LFSR113 && one_in(3)) {
        seeding.seed = any_bits() | UINT64_C(0x800000002);
        seeding.seed_high = any_bits() | UINT64_C(0x8000000010);
    }
    if (rng_engine_is_quasi(engine))
        seeding.dimensions = 1 + (uint32_t)below(one_in(8) ? MOST_DIMENSIONS : 9);
    return seeding;
}

/* By an offset where one can say it, and otherwise by a whole position. */
static void move(session *s, u128 piece)
{
    rng_position position = s->stream.seeding;
    const u128 per_offset = position.dimensions * rng_engine_output_bits(s->stream.engine) / 32;
    const bool by_offset = piece % per_offset == 0 && piece / per_offset <= UINT64_MAX && one_in(2);
    position.word = by_offset ? 0 : (uint64_t)piece;
    position.word_high = by_offset ? 0 : (uint64_t)(piece >> 64);
    MUST(s, rng_set_position(s->gen, &position));
    if (by_offset)
        MUST(s, rng_set_offset(s->gen, (uint64_t)(piece / per_offset)));
    s->next = (model_position){piece};
}

static void check_position(const session *s)
{
    rng_position got;
    MUST(s, rng_get_position(s->gen, &got));
    REQUIRE(((u128)got.word_high << 64 | got.word) == s->next.piece && got.used == s->next.used,
            "the position is %" PRIu64 " with %u used, and should be %" PRIu64 " with %u", got.word,
            got.used, (uint64_t)s->next.piece, s->next.used);
}

typedef struct save {
    unsigned char record[RNG_RECORD_SIZE];
    model_position next;
} save;

static void save_to(const session *s, save *saved)
{
    MUST(s, rng_save_position(s->gen, saved->record, sizeof saved->record));
    saved->next = s->next;
}

static void load_from(session *s, const save *saved)
{
    MUST(s, rng_load_position(s->gen, saved->record, sizeof saved->record));
    s->next = saved->next;
}

static void change_generator(session *s)
{
    save now;
    save_to(s, &now);
    rng_destroy(s->gen);
    create(s, s->stream.engine);
    load_from(s, &now);
}

static void try_refused_setters(const session *s, save damaged)
{
    damaged.record[below(RNG_RECORD_SIZE)] ^= (unsigned char)(1U << below(8));
    REQUIRE(rng_load_position(s->gen, damaged.record, RNG_RECORD_SIZE) != RNG_OK,
            "a damaged record was loaded");
    rng_position beyond = s->stream.seeding;
    beyond.word = (uint64_t)(limit_of(s) + 2);
    beyond.word_high = (uint64_t)(limit_of(s) >> 64);
    REQUIRE(rng_set_position(s->gen, &beyond) == RNG_ERROR_POSITION, "a position past the limit");
    const uint64_t last = facts_of(s->stream.engine)->last_subsequence;
    REQUIRE(last == UINT64_MAX || rng_set_subsequence(s->gen, last + 1) == RNG_ERROR_POSITION,
            "a subsequence past the last");
}

/* Mostly small; some of several tiles or bands; a few for threads. The stand-in GPU is slow. */
static uint64_t choose_count(const session *s)
{
    if (rng_get_backend(s->gen) == RNG_BACKEND_GPU)
        return of_any_size(one_in(10) ? 14 : 10);
    if (one_in(1000))
        return (2 + below(3)) * VALUES_PER_THREAD + below(VALUES_PER_THREAD);
    return one_in(40) ? (1 << 14) + below(1 << 16) : of_any_size(13);
}

/* The way there takes 512 jumps and many seconds, so this session never goes back. */
static void run_twister_to_limit(session *s, rng_engine engine)
{
    const rng_position seeding = choose_seeding(engine);
    open_stream(&s->stream, engine, &seeding);
    create(s, engine);
    move(s, limit_of(s) - 3000);
    for (int call = 0; call < 20 * CALLS; call++) {
        try_fill(s, of_any_size(9));
        check_position(s);
    }
    rng_destroy(s->gen);
    s->last = (ingredients){0};
}

static void run_session(uint64_t seed)
{
    static session s;
    s.last = (ingredients){0};
    seed_chance(seed);
    for (rng_engine engine = (rng_engine)1; rng_engine_name(engine); engine++)
        if (facts_of(engine)->twister && seed == LIMIT_SEEDS + (uint64_t)engine)
            run_twister_to_limit(&s, engine);
    const rng_engine engine = one_in(8) ? RNG_PHILOX4X32_10 /* it has most kernels */
                                        : (rng_engine)(1 + below((uint64_t)count_engines()));
    snprintf(doing, sizeof doing, "starting %s", rng_engine_name(engine));
    const rng_position seeding = choose_seeding(engine);
    open_stream(&s.stream, engine, &seeding);
    create(&s, engine);
    move(&s, choose_piece(&s));
    save saved;
    save_to(&s, &saved);
    for (int call = 0; call < CALLS; call++) {
        const uint64_t action = below(20);
        if (action == 0)
            save_to(&s, &saved);
        else if (action == 1)
            load_from(&s, &saved);
        else if (action == 2)
            change_generator(&s);
        else if (action == 3)
            try_refused_setters(&s, saved);
        else if (action == 4)
            move(&s, choose_piece(&s));
        else if (action == 5)
            try_permutation(&s, choose_count(&s));
        else
            try_fill(&s, choose_count(&s));
        check_position(&s);
    }
    rng_destroy(s.gen);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3, "usage: differential_test FIRST_SEED SESSIONS");
    const uint64_t first = strtoull(argv[1], NULL, 10), sessions = strtoull(argv[2], NULL, 10);
    check_that_all_have_models();
    for (uint64_t seed = first; seed < first + sessions; seed++)
        run_session(seed);
    if (sessions >= SESSIONS_TO_COVER_ALL)
        check_that_all_were_compared();
    printf("%" PRIu64 " values equal; %" PRIu64 " calls refused, and %" PRIu64
           " with invalid elements\n",
           seen.values, seen.refusals, seen.invalid);
    return 0;
}
