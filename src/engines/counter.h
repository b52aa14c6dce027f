/* Bulk words from a counter-based engine: whole blocks in vectors, the ragged ends one by one. */
#ifndef RNG_SRC_ENGINES_COUNTER_H
#define RNG_SRC_ENGINES_COUNTER_H

#include "engines/engine.h"

/* A whole number of Philox's batches, at every vector width. */
#define RNGI_COUNTER_BATCH_WORDS 3072

/* Of `count` words from the start of a block, the whole blocks before the counter's first word
 * would carry. */
RNG_INLINE size_t rngi_blocks_in_reach(const uint32_t *counter, uint32_t words, size_t count)
{
    return rngi_least(count / words, (uint64_t)UINT32_MAX + 1 - counter[0]);
}

/* Defines the host's engine `name`, with `length` words a block, from its function
 * name_blocks(form, seed, counter, out, count). The other arguments are fields of rngi_engine. */
#define RNGI_COUNTER_HOST_ENGINE(name, length, output_pieces, ...)                              \
    RNGI_PLAIN_SEEKING(name, output_pieces)                                                     \
    RNG_INLINE void name##_make(rngi_form form, rngi_state *state, uint32_t *out, size_t count) \
    {                                                                                           \
        rng_##name *s = &state->name;                                                           \
        for (size_t i = 0; i < count;) {                                                        \
            const size_t blocks =                                                               \
                s->phase ? 0 : rngi_blocks_in_reach(s->counter, length, count - i);             \
            if (blocks) {                                                                       \
                name##_blocks(form, s->seed, s->counter, out + i, blocks);                      \
                rngi_counter_add(s->counter, length, blocks);                                   \
                i += blocks * (length);                                                         \
            } else {                                                                            \
                out[i] = rng_next32(s);                                                         \
                rngi_put_in_form(form, out + i++, 1);                                           \
            }                                                                                   \
        }                                                                                       \
    }                                                                                           \
    RNGI_FORMS(name)                                                                            \
    const rngi_engine RNGI_HERE(rngi_engine_##name) = {.state_size = sizeof(rng_##name),        \
                                                       .pieces_per_output = (output_pieces),    \
                                                       .batch_words = RNGI_COUNTER_BATCH_WORDS, \
                                                       .start = name##_start,                   \
                                                       .skip = name##_skip,                     \
                                                       .pieces = name##_words,                  \
                                                       .words = name##_words,                   \
                                                       __VA_ARGS__};

#endif
