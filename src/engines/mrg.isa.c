/* The MRGs in vectors: each lane jumps to a segment of its own, and steps from there in doubles.
 *
 * Doubles are exact only up to 2^53. So a lane holds each term as the congruent number nearest 0,
 * within m / 2 + 2 (a quotient that is all but a tie may round either way). A term then fits an
 * int32_t, and a step's sum is at most (|c0| + c1 + c2) (m / 2 + 2), which is under 2^52.1 for all
 * four components. With terms from 0 to m - 1, MRG31k3p's sum could pass 2^53. */
#include "engines/engine.h"
#include "platform/lanes.h"

typedef double lanes_f64 __attribute__((vector_size(sizeof(rngi_lanes64))));
typedef int32_t lanes_i32 __attribute__((vector_size(sizeof(rngi_lanes32))));

/* Adding this rounds to an integer, and leaves that in the low word. */
#define ROUNDER 0x1.8p52

/* Shorter segments do not repay their jumps. */
enum { SEGMENT_UNIT = 16, MOST_UNITS = 255 };

/* Each quad of the words has two lanes of one half, then two of the other. */
typedef struct component_lanes {
    lanes_f64 t[2][3];
} component_lanes;

/* Fused or not, as is faster: the rounding does not reach a result. */
RNG_INLINE lanes_f64 multiply_add(lanes_f64 a, double b, lanes_f64 c)
{
#if defined(RNGI_ISA_avx512)
    return _mm512_fmadd_pd(a, _mm512_set1_pd(b), c);
#elif defined(RNGI_ISA_avx2)
    return _mm256_fmadd_pd(a, _mm256_set1_pd(b), c);
#else
    return a * b + c;
#endif
}

RNG_INLINE double centre(rngi_mrg_component c, uint32_t term)
{
    return (int32_t)(term > c.m / 2 ? term - c.m : term);
}

/* The next term, from 0 to m - 1. */
RNG_INLINE rngi_lanes32 advance(rngi_mrg_component c, component_lanes *x)
{
    const lanes_f64 rounder = (lanes_f64){0} + ROUNDER;
    RNGI_UNROLL(2)
    for (int half = 0; half < 2; half++) {
        lanes_f64 *t = x->t[half];
        const lanes_f64 sum = multiply_add(t[c.c1 ? 1 : 2], c.c1 + c.c2, t[0] * (double)c.c0);
        const lanes_f64 quotient = multiply_add(sum, 1.0 / c.m, rounder) - rounder;
        t[0] = t[1];
        t[1] = t[2];
        t[2] = multiply_add(quotient, -(double)c.m, sum);
    }
    const lanes_i32 centred =
        (lanes_i32)RNGI_PICK(x->t[0][2] + rounder, x->t[1][2] + rounder, 0, 2, 0, 2);
    return (rngi_lanes32)centred + ((rngi_lanes32)(centred >> 31) & c.m);
}

RNG_INLINE rngi_lanes32 step(rngi_mrg mrg, component_lanes *a, component_lanes *b)
{
    const rngi_lanes32 p = advance(mrg.a, a), q = advance(mrg.b, b);
    return p - q + ((rngi_lanes32)(p <= q) & mrg.a.m);
}

/* rngi_mrg_output of each lane's z - 1: the integer nearest the product, less 1 if that is above
 * it. That holds for any product under 2^51, and these are under 2^32. */
RNG_INLINE rngi_lanes64 stretch(rngi_mrg mrg, rngi_lanes64 z_less_one)
{
    const lanes_f64 exact = (lanes_f64)(z_less_one | rngi_bits(ROUNDER)) - ROUNDER;
    const lanes_f64 product = exact * mrg.stretch;
    const lanes_f64 nearest = product + ROUNDER;
    return (rngi_lanes64)nearest + (rngi_lanes64)(nearest - ROUNDER > product);
}

RNG_INLINE rngi_lanes32 next(rngi_mrg mrg, component_lanes *a, component_lanes *b, bool words)
{
    const rngi_lanes32 z = step(mrg, a, b);
    if (words)
        return z * mrg.a.m + step(mrg, a, b);
    const rngi_lanes64 pairs = (rngi_lanes64)(z - 1);
    return (rngi_lanes32)rngi_lanes_join(stretch(mrg, pairs & UINT32_MAX),
                                         stretch(mrg, pairs >> 32));
}

/* Makes words or outputs in whole segments, and returns how many. */
RNG_INLINE size_t make_segments(rngi_mrg mrg, const uint32_t *jumps, uint32_t *a, uint32_t *b,
                                uint32_t *restrict out, size_t count, bool words)
{
    const size_t segment = rngi_least(count / RNGI_LANES / SEGMENT_UNIT, MOST_UNITS) * SEGMENT_UNIT;
    component_lanes a_lanes = {0}, b_lanes = {0};
    RNGI_UNROLL(1)
    for (int lane = 0; lane < RNGI_LANES; lane++) {
        for (int i = 0; i < 3; i++) {
            a_lanes.t[lane / 2 % 2][i][lane / 4 * 2 + lane % 2] = centre(mrg.a, a[i]);
            b_lanes.t[lane / 2 % 2][i][lane / 4 * 2 + lane % 2] = centre(mrg.b, b[i]);
        }
        rngi_mrg_jump(mrg, a, b, jumps, segment << words);
    }
    component_lanes x = a_lanes, y = b_lanes; /* with constant indices, so in registers */
    for (size_t i = 0; i < segment; i += 4) {
        rngi_lanes32 steps[4];
        RNGI_UNROLL(4)
        for (int k = 0; k < 4; k++)
            steps[k] = next(mrg, &x, &y, words);
        rngi_lanes_store_steps(out + i, segment, steps);
    }
    return segment * RNGI_LANES;
}

RNG_INLINE void make(rngi_mrg mrg, const uint32_t *jumps, uint32_t *a, uint32_t *b, uint32_t *out,
                     size_t count, bool words)
{
    size_t i = 0;
    while (count - i >= (size_t)RNGI_LANES * SEGMENT_UNIT)
        i += make_segments(mrg, jumps, a, b, out + i, count - i, words);
    for (; i < count; i++)
        out[i] = words ? rngi_mrg_word(mrg, a, b) : rngi_mrg_output(mrg, rngi_mrg_step(mrg, a, b));
}

/* The copy of the state is one that no store to `out` can change, so it stays in registers. */
#define MRG_BULK(name, what, words)                                                     \
    static void name##_##what(rngi_state *state, uint32_t *out, size_t count)           \
    {                                                                                   \
        rng_##name s = state->name;                                                     \
        make(rngi_##name(), rngi_##name##_offset_table(), s.a, s.b, out, count, words); \
        state->name = s;                                                                \
    }

#define MRG_HOST_ENGINE(name)                                                                   \
    RNGI_PLAIN_SEEKING(name, 1)                                                                 \
    MRG_BULK(name, pieces, false)                                                               \
    MRG_BULK(name, words, true)                                                                 \
    static bool name##_is_alive(const rng_position *position)                                   \
    {                                                                                           \
        rng_##name s;                                                                           \
        rng_init(&s, position->seed, 0, 0);                                                     \
        return rng_##name##_is_alive(&s);                                                       \
    }                                                                                           \
    const rngi_engine RNGI_HERE(rngi_engine_##name) = {.state_size = sizeof(rng_##name),        \
                                                       .pieces_per_output = 1,                  \
                                                       .log2_pieces_per_word = 1,               \
                                                       .batch_words = RNGI_JUMPING_BATCH_WORDS, \
                                                       .max_subsequence = UINT64_MAX,           \
                                                       .log2_max_position =                     \
                                                           RNGI_LOG2_MAX_POSITION,              \
                                                       .start = name##_start,                   \
                                                       .skip = name##_skip,                     \
                                                       .pieces = name##_pieces,                 \
                                                       .words = name##_words,                   \
                                                       .is_alive = name##_is_alive};

MRG_HOST_ENGINE(mrg32k3a)
MRG_HOST_ENGINE(mrg31k3p)
