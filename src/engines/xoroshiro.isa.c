/* xoroshiro128+ in vectors: each of eight lanes jumps to a segment of its own, and steps from
 * there. Narrow instruction sets take several vectors, which also hides a step's latency. */
#include "engines/forms.h"

enum {
    SEGMENTS = 8,
    WIDTH = RNGI_LANES / 2,
    VECTORS = SEGMENTS / WIDTH,
    /* In words. The jump table's second row has every multiple of this, up to 255 times. */
    SEGMENT_UNIT = 2 * 256,
    MOST_UNITS = 256 / SEGMENTS - 1,
    WORDS_AHEAD = 48
};

/* rngi_xoroshiro_jump for every lane at once; lane l goes l `units` table entries ahead. */
RNG_INLINE void spread(rng_xoroshiro128plus s, size_t units, rngi_lanes64 *s0, rngi_lanes64 *s1)
{
    for (size_t word = 0; word < 2; word++) {
        uint64_t entries[SEGMENTS];
        for (size_t lane = 0; lane < SEGMENTS; lane++)
            entries[lane] = rngi_xoroshiro_offset_table()[(256 + lane * units) * 2 + word];
        rngi_lanes64 polynomials[VECTORS];
        memcpy(polynomials, entries, sizeof polynomials);
        for (int bit = 0; bit < 64; bit++) {
            RNGI_UNROLL(4)
            for (int v = 0; v < VECTORS; v++) {
                const rngi_lanes64 mask = -(polynomials[v] & 1);
                polynomials[v] >>= 1;
                s0[v] ^= mask & s.s0;
                s1[v] ^= mask & s.s1;
            }
            RNGI_XOROSHIRO_STEP(s.s0, s.s1);
        }
    }
}

/* Stores quad q of `early`, then of `late`, at out + q stride. Stores are what limits x86. */
RNG_INLINE void store_lanes(uint32_t *out, size_t stride, rngi_lanes64 early, rngi_lanes64 late)
{
#if defined(RNGI_ISA_avx2)
    const rngi_lanes64 first = RNGI_SHUFFLE(rngi_lanes64, early, late, 0, 1, 4, 5);
    const rngi_lanes64 second = RNGI_SHUFFLE(rngi_lanes64, early, late, 2, 3, 6, 7);
    _mm256_storeu_si256((__m256i *)out, (__m256i)first);
    _mm256_storeu_si256((__m256i *)(out + stride), (__m256i)second);
#elif defined(RNGI_ISA_avx512)
    const rngi_lanes64 halves[2] = {
        RNGI_SHUFFLE(rngi_lanes64, early, late, 0, 1, 8, 9, 2, 3, 10, 11),
        RNGI_SHUFFLE(rngi_lanes64, early, late, 4, 5, 12, 13, 6, 7, 14, 15)};
    RNGI_UNROLL(2)
    for (size_t h = 0; h < 2; h++, out += 2 * stride) {
        _mm256_storeu_si256((__m256i *)out, _mm512_castsi512_si256((__m512i)halves[h]));
        _mm256_storeu_si256((__m256i *)(out + stride),
                            _mm512_extracti64x4_epi64((__m512i)halves[h], 1));
    }
#else
    rngi_lanes_store_quads(out, stride, early);
    rngi_lanes_store_quads(out + 4, stride, late);
#endif
}

RNG_INLINE void make_segments(rngi_form form, rng_xoroshiro128plus *s, uint32_t *restrict out,
                              size_t units)
{
    const size_t segment = units * SEGMENT_UNIT;
    rngi_lanes64 s0[VECTORS] = {{0}}, s1[VECTORS] = {{0}};
    spread(*s, units, s0, s1);
    for (size_t i = 0; i < segment; i += 8) {
        /* A processor may not foresee so many streams of stores. Each turn fills half a cache line
         * of each segment, and so asks for later lines of half of them. */
        RNGI_UNROLL(4)
        for (size_t k = 0; k < SEGMENTS / 2; k++)
            __builtin_prefetch(out + (i % 16 / 2 + k) * segment + i + WORDS_AHEAD, 1);
        rngi_lanes64 outputs[VECTORS][4];
        RNGI_UNROLL(4)
        for (int k = 0; k < 4; k++) {
            RNGI_UNROLL(4)
            for (size_t v = 0; v < VECTORS; v++) {
                outputs[v][k] =
                    (rngi_lanes64)rngi_lanes_in_form(form, (rngi_lanes32)(s0[v] + s1[v]));
                RNGI_XOROSHIRO_STEP(s0[v], s1[v]);
            }
        }
        RNGI_UNROLL(4)
        for (size_t v = 0; v < VECTORS; v++) {
            uint32_t *to = out + i + v * WIDTH * segment;
            store_lanes(to, 2 * segment, RNGI_ZIP64(outputs[v][0], outputs[v][1], 0),
                        RNGI_ZIP64(outputs[v][2], outputs[v][3], 0));
            store_lanes(to + segment, 2 * segment, RNGI_ZIP64(outputs[v][0], outputs[v][1], 1),
                        RNGI_ZIP64(outputs[v][2], outputs[v][3], 1));
        }
    }
    s->s0 = s0[VECTORS - 1][WIDTH - 1];
    s->s1 = s1[VECTORS - 1][WIDTH - 1];
}

RNG_INLINE void xoroshiro_make(rngi_form form, rngi_state *state, uint32_t *out, size_t count)
{
    const size_t unit = (size_t)SEGMENT_UNIT * SEGMENTS;
    rng_xoroshiro128plus s = state->xoroshiro128plus;
    size_t i = 0;
    if (s.phase && count)
        out[i++] = rng_next32(&s);
    rngi_put_in_form(form, out, i);
    for (size_t units; (units = rngi_least((count - i) / unit, MOST_UNITS)); i += units * unit)
        make_segments(form, &s, out + i, units);
    const size_t tail = i;
    for (; i + 1 < count; i += 2) {
        const uint64_t output = s.s0 + s.s1;
        RNGI_XOROSHIRO_STEP(s.s0, s.s1);
        memcpy(out + i, &output, sizeof output);
    }
    if (i < count)
        out[i] = rng_next32(&s);
    rngi_put_in_form(form, out + tail, count - tail);
    state->xoroshiro128plus = s;
}

RNGI_FORMS(xoroshiro)
RNGI_PLAIN_SEEKING(xoroshiro128plus, 2)

const rngi_engine RNGI_HERE(rngi_engine_xoroshiro128plus) = {
    .state_size = sizeof(rng_xoroshiro128plus),
    .pieces_per_output = 2,
    .batch_words = RNGI_JUMPING_BATCH_WORDS,
    .max_subsequence = UINT64_MAX,
    .log2_max_position = RNGI_LOG2_MAX_POSITION,
    .start = xoroshiro128plus_start,
    .skip = xoroshiro128plus_skip,
    .pieces = xoroshiro_words,
    .words = xoroshiro_words,
    .uniforms = xoroshiro_uniforms};
