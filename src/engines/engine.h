/* An engine as the host sees it. Each one's file defines RNGI_HERE(rngi_engine_<name>).
 *
 * Positions count 32-bit pieces of the engine's own outputs. Those are its uniform words too,
 * unless `log2_pieces_per_word` says otherwise. */
#ifndef RNG_SRC_ENGINES_ENGINE_H
#define RNG_SRC_ENGINES_ENGINE_H

#include "engines/sobol_stream.h"
#include "platform/isa.h"
#include "platform/least.h"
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
    uint32_t pieces_per_output;   /* 1 or 2 */
    int32_t log2_pieces_per_word; /* 1 if a word takes two outputs, -1 if an output gives two */
    uint32_t batch_words; /* how many to ask for at a time, if they are to be read again soon */
    uint64_t max_subsequence;
    uint32_t log2_max_position; /* for each dimension */
    const char *wide_seed_rule; /* what rng_set_seed4's words must be; null if it takes none */
    bool counter_based;         /* any skip costs a few additions */
    bool skips_slowly;          /* by stepping, or by a jump of milliseconds */
    bool large_state;           /* too large for a GPU thread, so a block of threads shares one */
    bool quasi, scrambled; /* a quasi-random engine's two words are one output, as a fraction */

    /* To the start of the position's subsequence. */
    void (*start)(rngi_state *state, const rng_position *position);
    void (*skip)(rngi_state *state, uint64_t pieces);
    void (*pieces)(rngi_state *state, uint32_t *out, size_t count);
    void (*words)(rngi_state *state, uint32_t *out, size_t count);
    /* Optional: f32 uniforms on [0, 1), as a fill would make them. See forms.h. */
    void (*uniforms)(rngi_state *state, uint32_t *out, size_t count);
    bool (*is_alive)(const rng_position *position); /* null if every seed is */
} rngi_engine;

/* By rng_engine. */
RNGI_DECLARE_COPIES(const rngi_engine *const[], rngi_engines);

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
