/* An engine's state, and where in the subsequence it is. It is only a cache of a position. */
#ifndef RNG_SRC_ENGINES_CURSOR_H
#define RNG_SRC_ENGINES_CURSOR_H

#include "engines/engine.h"
#include <string.h>

#define RNGI_NOWHERE (~(rngi_u128)0)

typedef struct rngi_cursor {
    rngi_u128 at; /* in pieces */
    rngi_state state;
} rngi_cursor;

static inline rngi_u128 rngi_word_of(const rng_position *position)
{
    return (rngi_u128)position->word_high << 64 | position->word;
}

static inline void rngi_set_word(rng_position *position, rngi_u128 word)
{
    position->word = (uint64_t)word;
    position->word_high = (uint64_t)(word >> 64);
}

/* Copies no more than this engine's state, however large another's is. */
static inline void rngi_cursor_copy(const rngi_engine *engine, rngi_cursor *to,
                                    const rngi_cursor *from)
{
    to->at = from->at;
    memcpy(&to->state, &from->state, engine->state_size);
}

/* Moves to piece `to` of the subsequence that `position` names. */
static inline void rngi_cursor_seek(const rngi_engine *engine, rngi_cursor *cursor,
                                    const rng_position *position, rngi_u128 to)
{
    if (to < cursor->at) {
        engine->start(&cursor->state, position);
        cursor->at = 0;
    }
    while (cursor->at < to) {
        const uint64_t longest = UINT64_C(1) << 63;
        const uint64_t pieces = to - cursor->at < longest ? (uint64_t)(to - cursor->at) : longest;
        engine->skip(&cursor->state, pieces);
        cursor->at += pieces;
    }
}

#endif
