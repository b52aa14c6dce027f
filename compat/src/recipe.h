/* How a host call makes its values: in groups, each from a fixed number of the engine's words.
 * CPU loops and GPU kernels share these functions. */
#ifndef RNG_COMPAT_SRC_RECIPE_H
#define RNG_COMPAT_SRC_RECIPE_H

#include <rng/compat/discrete.h>
#include <rng/compat/normal.h>

/* X(name, words that it reads, bytes of a piece, pieces). A piece is a value, or several small
 * ones. */
#define MIRROR_METHODS(X)           \
    X(WORD, 1, 4, 1)                \
    X(TWO_WORDS, 2, 4, 2)           \
    X(TOP_BYTE, 1, 1, 1)            \
    X(TOP_SHORT, 1, 2, 1)           \
    X(TOP_HALF, 1, 2, 1)            \
    X(TWO_HALVES, 1, 4, 1)          \
    X(FOUR_HALVES, 2, 4, 2)         \
    X(FLOAT, 1, 4, 1)               \
    X(CENTRED_FLOAT, 1, 4, 1)       \
    X(MRG_FLOAT, 1, 4, 1)           \
    X(SHORT_DOUBLE, 1, 8, 1)        \
    X(CENTRED_DOUBLE, 1, 8, 1)      \
    X(DOUBLE, 2, 8, 1)              \
    X(NORMAL_HALVES, 1, 4, 1)       \
    X(NORMAL_FLOATS, 2, 4, 2)       \
    X(MRG_NORMAL_FLOATS, 2, 4, 2)   \
    X(NORMAL_DOUBLES, 4, 8, 2)      \
    X(MRG_NORMAL_DOUBLES, 2, 8, 2)  \
    X(INVERSE_HALF, 1, 2, 1)        \
    X(INVERSE_FLOAT, 1, 4, 1)       \
    X(INVERSE_DOUBLE, 1, 8, 1)      \
    X(WIDE_INVERSE_DOUBLE, 2, 8, 1) \
    X(COUNT, 1, 4, 1)               \
    X(WIDE_COUNT, 2, 4, 1)

#define MIRROR_NAME(name, words, piece, pieces) MIRROR_##name,
typedef enum mirror_method { MIRROR_METHODS(MIRROR_NAME) MIRROR_ANY_METHOD } mirror_method;

typedef struct mirror_shape {
    uint32_t words, piece, pieces;
} mirror_shape;

RNG_INLINE mirror_shape mirror_shape_of(mirror_method method)
{
#define MIRROR_SHAPE(name, words, piece, pieces) {words, piece, pieces},
    const mirror_shape shapes[] = {MIRROR_METHODS(MIRROR_SHAPE){0, 0, 0}};
    return shapes[method];
}

/* How a method that reads one word gets it from two. */
typedef enum mirror_narrowing {
    MIRROR_AS_IS,
    MIRROR_SECOND_WORD,
    MIRROR_LOW_HALVES
} mirror_narrowing;

typedef struct mirror_recipe {
    rngi_dialect dialect;
    mirror_method method;
    mirror_shape shape;
    uint32_t takes; /* words of the engine for a group */
    uint32_t size;  /* bytes of a value */
    mirror_narrowing narrowing;
    bool stretch;        /* the word is an MRG's output, to be stretched over 32 bits */
    bool logarithmic;    /* a log-normal */
    double mean, stddev; /* for counts, the mean is lambda */
    bool tabled;         /* counts come from `table`, and not from a rounded normal */
    rngi_vendor_table table;
} mirror_recipe;

RNG_INLINE uint32_t mirror_group_bytes(const mirror_recipe *r)
{
    return r->shape.piece * r->shape.pieces;
}

/* The first word that the method reads, from the engine's first two. */
RNG_INLINE uint32_t mirror_first_word(const mirror_recipe *r, uint32_t first, uint32_t second)
{
    const uint32_t word = r->narrowing == MIRROR_SECOND_WORD  ? second
                          : r->narrowing == MIRROR_LOW_HALVES ? (first & 0xffff) | second << 16
                                                              : first;
    return r->stretch ? rngi_vendor_mrg_word(r->dialect, word) : word;
}

RNG_INLINE rng_u64x2 mirror_pieces(uint64_t first, uint64_t second)
{
    const rng_u64x2 pieces = {first, second};
    return pieces;
}

/* The uniform of cuRAND's MT19937, for floats too. */
RNG_INLINE double mirror_centred(uint32_t word)
{
    return rngi_fma((double)word, RNGI_POW2(-32), RNGI_POW2(-33));
}

RNG_INLINE uint32_t mirror_two_halves(uint32_t word)
{
    return rng_round_f16(rngi_vendor_half_unit(word)) |
           (uint32_t)rng_round_f16(rngi_vendor_half_unit(word >> 16)) << 16;
}

RNG_INLINE float mirror_scalef(const mirror_recipe *r, float z)
{
    return rngi_fmaf(z, rngi_narrow(r->stddev), rngi_narrow(r->mean));
}

RNG_INLINE uint32_t mirror_scaled_half(const mirror_recipe *r, float z)
{
    const float x = mirror_scalef(r, z);
    return rng_round_f16(r->logarithmic ? rng_exp_f32(x) : x);
}

RNG_INLINE uint32_t mirror_normal_halves(const mirror_recipe *r, uint32_t word)
{
    const rng_f32x2 z =
        rngi_vendor_box_mullerf(rngi_vendor_half_unit(word), rngi_vendor_half_unit(word >> 16));
    return mirror_scaled_half(r, rng_widen_f16(rng_round_f16(z.x))) |
           mirror_scaled_half(r, rng_widen_f16(rng_round_f16(z.y))) << 16;
}

RNG_INLINE rng_u64x2 mirror_scaled_floats(const mirror_recipe *r, rng_f32x2 z)
{
    return mirror_pieces(rngi_bitsf(mirror_scalef(r, z.x)), rngi_bitsf(mirror_scalef(r, z.y)));
}

RNG_INLINE uint64_t mirror_scaled_double(const mirror_recipe *r, double z)
{
    return rngi_bits(rngi_fma(z, r->stddev, r->mean));
}

RNG_INLINE rng_u64x2 mirror_scaled_doubles(const mirror_recipe *r, rng_f64x2 z)
{
    return mirror_pieces(mirror_scaled_double(r, z.x), mirror_scaled_double(r, z.y));
}

RNG_INLINE uint32_t mirror_count(const mirror_recipe *r, rng_u32x4 w)
{
    const rngi_dialect d = r->dialect;
    if (r->tabled)
        return rngi_vendor_look_up(d, &r->table, rngi_vendor_fraction(d, w.x, w.y));
    return rngi_vendor_rounded_normal(
        r->mean, rngi_vendor_inverse(d & ~(rngi_dialect)RNGI_CURAND, w.x, w.y));
}

/* A group's pieces, but for mirror_exponentiate. Methods that differ for MRGs state the flag as a
 * constant, so that their loops have no branch. */
RNG_INLINE rng_u64x2 mirror_convert(mirror_method method, const mirror_recipe *r, rng_u32x4 w)
{
    const rngi_dialect plain = r->dialect & (RNGI_CURAND | RNGI_WIDE), mrg = r->dialect | RNGI_MRG;
    switch (method) {
    case MIRROR_TOP_BYTE:
        return mirror_pieces(w.x >> 24, 0);
    case MIRROR_TOP_SHORT:
        return mirror_pieces(w.x >> 16, 0);
    case MIRROR_TOP_HALF:
        return mirror_pieces(mirror_two_halves(w.x) >> 16, 0);
    case MIRROR_TWO_HALVES:
    case MIRROR_FOUR_HALVES:
        return mirror_pieces(mirror_two_halves(w.x), mirror_two_halves(w.y));
    case MIRROR_FLOAT:
        return mirror_pieces(rngi_bitsf(rngi_vendor_float(plain, w.x)), 0);
    case MIRROR_CENTRED_FLOAT:
        return mirror_pieces(rngi_bitsf(rngi_narrow(mirror_centred(w.x))), 0);
    case MIRROR_MRG_FLOAT:
        return mirror_pieces(rngi_bitsf(rngi_vendor_float(mrg, w.x)), 0);
    case MIRROR_SHORT_DOUBLE:
        return mirror_pieces(rngi_bits(rngi_vendor_short_double(r->dialect, w.x)), 0);
    case MIRROR_CENTRED_DOUBLE:
        return mirror_pieces(rngi_bits(mirror_centred(w.x)), 0);
    case MIRROR_DOUBLE:
        return mirror_pieces(rngi_bits(rngi_vendor_double(plain, w.x, w.y)), 0);
    case MIRROR_NORMAL_HALVES:
        return mirror_pieces(mirror_normal_halves(r, w.x), 0);
    case MIRROR_NORMAL_FLOATS:
    case MIRROR_MRG_NORMAL_FLOATS:
        return mirror_scaled_floats(
            r, rngi_vendor_normal2f(method == MIRROR_NORMAL_FLOATS ? plain : mrg, w.x, w.y));
    case MIRROR_NORMAL_DOUBLES:
    case MIRROR_MRG_NORMAL_DOUBLES:
        return mirror_scaled_doubles(
            r, rngi_vendor_normal2(method == MIRROR_NORMAL_DOUBLES ? plain : mrg, w));
    case MIRROR_INVERSE_HALF:
        return mirror_pieces(mirror_scaled_half(r, rngi_vendor_inversef(RNGI_ROCRAND, w.x)), 0);
    case MIRROR_INVERSE_FLOAT:
        return mirror_pieces(rngi_bitsf(mirror_scalef(r, rngi_vendor_inversef(plain, w.x))), 0);
    case MIRROR_INVERSE_DOUBLE:
    case MIRROR_WIDE_INVERSE_DOUBLE:
        return mirror_pieces(mirror_scaled_double(r, rngi_vendor_inverse(plain, w.x, w.y)), 0);
    case MIRROR_COUNT:
    case MIRROR_WIDE_COUNT:
        return mirror_pieces(mirror_count(r, w), 0);
    default:
        return mirror_pieces(w.x, w.y);
    }
}

/* Makes a log-normal of a normal float or double; halves are finished already. */
RNG_INLINE uint64_t mirror_exponentiate(uint32_t size, uint64_t piece)
{
    return size == 8   ? rngi_bits(rng_exp_f64(rngi_from_bits(piece)))
           : size == 4 ? rngi_bitsf(rng_exp_f32(rngi_from_bitsf((uint32_t)piece)))
                       : piece;
}

#endif
