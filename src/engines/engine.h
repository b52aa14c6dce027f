/* An engine as the host sees it. Each one's file defines RNGI_HERE(rngi_engine_<name>).
 *
 * Positions count 32-bit pieces of the engine's own outputs. Those are its uniform words too,
 * unless `log2_pieces_per_word` says otherwise. */
#ifndef RNG_SRC_ENGINES_ENGINE_H
#define RNG_SRC_ENGINES_ENGINE_H

#include "engines/sobol.h"
#include "platform/isa.h"
#include <rng/distributions/uniform.h>
#include <rng/engines/generic.h>
#include <rng/host/generator.h>

__extension__ typedef unsigned __int128 rngi_u128;

#define RNGI_MAX_TILE_WORDS 4096 /* 16 KB, half of a small L1 cache */
/* Enough to repay the jumps that place the lanes; an odd multiple, so that lanes do not share cache
 * sets. */
#define RNGI_JUMPING_BATCH_WORDS (5 * RNGI_MAX_TILE_WORDS)
/* How far a position may lie from the start of its subsequence, in pieces. This is the library's
 * limit, and no engine's: Philox runs on into the next subsequence after 2^66. */
#define RNGI_LOG2_MAX_POSITION 72

#define RNGI_STATE_MEMBER(name, constant) rng_##name name;
typedef union rngi_state {
    RNGI_PSEUDO_ENGINES(RNGI_STATE_MEMBER)
    rngi_sobol sobol;
} rngi_state;

typedef struct rngi_engine {
    uint32_t state_size;
    uint32_t pieces_per_output; /* 1 or 2 */
    int32_t log2_pieces_per_word;
    uint32_t batch_words; /* at a time, for speed, where the words are read again */
    uint64_t max_subsequence;
    uint32_t log2_max_position; /* for each dimension */
    bool has_wide_seed;
    bool skips_slowly;     /* by stepping, or by a jump of milliseconds */
    bool quasi, scrambled; /* a quasi-random engine's two words are one output, as a fraction */

    /* To the start of the position's subsequence. */
    void (*start)(rngi_state *state, const rng_position *position);
    void (*skip)(rngi_state *state, uint64_t pieces);
    void (*pieces)(rngi_state *state, uint32_t *out, size_t count);
    void (*words)(rngi_state *state, uint32_t *out, size_t count);
    /* Optional: the same words as uniforms. See rngi_form. */
    void (*uniforms)(rngi_state *state, uint32_t *out, size_t count);
    bool (*is_alive)(const rng_position *position); /* null if every seed is */
} rngi_engine;

/* The fastest engines can store each word as its f32 uniform on [0, 1), because a second pass would
 * cost up to half as much again. */
typedef enum rngi_form { RNGI_WORDS, RNGI_UNIFORMS } rngi_form;

RNG_INLINE void rngi_put_in_form(rngi_form form, uint32_t *words, size_t count)
{
    for (size_t i = 0; form == RNGI_UNIFORMS && i < count; i++)
        words[i] = rngi_bitsf(rng_uniform_f32_from(words[i]));
}

/* Spells name_words and name_uniforms from name_make, which takes a form. */
#define RNGI_FORMS(name)                                                                  \
    static void name##_words(rngi_state *state, uint32_t *out, size_t count)              \
    {                                                                                     \
        name##_make(RNGI_WORDS, state, out, count);                                       \
    }                                                                                     \
    __attribute__((unused)) static void name##_uniforms(rngi_state *state, uint32_t *out, \
                                                        size_t count)                     \
    {                                                                                     \
        name##_make(RNGI_UNIFORMS, state, out, count);                                    \
    }

static inline uint64_t rngi_least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Spells name_start and name_skip for an engine whose pieces are its words. */
#define RNGI_PLAIN_SEEKING(name, pieces_per_output)                           \
    static void name##_start(rngi_state *state, const rng_position *position) \
    {                                                                         \
        rng_init(&state->name, position->seed, position->subsequence, 0);     \
    }                                                                         \
    static void name##_skip(rngi_state *state, uint64_t pieces)               \
    {                                                                         \
        rng_skip(&state->name, pieces / (pieces_per_output));                 \
        if (pieces % (pieces_per_output))                                     \
            rng_next32(&state->name);                                         \
    }

#endif
