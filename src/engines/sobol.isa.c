/* The Sobol engines in bulk. They differ in their tables, and in the width of an output. */
#include "engines/engine.h"

static void sobol_pieces(rngi_state *state, uint32_t *out, size_t count)
{
    rngi_sobol s = state->sobol;
    for (size_t done = 0; done < count;) {
        const uint32_t n = (uint32_t)rngi_least(count - done, s.width - s.column);
        uint32_t *to = out + done;
        if (done < s.width) {
            rngi_sobol_sum_rows(&s, to, n);
        } else {
            const uint32_t *before = to - s.width, *row = rngi_sobol_row(&s, s.block);
            RNGI_INDEPENDENT
            for (size_t i = 0; i < n; i++)
                to[i] = before[i] ^ row[i];
        }
        rngi_sobol_pass(&s, n);
        done += n;
    }
    state->sobol = s;
}

/* Two words per output. */
static void sobol32_words(rngi_state *state, uint32_t *out, size_t count)
{
    uint32_t outputs[RNGI_MAX_TILE_WORDS / 2];
    for (size_t n; (n = rngi_least(count, RNGI_MAX_TILE_WORDS) / 2); count -= 2 * n, out += 2 * n) {
        sobol_pieces(state, outputs, n);
        for (size_t i = 0; i < n; i++) {
            out[2 * i] = RNGI_SOBOL_MIDDLE;
            out[2 * i + 1] = outputs[i];
        }
    }
}

static void sobol_start(rngi_state *state, const rng_position *position)
{
    state->sobol.block = 0;
    state->sobol.column = 0;
}

static void sobol_skip(rngi_state *state, uint64_t pieces)
{
    rngi_sobol_skip(&state->sobol, pieces);
}

#define SOBOL_HOST_ENGINE(name, output_pieces, its_words, is_scrambled)                           \
    const rngi_engine RNGI_HERE(rngi_engine_##name) = {.state_size = sizeof(rngi_sobol),          \
                                                       .pieces_per_output = (output_pieces),      \
                                                       .log2_pieces_per_word = (output_pieces)-2, \
                                                       .batch_words = RNGI_MAX_TILE_WORDS,        \
                                                       .log2_max_position =                       \
                                                           (output_pieces) == 1 ? 32 : 65,        \
                                                       .quasi = true,                             \
                                                       .scrambled = (is_scrambled),               \
                                                       .start = sobol_start,                      \
                                                       .skip = sobol_skip,                        \
                                                       .pieces = sobol_pieces,                    \
                                                       .words = (its_words)};

SOBOL_HOST_ENGINE(sobol32, 1, sobol32_words, false)
SOBOL_HOST_ENGINE(sobol64, 2, sobol_pieces, false)
SOBOL_HOST_ENGINE(scrambled_sobol32, 1, sobol32_words, true)
SOBOL_HOST_ENGINE(scrambled_sobol64, 2, sobol_pieces, true)
