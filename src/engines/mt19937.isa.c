/* MT19937 in bulk. Whole twists are made and tempered in one pass, in aligned vectors. */
#include "engines/engine.h"
#include "platform/lanes.h"

/* The terms are followed by a copy of the first few, so that no vector has to wrap round. TURN is
 * the first multiple of that many whose lagged term is a new one. */
enum { TERMS = RNGI_MT19937_WORDS, LAG = RNGI_MT19937_LAG, COPIED = 16, TURN = 240 };
_Static_assert(TURN + LAG >= TERMS && TURN + LAG <= TERMS + COPIED, "the copy reaches the turn");

/* rngi_mt19937_term of each lane. */
RNG_INLINE rngi_lanes32 next_terms(const uint32_t *x, int lag)
{
    const rngi_lanes32 oldest = rngi_lanes_load(x), second = rngi_lanes_load(x + 1);
    const rngi_lanes32 y = (oldest & 0x80000000U) | (second & 0x7fffffffU);
    return rngi_lanes_load(x + lag) ^ y >> 1 ^ rngi_lanes_where_odd(second, RNGI_MT19937_MATRIX);
}

/* Outputs terms, and replaces them. Neither half waits for the other. */
RNG_INLINE void renew(uint32_t *restrict x, uint32_t *restrict out, int first, int end, int lag)
{
    RNGI_UNROLL(4)
    for (int i = first; i < end; i += RNGI_LANES) {
        if (RNGI_LANES == 16) /* a cache line each time, faster than the processor fetches them */
            __builtin_prefetch(out + i + TERMS / 2, 1);
        rngi_lanes32 outputs = rngi_lanes_load(x + i);
        RNGI_MT19937_TEMPER(outputs);
        rngi_lanes_store(out + i, outputs);
        rngi_lanes_store(x + i, next_terms(x + i, lag));
    }
}

/* Outputs all the terms and twists them, that many times. */
static void make_twists(uint32_t *terms, uint32_t *restrict out, size_t twists)
{
    _Alignas(64) uint32_t x[TERMS + COPIED];
    memcpy(x, terms, TERMS * sizeof *x);
    for (size_t t = 0; t < twists; t++, out += TERMS) {
        renew(x, out, 0, COPIED, LAG);
        memcpy(x + TERMS, x, COPIED * sizeof *x);
        renew(x, out, COPIED, TURN, LAG);
        renew(x, out, TURN, TERMS, LAG - TERMS);
    }
    memcpy(terms, x, TERMS * sizeof *x);
}

static void mt19937_words(rngi_state *state, uint32_t *restrict out, size_t count)
{
    rng_mt19937 *s = &state->mt19937;
    while (count > 0) {
        if (s->used == TERMS) {
            rngi_mt19937_twist(s->x);
            s->used = 0;
            const size_t twists = (count - 1) / TERMS; /* a state must have used a term */
            if (twists)
                make_twists(s->x, out, twists);
            out += twists * TERMS;
            count -= twists * TERMS;
        }
        const uint32_t *terms = s->x + s->used;
        const size_t n = rngi_least(count, TERMS - s->used);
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
                                                    .batch_words = RNGI_MAX_TILE_WORDS,
                                                    .max_subsequence = UINT64_MAX,
                                                    .log2_max_position = RNGI_LOG2_MAX_POSITION,
                                                    .skips_slowly = true,
                                                    .large_state = true,
                                                    .start = mt19937_start,
                                                    .skip = mt19937_skip,
                                                    .pieces = mt19937_words,
                                                    .words = mt19937_words};
