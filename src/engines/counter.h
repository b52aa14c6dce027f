/* Bulk words from a counter-based engine: whole blocks in vectors, the ragged ends one by one. */
#ifndef RNG_SRC_ENGINES_COUNTER_H
#define RNG_SRC_ENGINES_COUNTER_H

#include "engines/engine.h"

/* Makes up to `count` blocks, over which only the counter's first word changes. Returns how many.
 */
typedef size_t rngi_blocks(uint64_t seed, const uint32_t *counter, uint32_t *out, size_t count);

/* Makes what whole blocks it can of `count` words, from the start of a block. Returns the words. */
RNG_INLINE size_t rngi_counter_bulk(rngi_blocks *blocks, uint64_t seed, uint32_t *counter,
                                    uint32_t words, uint32_t *out, size_t count)
{
    const uint64_t before_carry = (uint64_t)UINT32_MAX + 1 - counter[0];
    const size_t wanted = count / words < before_carry ? count / words : before_carry;
    const size_t made = wanted ? blocks(seed, counter, out, wanted) : 0;
    rngi_counter_add(counter, words, made);
    return made * words;
}

/* Defines the host's engine `name` from name_blocks, with `length` words a block. */
#define RNGI_COUNTER_HOST_ENGINE(name, length, output_pieces, subsequence_limit, log2_limit)   \
    RNGI_PLAIN_SEEKING(name, output_pieces)                                                    \
    static void name##_words(rngi_state *state, uint32_t *out, size_t count)                   \
    {                                                                                          \
        rng_##name *s = &state->name;                                                          \
        for (size_t i = 0; i < count;) {                                                       \
            if (s->phase == 0)                                                                 \
                i += rngi_counter_bulk(name##_blocks, s->seed, s->counter, length, out + i,    \
                                       count - i);                                             \
            if (i < count)                                                                     \
                out[i++] = rng_next32(s);                                                      \
        }                                                                                      \
    }                                                                                          \
    const rngi_engine RNGI_HERE(rngi_engine_##name) = {.state_size = sizeof(rng_##name),       \
                                                       .pieces_an_output = (output_pieces),    \
                                                       .tile_words = 1024,                     \
                                                       .max_subsequence = (subsequence_limit), \
                                                       .log2_max_position = (log2_limit),      \
                                                       .start = name##_start,                  \
                                                       .skip = name##_skip,                    \
                                                       .pieces = name##_words,                 \
                                                       .words = name##_words};

#endif
