/* <rng/kernel.h> against the golden table, as C and as C++. Each engine records its words on a
 * tape, and each case draws from the tape, so that code grows with their sum, not their product. */
#include "cases/cases.h"
#include "golden/table.h"
#include <stdio.h>
#include <stdlib.h>

/* Seven words at a time, so that wide draws begin at every place in a block. */
enum { STRIDE = 7, TAPE_WORDS = STRIDE * GOLDEN_VALUES };

typedef struct tape {
    uint32_t words[TAPE_WORDS];
    size_t place;
} tape;

static void put(tape *t, uint32_t word, uint64_t two, rng_u64x2 four)
{
    const uint64_t pairs[] = {two, four.x, four.y};
    t->words[t->place++] = word;
    for (int i = 0; i < 6; i++)
        t->words[t->place++] = (uint32_t)(pairs[i / 2] >> i % 2 * 32);
}

#define ENGINE(name, constant)                                                    \
    static void record_##name(tape *t)                                            \
    {                                                                             \
        static rng_##name s;                                                      \
        rng_##name##_init(&s, GOLDEN_SEED, GOLDEN_SUBSEQUENCE, GOLDEN_OFFSET);    \
        for (t->place = 0; t->place < TAPE_WORDS;) {                              \
            const uint32_t word = rng_##name##_next32(&s);                        \
            const uint64_t two = rng_##name##_next64(&s);                         \
            put(t, word, two, rng_##name##_next128(&s));                          \
        }                                                                         \
        static __typeof__(rng_##name##_next_output(&s)) outputs[GOLDEN_BITS];     \
        rng_##name##_init(&s, GOLDEN_SEED, GOLDEN_SUBSEQUENCE, GOLDEN_OFFSET);    \
        for (size_t i = 0; i < GOLDEN_BITS; i++)                                  \
            outputs[i] = rng_##name##_next_output(&s);                            \
        golden_compare(golden_hash(outputs, sizeof outputs), #name,               \
                       sizeof *outputs == 8 ? "bits_u64" : "bits_u32", "header"); \
    }
RNGI_PSEUDO_ENGINES(ENGINE)

static uint32_t play32(tape *t)
{
    return t->words[t->place++ % TAPE_WORDS];
}

static uint64_t play64(tape *t)
{
    const uint32_t low = play32(t);
    return rng_join(low, play32(t));
}

static rng_u64x2 play128(tape *t)
{
    const uint64_t low = play64(t);
    const rng_u64x2 words = {low, play64(t)};
    return words;
}

#undef rng_next32
#undef rng_next64
#undef rng_next128
#define rng_next32 play32
#define rng_next64 play64
#define rng_next128 play128

#define CASE(label, distribution, type, element, values, param_count, params, draw)              \
    static void check_##label(tape *s, const char *engine)                                       \
    {                                                                                            \
        static element all[GOLDEN_VALUES + (values)];                                            \
        s->place = 0;                                                                            \
        for (element *out = all; out < all + GOLDEN_VALUES; out += (values)) {                   \
            draw;                                                                                \
        }                                                                                        \
        golden_compare(golden_hash(all, GOLDEN_VALUES * sizeof *all), engine, #label, "header"); \
    }
RNG_CASES(CASE)

static void check_cases(tape *t, const char *engine)
{
#define CHECK_CASE(label, ...) check_##label(t, engine);
    RNG_CASES(CHECK_CASE)
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: golden_header TABLE\n", stderr);
        return EXIT_FAILURE;
    }
    golden_load(argv[1]);
    static tape t;
#define CHECK_ENGINE(name, constant) \
    record_##name(&t);               \
    check_cases(&t, #name);
    RNGI_PSEUDO_ENGINES(CHECK_ENGINE)
    return golden_finish();
}
