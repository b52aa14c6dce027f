/* MTGP32 in bulk: the ring is laid out straight, where neighbouring terms are independent. */
#include "engines/engine.h"
#include <string.h>

enum {
    WORDS = RNGI_MTGP32_WORDS,
    BATCH = 2048,
    SHORTEST_BULK = 64,
    SHORTEST_JUMP = 1 << 26 /* stepping is faster here than in the header */
};

/* Steps `count` times, and writes the outputs unless `out` is null. */
static void step_in_bulk(rng_mtgp32 *s, uint32_t *restrict out, uint64_t count)
{
    const rngi_mtgp32_params p = s->params;
    _Alignas(64) uint32_t aligned[1 + WORDS + BATCH];
    uint32_t *x = aligned + 1; /* so that new terms are aligned */
    const uint32_t *lagged = x + p.lag;
    memcpy(x, s->x + s->oldest, (WORDS - s->oldest) * sizeof *x);
    memcpy(x + WORDS - s->oldest, s->x, s->oldest * sizeof *x);
    for (uint64_t done = 0, n; (n = rngi_least(count - done, BATCH)); done += n) {
        RNGI_INDEPENDENT /* within 256 of each other, which no vector exceeds */
            for (size_t i = 0; i < n; i++) x[WORDS + i] =
                rngi_mtgp32_term(&p, x[i], x[i + 1], lagged[i]);
        if (out)
            for (size_t i = 0; i < n; i++)
                out[done + i] = rngi_mtgp32_temper(&p, x[WORDS + i], (lagged - 1)[i]);
        memmove(x, x + n, sizeof s->x);
    }
    memcpy(s->x, x, sizeof s->x);
    s->oldest = 0;
    rngi_mtgp32_count(s, count);
}

static void mtgp32_words(rngi_state *state, uint32_t *out, size_t count)
{
    if (count >= SHORTEST_BULK)
        step_in_bulk(&state->mtgp32, out, count);
    else
        for (size_t i = 0; i < count; i++)
            out[i] = rng_next32(&state->mtgp32);
}

static void mtgp32_start(rngi_state *state, const rng_position *position)
{
    rng_init(&state->mtgp32, position->seed, position->subsequence, 0);
}

static void mtgp32_skip(rngi_state *state, uint64_t pieces)
{
    if (pieces >= SHORTEST_BULK && pieces < SHORTEST_JUMP)
        step_in_bulk(&state->mtgp32, NULL, pieces);
    else
        rng_skip(&state->mtgp32, pieces);
}

const rngi_engine RNGI_HERE(rngi_engine_mtgp32) = {.state_size = sizeof(rng_mtgp32),
                                                   .pieces_per_output = 1,
                                                   .batch_words = RNGI_MAX_TILE_WORDS,
                                                   .max_subsequence = RNGI_MTGP32_SETS - 1,
                                                   .log2_max_position = RNGI_LOG2_MAX_POSITION,
                                                   .skips_slowly = true,
                                                   .large_state = true,
                                                   .start = mtgp32_start,
                                                   .skip = mtgp32_skip,
                                                   .pieces = mtgp32_words,
                                                   .words = mtgp32_words};
