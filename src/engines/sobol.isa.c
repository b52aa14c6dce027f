/* The Sobol engines in bulk. They differ in their tables, and in the width of an output. */
#include "engines/engine.h"
#include <rng/distributions/uniform.h>

/* How pieces are stored. Each way commutes with xor, or can be undone, so a block is made from the
 * one before it in the output, and in one pass. */
typedef enum storage {
    PIECES,
    FRACTIONS, /* a 32-bit output as two words */
    UNIFORMS   /* of its top 24 bits, in f32 */
} storage;

typedef uint64_t fraction __attribute__((aligned(4)));

/* The pieces whose sums of rows stay in registers. */
enum { STRIP = 64 };

RNG_INLINE void put(storage as, void *out, size_t i, uint32_t piece)
{
    if (as == FRACTIONS)
        ((fraction *)out)[i] = rng_join(RNGI_SOBOL_MIDDLE, piece);
    else
        ((uint32_t *)out)[i] = as == UNIFORMS ? rngi_bitsf(rng_uniform_f32_from(piece)) : piece;
}

/* Stores piece i, which differs by `change` from piece `before`. */
RNG_INLINE void put_changed(storage as, void *out, size_t i, size_t before, uint32_t change)
{
    if (as == FRACTIONS) {
        ((fraction *)out)[i] = ((fraction *)out)[before] ^ (uint64_t)change << 32;
    } else if (as == UNIFORMS) {
        const uint32_t top = (uint32_t)(int32_t)(((float *)out)[before] * 0x1p24F);
        ((float *)out)[i] = rngi_from_u24f(top ^ change >> 8, 0x1p-24F);
    } else {
        ((uint32_t *)out)[i] = ((uint32_t *)out)[before] ^ change;
    }
}

RNG_INLINE void put_sums(storage as, const rngi_sobol *s, void *out, size_t first, uint32_t count)
{
    uint32_t sums[STRIP];
    rngi_sobol_sum_rows(s, sums, count);
    for (size_t i = 0; i < count; i++)
        put(as, out, first + i, sums[i]);
}

/* `count` is of pieces. The first block's worth are sums of the table's rows. */
RNG_INLINE void make(storage as, rngi_state *state, void *out, size_t count)
{
    rngi_sobol s = state->sobol;
    for (size_t done = 0; done < count;) {
        uint32_t n = (uint32_t)rngi_least(count - done, s.width - s.column);
        if (done >= s.width) {
            const uint32_t *row = rngi_sobol_row(&s, s.block) + s.column;
            RNGI_INDEPENDENT_UNROLLED
            for (size_t i = 0; i < n; i++)
                put_changed(as, out, done + i, done + i - s.width, row[i]);
        } else if (n >= STRIP) {
            n = STRIP;
            put_sums(as, &s, out, done, STRIP);
        } else {
            put_sums(as, &s, out, done, n);
        }
        rngi_sobol_pass(&s, n);
        done += n;
    }
    state->sobol = s;
}

static void sobol_pieces(rngi_state *state, uint32_t *out, size_t count)
{
    make(PIECES, state, out, count);
}

static void sobol32_words(rngi_state *state, uint32_t *out, size_t count)
{
    make(FRACTIONS, state, out, count / 2);
}

static void sobol32_uniforms(rngi_state *state, uint32_t *out, size_t count)
{
    make(UNIFORMS, state, out, count);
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

#define SOBOL_HOST_ENGINE(name, output_pieces, is_scrambled, ...)                                 \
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
                                                       __VA_ARGS__};

SOBOL_HOST_ENGINE(sobol32, 1, false, .words = sobol32_words, .uniforms = sobol32_uniforms)
SOBOL_HOST_ENGINE(sobol64, 2, false, .words = sobol_pieces)
SOBOL_HOST_ENGINE(scrambled_sobol32, 1, true, .words = sobol32_words, .uniforms = sobol32_uniforms)
SOBOL_HOST_ENGINE(scrambled_sobol64, 2, true, .words = sobol_pieces)
