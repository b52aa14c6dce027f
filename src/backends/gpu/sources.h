/* How a general kernel gets words from an engine: each thread seeks to a run, and steps. */
#ifndef RNG_SRC_BACKENDS_GPU_SOURCES_H
#define RNG_SRC_BACKENDS_GPU_SOURCES_H

#include "backends/gpu/first_draw.h"

namespace rngi
{

struct Request {
    bool seek;       /* else go on from where the state is */
    uint64_t pieces; /* past the anchor */
    bool takes_outputs;
    bool widens; /* each 32-bit output of a quasi-random engine becomes a fraction of two words */
    uint32_t words;
};

template <bool counter_based, typename Engine>
RNGI_DEVICE void step_engine(Engine &kept, const Request &request, uint32_t *row)
{
    Engine state = kept;
    constexpr uint32_t pieces_per_output = sizeof(rng_next_output(&state)) / 4;
    /* The halves of a wide output are words, so an odd piece is a word to drop. */
    uint32_t dropped = 0;
    if (request.seek) {
        rng_skip(&state, request.pieces / pieces_per_output);
        dropped = request.pieces % pieces_per_output;
    }
    /* Only in a jumping engine with 32-bit outputs can an output differ from a word. */
    if (!counter_based && pieces_per_output == 1 && request.takes_outputs) {
        RNGI_UNROLL(1)
        for (uint32_t i = 0; i < request.words; i++)
            row[i] = static_cast<uint32_t>(rng_next_output(&state));
    } else {
        RNGI_UNROLL(1)
        for (uint32_t i = 0; i < dropped + request.words; i++)
            row[i < dropped ? 0 : i - dropped] = rng_next32(&state);
    }
    kept = state;
}

template <bool>
RNGI_DEVICE void step_engine(rngi_sobol &kept, const Request &request, uint32_t *row)
{
    rngi_sobol s = kept;
    if (request.seek)
        rngi_sobol_skip(&s, request.pieces);
    const uint32_t pieces = request.words >> request.widens;
    for (uint32_t done = 0, n; (n = least(pieces - done, s.width - s.column)); done += n) {
        rngi_sobol_sum_rows(&s, row + done, n);
        rngi_sobol_pass(&s, n);
    }
    RNGI_UNROLL(1)
    for (uint64_t i = request.widens ? pieces : 0; i > 0; i--) {
        row[2 * i - 1] = row[i - 1];
        row[2 * i - 2] = RNGI_SOBOL_MIDDLE;
    }
    kept = s;
}

/* One function for each engine: on AMD, a larger one would save registers on a stack. */
template <bool counter_based, typename Engine>
RNGI_CALLED void call_engine(Engine &state, Request request, uint32_t *row)
{
    step_engine<counter_based>(state, request, row);
}

template <bool called, bool counter_based, typename Engine>
RNGI_DEVICE void read_engine(Engine &state, const Request &request, uint32_t *row)
{
    if constexpr (called)
        call_engine<counter_based>(state, request, row);
    else
        step_engine<counter_based>(state, request, row);
}

/* `state` is the anchor if the request seeks. Where many kernels would each hold every engine, the
 * engines are compiled once, and `called`. */
template <bool called>
RNGI_DEVICE void read_words(rng_engine engine, SmallState &state, const Request &request,
                            uint32_t *row)
{
#define RNGI_READ_WORDS(name, constant, counter_based)                \
    case constant:                                                    \
        read_engine<called, counter_based>(state.name, request, row); \
        break;
#define RNGI_READ_BY_COUNTER(name, constant) RNGI_READ_WORDS(name, constant, true)
#define RNGI_READ_BY_JUMPS(name, constant) RNGI_READ_WORDS(name, constant, false)
    switch (engine) {
        RNGI_COUNTER_ENGINES(RNGI_READ_BY_COUNTER)
        RNGI_JUMPING_ENGINES(RNGI_READ_BY_JUMPS)
    default:
        read_engine<called, false>(state.sobol, request, row);
    }
}

} // namespace rngi

#endif
