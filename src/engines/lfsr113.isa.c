/* LFSR113 in vectors: each lane jumps to a segment of its own, and steps from there. */
#include "engines/engine.h"
#include "platform/lanes.h"

/* The jump table's second row has every multiple of this, up to 255 times. */
enum { SEGMENT_UNIT = 256, MOST_UNITS = 256 / RNGI_LANES - 1 };

/* rngi_lfsr113_jump for every lane at once; lane l goes l `units` table entries ahead. */
RNG_INLINE rngi_lanes32 spread(int component, uint32_t z, size_t units)
{
    const rngi_tausworthe c = rngi_lfsr113_component(component);
    rngi_lanes32 polynomials = {0}, sum = {0};
    for (size_t lane = 0; lane < RNGI_LANES; lane++)
        polynomials[lane] = rngi_lfsr113_table()[(256 + lane * units) * 4 + (size_t)component];
    RNGI_UNROLL(1)
    for (uint32_t bit = 0; bit < c.degree; bit++, polynomials >>= 1) {
        sum ^= -(polynomials & 1) & z;
        z = RNGI_TAUSWORTHE_STEP(c, z);
    }
    return sum;
}

static void make_segments(rng_lfsr113 *s, uint32_t *restrict out, size_t units)
{
    const size_t segment = units * SEGMENT_UNIT;
    rngi_lanes32 z[4];
    RNGI_UNROLL(4)
    for (int c = 0; c < 4; c++)
        z[c] = spread(c, s->z[c], units);
    for (size_t i = 0; i < segment; i += 4) {
        rngi_lanes32 steps[4] = {{0}};
        RNGI_UNROLL(16)
        for (int k = 0; k < 16; k++)
            steps[k / 4] ^= z[k % 4] =
                RNGI_TAUSWORTHE_STEP(rngi_lfsr113_component(k % 4), z[k % 4]);
        rngi_lanes_store_steps(out + i, segment, steps);
    }
    RNGI_UNROLL(4)
    for (int c = 0; c < 4; c++)
        s->z[c] = z[c][RNGI_LANES - 1];
}

static void lfsr113_words(rngi_state *state, uint32_t *out, size_t count)
{
    const size_t unit = (size_t)SEGMENT_UNIT * RNGI_LANES;
    size_t i = 0;
    for (size_t units; (units = rngi_least((count - i) / unit, MOST_UNITS)); i += units * unit)
        make_segments(&state->lfsr113, out + i, units);
    rng_lfsr113 s = state->lfsr113;
    for (; i < count; i++)
        out[i] = rng_next32(&s);
    state->lfsr113 = s;
}

/* A live four-word seed never has seed_high 0, so that value can mean a 64-bit seed. */
static void lfsr113_start(rngi_state *state, const rng_position *position)
{
    const uint32_t words[4] = {(uint32_t)position->seed, (uint32_t)(position->seed >> 32),
                               (uint32_t)position->seed_high,
                               (uint32_t)(position->seed_high >> 32)};
    if (position->seed_high)
        rng_lfsr113_init4(&state->lfsr113, words, position->subsequence, 0);
    else
        rng_init(&state->lfsr113, position->seed, position->subsequence, 0);
}

static void lfsr113_skip(rngi_state *state, uint64_t pieces)
{
    rng_skip(&state->lfsr113, pieces);
}

static bool lfsr113_is_alive(const rng_position *position)
{
    const rng_position seeds = {position->seed, position->seed_high};
    rngi_state state;
    lfsr113_start(&state, &seeds);
    return rng_lfsr113_is_alive(&state.lfsr113);
}

const rngi_engine RNGI_HERE(rngi_engine_lfsr113) = {.state_size = sizeof(rng_lfsr113),
                                                    .pieces_per_output = 1,
                                                    .batch_words = RNGI_JUMPING_BATCH_WORDS,
                                                    .max_subsequence = UINT32_MAX,
                                                    .log2_max_position = 55,
                                                    .wide_seed_rule = "at least 2, 8, 16 and 128",
                                                    .start = lfsr113_start,
                                                    .skip = lfsr113_skip,
                                                    .pieces = lfsr113_words,
                                                    .words = lfsr113_words,
                                                    .is_alive = lfsr113_is_alive};
