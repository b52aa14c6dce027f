/* XORWOW in vectors: each lane jumps to a segment of its own, and steps from there. */
#include "engines/forms.h"

/* The jump table's first row has every multiple of this, up to 255 times. */
enum { SEGMENT_UNIT = 256, MOST_UNITS = 256 / RNGI_LANES };

/* rngi_xorwow_jump for every lane at once; lane l goes l `units` table entries ahead. */
RNG_INLINE void spread(const rng_xorwow *s, uint32_t units, rngi_lanes32 *x)
{
    uint32_t terms[160 + 5];
    rngi_xorwow_terms(*s, terms, 160 + 5);
    for (int word = 0; word < 5; word++) {
        rngi_lanes32 coefficients = {0};
        for (uint32_t lane = 0; lane < RNGI_LANES; lane++)
            coefficients[lane] = rngi_xorwow_offset_polynomial(0, lane * units)[word];
        for (int bit = 31; bit >= 0; bit--, coefficients += coefficients) {
            const rngi_lanes32 mask = (rngi_lanes32)((rngi_signed_lanes32)coefficients >> 31);
            RNGI_UNROLL(5)
            for (int i = 0; i < 5; i++)
                x[i] ^= mask & terms[32 * word + bit + i];
        }
    }
}

RNG_INLINE void make_segments(rngi_form form, rng_xorwow *s, uint32_t *restrict out, uint32_t units)
{
    const size_t segment = (size_t)units * SEGMENT_UNIT;
    rngi_lanes32 x[5] = {{0}}, weyl = {0};
    spread(s, units, x);
    for (uint32_t lane = 0; lane < RNGI_LANES; lane++)
        weyl[lane] = s->weyl + (uint32_t)(lane * segment) * RNGI_XORWOW_WEYL_STEP;
    for (size_t i = 0; i < segment; i += 4) {
        rngi_lanes32 steps[4];
        RNGI_UNROLL(4)
        for (int k = 0; k < 4; k++) {
            const rngi_lanes32 term = RNGI_XORWOW_TERM(x[0], x[4]);
            x[0] = x[1], x[1] = x[2], x[2] = x[3], x[3] = x[4], x[4] = term;
            weyl += RNGI_XORWOW_WEYL_STEP;
            steps[k] = rngi_lanes_in_form(form, term + weyl);
        }
        rngi_lanes_store_steps(out + i, segment, steps);
    }
    RNGI_UNROLL(5)
    for (int i = 0; i < 5; i++)
        s->x[i] = x[i][RNGI_LANES - 1];
    s->weyl = weyl[RNGI_LANES - 1];
}

RNG_INLINE uint32_t next_word(rng_xorwow *s)
{
    s->weyl += RNGI_XORWOW_WEYL_STEP;
    return rngi_xorwow_hurried_step(s->x) + s->weyl;
}

RNG_INLINE void xorwow_make(rngi_form form, rngi_state *state, uint32_t *out, size_t count)
{
    const size_t unit = (size_t)SEGMENT_UNIT * RNGI_LANES;
    while (count >= unit) {
        const size_t units = count / unit < MOST_UNITS ? count / unit : MOST_UNITS - 1;
        make_segments(form, &state->xorwow, out, (uint32_t)units);
        out += units * unit;
        count -= units * unit;
    }
    rng_xorwow s = state->xorwow;
    size_t i = 0;
    while (count - i >= 5) {
        RNGI_UNROLL(5)
        for (int k = 0; k < 5; k++)
            out[i++] = next_word(&s);
    }
    while (i < count)
        out[i++] = next_word(&s);
    rngi_put_in_form(form, out, count);
    state->xorwow = s;
}

RNGI_FORMS(xorwow)
RNGI_PLAIN_SEEKING(xorwow, 1)

const rngi_engine RNGI_HERE(rngi_engine_xorwow) = {.state_size = sizeof(rng_xorwow),
                                                   .pieces_per_output = 1,
                                                   .batch_words = RNGI_JUMPING_BATCH_WORDS,
                                                   .max_subsequence = UINT64_MAX,
                                                   .log2_max_position = RNGI_LOG2_MAX_POSITION,
                                                   .start = xorwow_start,
                                                   .skip = xorwow_skip,
                                                   .pieces = xorwow_words,
                                                   .words = xorwow_words,
                                                   .uniforms = xorwow_uniforms};
