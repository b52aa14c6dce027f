#include "differential/stream.h"
#include "differential/chance.h"

const engine_facts *facts_of(rng_engine engine)
{
    static const engine_facts facts[] = {[RNG_PHILOX4X32_10] = {UINT64_MAX, 72, 1},
                                         [RNG_XORWOW] = {UINT64_MAX, 72, 1},
                                         [RNG_THREEFRY2X32_20] = {UINT32_MAX, 33, 1},
                                         [RNG_THREEFRY2X64_20] = {UINT64_MAX, 72, 1},
                                         [RNG_THREEFRY4X32_20] = {UINT64_MAX, 72, 1},
                                         [RNG_THREEFRY4X64_20] = {UINT64_MAX, 72, 1},
                                         [RNG_THREEFRY4X32_20_ROCRAND] = {UINT64_MAX, 72, 1},
                                         [RNG_THREEFRY4X64_20_ROCRAND] = {UINT64_MAX, 72, 1},
                                         [RNG_MRG32K3A] = {UINT64_MAX, 72, 2},
                                         [RNG_MRG31K3P] = {UINT64_MAX, 72, 2},
                                         [RNG_LFSR113] = {UINT32_MAX, 55, 1},
                                         [RNG_XOROSHIRO128PLUS] = {UINT64_MAX, 72, 1},
                                         [RNG_MT19937] = {UINT64_MAX, 72, 1, true},
                                         [RNG_MTGP32] = {511, 72, 1, true},
                                         [RNG_SOBOL32] = {0, 32, 1},
                                         [RNG_SOBOL64] = {0, 65, 1},
                                         [RNG_SCRAMBLED_SOBOL32] = {0, 32, 1},
                                         [RNG_SCRAMBLED_SOBOL64] = {0, 65, 1}};
    REQUIRE((size_t)engine < LENGTH(facts) && facts[engine].log2_length, "engine %s has no model",
            rng_engine_name(engine));
    return &facts[engine];
}

typedef struct engine_model {
    void (*start)(stream *s);
    void (*skip)(stream *s, uint64_t pieces);
    void (*read)(stream *s, uint32_t *out, size_t count, bool outputs);
} engine_model;

/* The halves of a 64-bit output are its words. */
#define PSEUDO_MODEL(name, constant)                                                       \
    static void name##_start(stream *s)                                                    \
    {                                                                                      \
        rng_##name##_init(&s->state.name, s->seeding.seed, s->seeding.subsequence, 0);     \
    }                                                                                      \
    static void name##_skip(stream *s, uint64_t pieces)                                    \
    {                                                                                      \
        const bool wide = sizeof rng_##name##_next_output(&s->state.name) == 8;            \
        rng_##name##_skip(&s->state.name, pieces >> wide);                                 \
        if (wide && pieces % 2)                                                            \
            rng_##name##_next32(&s->state.name);                                           \
    }                                                                                      \
    static void name##_read(stream *s, uint32_t *restrict out, size_t count, bool outputs) \
    {                                                                                      \
        rng_##name *state = &s->state.name;                                                \
        if (outputs && sizeof rng_##name##_next_output(state) == 4)                        \
            for (size_t i = 0; i < count; i++)                                             \
                out[i] = (uint32_t)rng_##name##_next_output(state);                        \
        else                                                                               \
            for (size_t i = 0; i < count; i++)                                             \
                out[i] = rng_##name##_next32(state);                                       \
    }
RNGI_PSEUDO_ENGINES(PSEUDO_MODEL)

static bool is_wide(const stream *s)
{
    return rng_engine_output_bits(s->engine) == 64;
}

static void points_start(stream *s)
{
    const uint64_t seed = s->seeding.seed;
    for (uint32_t d = 0; d < s->seeding.dimensions; d++) {
        if (s->engine == RNG_SOBOL32)
            rng_sobol32_init(&s->state.points32[d], d, 0);
        else if (s->engine == RNG_SOBOL64)
            rng_sobol64_init(&s->state.points64[d], d, 0);
        else if (s->engine == RNG_SCRAMBLED_SOBOL32)
            rng_scrambled_sobol32_init(&s->state.points32[d], seed, d, 0);
        else if (s->engine == RNG_SCRAMBLED_SOBOL64)
            rng_scrambled_sobol64_init(&s->state.points64[d], seed, d, 0);
        else
            fail("engine %s has no model", rng_engine_name(s->engine));
    }
}

/* Each dimension finds its point when it is read. */
static void points_skip(stream *s, uint64_t pieces) {}

static void points_read(stream *s, uint32_t *out, size_t count, bool outputs)
{
    const bool wide = is_wide(s);
    uint64_t point = (uint64_t)((s->at >> wide) / s->seeding.dimensions);
    uint32_t d = (uint32_t)((s->at >> wide) % s->seeding.dimensions);
    for (size_t i = 0; i < count;) {
        rng_sobol32 *narrow_state = &s->state.points32[d];
        rng_sobol64 *wide_state = &s->state.points64[d];
        if (wide)
            rng_sobol64_skip(wide_state, point - wide_state->point);
        else
            rng_sobol32_skip(narrow_state, point - narrow_state->point);
        const uint64_t value = wide      ? rng_sobol64_next_output(wide_state)
                               : outputs ? rng_sobol32_next_output(narrow_state)
                                         : rng_sobol32_next_fraction(narrow_state);
        out[i++] = (uint32_t)value;
        if (wide || !outputs)
            out[i++] = (uint32_t)(value >> 32);
        d = d + 1 == s->seeding.dimensions ? 0 : d + 1;
        point += d == 0;
    }
}

#define PSEUDO_ENTRY(name, constant) [constant] = {name##_start, name##_skip, name##_read},
#define QUASI_ENTRY(name, constant) [constant] = {points_start, points_skip, points_read},
static const engine_model models[] = {RNGI_PSEUDO_ENGINES(PSEUDO_ENTRY)
                                          RNGI_QUASI_ENGINES(QUASI_ENTRY)};

static void restart(stream *s)
{
    const rng_position *p = &s->seeding;
    const uint32_t words[4] = {(uint32_t)p->seed, (uint32_t)(p->seed >> 32), (uint32_t)p->seed_high,
                               (uint32_t)(p->seed_high >> 32)};
    if (p->seed_high)
        rng_lfsr113_init4(&s->state.lfsr113, words, p->subsequence, 0);
    else
        models[s->engine].start(s);
    s->at = 0;
}

void open_stream(stream *s, rng_engine engine, const rng_position *seeding)
{
    REQUIRE(facts_of(engine) && (size_t)engine < LENGTH(models), "the header lacks engine %s",
            rng_engine_name(engine));
    s->engine = engine;
    s->seeding = *seeding;
    restart(s);
}

void seek_stream(stream *s, u128 piece)
{
    if (piece < s->at && !rng_engine_is_quasi(s->engine))
        restart(s);
    while (s->at < piece) {
        const uint64_t step = piece - s->at < UINT64_MAX ? (uint64_t)(piece - s->at) : UINT64_MAX;
        models[s->engine].skip(s, step);
        s->at += step;
    }
    s->at = piece;
}

uint64_t pieces_of_words(rng_engine engine, uint64_t words)
{
    const bool widened = rng_engine_is_quasi(engine) && rng_engine_output_bits(engine) == 32;
    return widened ? words / 2 : words * facts_of(engine)->pieces_per_word;
}

void read_pieces(stream *s, uint32_t *out, size_t count)
{
    models[s->engine].read(s, out, count, true);
    s->at += count;
}

void read_words(stream *s, uint32_t *out, size_t count)
{
    models[s->engine].read(s, out, count, false);
    s->at += pieces_of_words(s->engine, count);
}
