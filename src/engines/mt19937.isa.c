/* MT19937 in bulk. Its twist and its tempering vectorise as they stand. */
#include "engines/engine.h"

static void mt19937_words(rngi_state *state, uint32_t *restrict out, size_t count)
{
    rng_mt19937 *s = &state->mt19937;
    while (count > 0) {
        if (s->used == RNGI_MT19937_WORDS) {
            rngi_mt19937_twist(s->x);
            s->used = 0;
        }
        const uint32_t *terms = s->x + s->used;
        const size_t n = rngi_least(count, RNGI_MT19937_WORDS - s->used);
        for (size_t i = 0; i < n; i++)
            out[i] = rngi_mt19937_temper(terms[i]);
        s->used += (uint32_t)n;
        out += n;
        count -= n;
    }
}

RNGI_PLAIN_SEEKING(mt19937, 1)

const rngi_engine RNGI_HERE(rngi_engine_mt19937) = {.state_size = sizeof(rng_mt19937),
                                                    .pieces_per_output = 1,
                                                    .batch_words = 1024,
                                                    .max_subsequence = UINT64_MAX,
                                                    .log2_max_position = RNGI_LOG2_MAX_POSITION,
                                                    .skips_slowly = true,
                                                    .large_state = true,
                                                    .start = mt19937_start,
                                                    .skip = mt19937_skip,
                                                    .pieces = mt19937_words,
                                                    .words = mt19937_words};
