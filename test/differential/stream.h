/* The model of a generator's stream: the header's engines, one word at a time, and the limits that
 * docs/engines.md gives them. */
#ifndef RNG_TEST_DIFFERENTIAL_STREAM_H
#define RNG_TEST_DIFFERENTIAL_STREAM_H

#include <rng/engines/generic.h>
#include <rng/engines/sobol.h>
#include <rng/rng.h>

__extension__ typedef unsigned __int128 u128;

enum { MOST_DIMENSIONS = 300 };

#define STATE_MEMBER(name, constant) rng_##name name;
typedef union engine_state {
    RNGI_PSEUDO_ENGINES(STATE_MEMBER)
    rng_sobol32 points32[MOST_DIMENSIONS];
    rng_sobol64 points64[MOST_DIMENSIONS];
} engine_state;

typedef struct engine_facts {
    uint64_t last_subsequence;
    unsigned log2_length; /* of a subsequence, in pieces; for each dimension */
    unsigned pieces_per_word;
    bool twister;
} engine_facts;

/* Fails for an engine that has none. */
const engine_facts *facts_of(rng_engine engine);

/* `seeding` holds the seed, subsequence and dimensions; the rest is a cache. */
typedef struct stream {
    rng_engine engine;
    rng_position seeding;
    u128 at; /* pieces */
    engine_state state;
} stream;

void open_stream(stream *s, rng_engine engine, const rng_position *seeding);
void seek_stream(stream *s, u128 piece);

/* The engine's own outputs, in 32-bit pieces; and the uniform words that distributions take, of
 * which a quasi-random output gives two. */
void read_pieces(stream *s, uint32_t *out, size_t count);
void read_words(stream *s, uint32_t *out, size_t count);

/* How many pieces `words` words take. */
uint64_t pieces_of_words(rng_engine engine, uint64_t words);

#endif
