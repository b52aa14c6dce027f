/* Bulk words from a counter-based engine: whole blocks in vectors, the ragged ends one by one. */
#ifndef RNG_SRC_ENGINES_COUNTER_H
#define RNG_SRC_ENGINES_COUNTER_H

#include "engines/forms.h"

/* A whole number of Philox's batches, at every vector width. */
#define RNGI_COUNTER_BATCH_WORDS 3072

/* One engine's state and functions, whatever its type. */
typedef struct rngi_counter_engine {
    uint32_t block_words;
    const uint64_t *seed;
    uint32_t *counter;
    const uint32_t *phase;
    uint32_t (*next_word)(rngi_state *state);
    /* `count` blocks from `counter` on. Only its first word changes among them. */
    void (*make_blocks)(rngi_form form, uint64_t seed, const uint32_t *counter, uint32_t *out,
                        size_t count);
} rngi_counter_engine;

/* Of the next `count` words, the whole blocks before the counter's first word would carry. */
RNG_INLINE size_t rngi_blocks_in_reach(rngi_counter_engine e, size_t count)
{
    if (*e.phase)
        return 0;
    return rngi_least(count / e.block_words, (uint64_t)UINT32_MAX + 1 - e.counter[0]);
}

RNG_INLINE void rngi_counter_make(rngi_counter_engine e, rngi_form form, rngi_state *state,
                                  uint32_t *out, size_t count)
{
    for (size_t i = 0; i < count;) {
        const size_t blocks = rngi_blocks_in_reach(e, count - i);
        if (blocks) {
            e.make_blocks(form, *e.seed, e.counter, out + i, blocks);
            rngi_counter_add(e.counter, e.block_words, blocks);
            i += blocks * e.block_words;
        } else {
            out[i] = e.next_word(state);
            rngi_put_in_form(form, out + i++, 1);
        }
    }
}

/* Spells the host's engine `name` from its RNGI_PART name_blocks, which is `make_blocks` above. The
 * other arguments are fields of rngi_engine. */
#define RNGI_COUNTER_HOST_ENGINE(name, output_pieces, ...)                                         \
    RNGI_PART uint32_t name##_next_word(rngi_state *state)                                         \
    {                                                                                              \
        return rng_next32(&state->name);                                                           \
    }                                                                                              \
    RNG_INLINE void name##_make(rngi_form form, rngi_state *state, uint32_t *out, size_t count)    \
    {                                                                                              \
        rng_##name *s = &state->name;                                                              \
        const rngi_counter_engine e = {sizeof s->counter / 4, &s->seed,     s->counter, &s->phase, \
                                       name##_next_word,      name##_blocks};                      \
        rngi_counter_make(e, form, state, out, count);                                             \
    }                                                                                              \
    RNGI_FORMS(name)                                                                               \
    RNGI_PLAIN_SEEKING(name, output_pieces)                                                        \
    const rngi_engine RNGI_HERE(rngi_engine_##name) = {.state_size = sizeof(rng_##name),           \
                                                       .pieces_per_output = (output_pieces),       \
                                                       .batch_words = RNGI_COUNTER_BATCH_WORDS,    \
                                                       .counter_based = true,                      \
                                                       .start = name##_start,                      \
                                                       .skip = name##_skip,                        \
                                                       .pieces = name##_words,                     \
                                                       .words = name##_words,                      \
                                                       __VA_ARGS__};

#endif
