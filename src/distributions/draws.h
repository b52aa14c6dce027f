/* Base draws: the first half of every sampler, which turns W words into V variates and knows no
 * parameter. Distributions that share one can finish each other's unfinished draws.
 *
 * Words and variates are little-endian, so every draw but the normals is its words as they lie. */
#ifndef RNG_SRC_DISTRIBUTIONS_DRAWS_H
#define RNG_SRC_DISTRIBUTIONS_DRAWS_H

#include <rng/distributions/normal.h>

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "the host library needs a little-endian machine"
#endif

/* X(name, number, W, V, variate type). Saved positions hold the numbers. */
#define RNGI_DRAWS(X)               \
    X(normal_f32, 1, 2, 2, float)   \
    X(normal_f64, 2, 4, 2, double)  \
    X(bytes, 3, 1, 4, uint8_t)      \
    X(halves, 4, 1, 2, uint16_t)    \
    X(word, 5, 1, 1, uint32_t)      \
    X(two_words, 6, 2, 1, uint64_t) \
    X(four_words, 7, 4, 1, rng_u64x2)

#define RNGI_DRAW_NUMBER(name, number, words, values, variate) RNGI_DRAW_##name = (number),
typedef enum rngi_draw { RNGI_DRAW_NONE, RNGI_DRAWS(RNGI_DRAW_NUMBER) RNGI_DRAW_END } rngi_draw;

#define RNGI_DRAW_VARIATE(name, number, words, values, variate) \
    typedef variate rngi_##name##_variate;
RNGI_DRAWS(RNGI_DRAW_VARIATE)

/* W and V are 1, 2 or 4, so half of each, rounded down, is its logarithm. */
typedef struct rngi_draw_shape {
    uint32_t log2_words, log2_values;
} rngi_draw_shape;

RNG_INLINE rngi_draw_shape rngi_shape_of(rngi_draw draw)
{
    rngi_draw_shape shape = {0, 0};
#define RNGI_DRAW_SHAPE(name, number, words, values, variate) \
    if (draw == (number)) {                                   \
        shape.log2_words = (words) / 2;                       \
        shape.log2_values = (values) / 2;                     \
    }
    RNGI_DRAWS(RNGI_DRAW_SHAPE)
    return shape;
}

RNG_INLINE bool rngi_draw_is_computed(rngi_draw draw)
{
    return draw == RNGI_DRAW_normal_f32 || draw == RNGI_DRAW_normal_f64;
}

/* Turns one draw's words into its variates, in place: both take 4 W bytes. */
RNG_INLINE void rngi_draw_variates(rngi_draw draw, uint32_t *words)
{
    if (draw == RNGI_DRAW_normal_f32) {
        const rng_f32x2 z = rngi_box_mullerf(words[0], words[1]);
        words[0] = rngi_bitsf(z.x);
        words[1] = rngi_bitsf(z.y);
    } else if (draw == RNGI_DRAW_normal_f64) {
        const rng_f64x2 z =
            rngi_box_muller(rng_join(words[0], words[1]), rng_join(words[2], words[3]));
        words[0] = (uint32_t)rngi_bits(z.x);
        words[1] = (uint32_t)(rngi_bits(z.x) >> 32);
        words[2] = (uint32_t)rngi_bits(z.y);
        words[3] = (uint32_t)(rngi_bits(z.y) >> 32);
    }
}

#endif
