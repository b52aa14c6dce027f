/* Uniform reals. One word for f32, f16 and bf16; two for f64. */
#ifndef RNG_DISTRIBUTIONS_UNIFORM_H
#define RNG_DISTRIBUTIONS_UNIFORM_H

#include <rng/distributions/draw.h>
#include <rng/distributions/fault.h>
#include <rng/math/half.h>
#include <rng/math/special.h>

/* On [0, 1): the multiples of 2^-24, or of 2^-53, each equally likely. */
RNG_INLINE float rng_uniform_f32_from(uint32_t word)
{
    return rngi_from_u24f(word >> 8, RNGI_POW2F(-24));
}

RNG_INLINE double rng_uniform_f64_from(uint64_t words)
{
    return rngi_mul(rngi_from_u64(words >> 11), RNGI_POW2(-53));
}

/* The f32 value rounded to nearest, but never up to 1: the limits are the greatest f16 and bf16
 * below 1, which are 1 - 2^-11 and 1 - 2^-8. */
RNG_INLINE uint16_t rng_uniform_f16_from(uint32_t word)
{
    return rng_round_f16(rngi_minf(rng_uniform_f32_from(word), 0.99951171875F));
}

RNG_INLINE uint16_t rng_uniform_bf16_from(uint32_t word)
{
    return rng_round_bf16(rngi_minf(rng_uniform_f32_from(word), 0.99609375F));
}

/* On (0, 1), from all the bits, so that a logarithm reaches far: at least 2^-33, or 2^-65. */
RNG_INLINE float rng_open_unit_f32_from(uint32_t word)
{
    return rngi_at_mostf(rngi_fmaf((float)word, RNGI_POW2F(-32), RNGI_POW2F(-33)), RNGI_BELOW_ONEF);
}

RNG_INLINE double rng_open_unit_f64_from(uint64_t words)
{
    const double u = rngi_fma(rngi_from_u64(words), RNGI_POW2(-64), RNGI_POW2(-65));
    return rngi_at_most(u, RNGI_BELOW_ONE);
}

/* On [low, high): low + u (high - low), rounded once and kept below high. Where the width would
 * overflow, it is halved and u doubled. Bounds that are equal in the type give that value. */
typedef struct rngi_uniform_f32_setup {
    float unit, width, low, least, greatest;
    uint32_t fault;
} rngi_uniform_f32_setup;

typedef struct rngi_uniform_f64_setup {
    double unit, width, low, greatest;
    uint32_t fault;
} rngi_uniform_f64_setup;

/* `type` is what the value will be rounded to: RNG_F32, RNG_F16 or RNG_BF16. */
RNG_INLINE rngi_uniform_f32_setup rngi_prepare_uniform_f32(float low, float high, rng_type type)
{
    const float half_width = rngi_fmaf(high, 0.5F, rngi_mulf(low, -0.5F));
    const bool fits = half_width < RNGI_POW2F(127);
    const float width = fits ? rngi_subf(high, low) : half_width;
    const float least = rngi_ceil_to(type, low);
    const float greatest = rngi_floor_to(type, rngi_belowf(high));
    /* Comparisons are of bits or in double, which no flag flushes. Adding 0 turns -0 into +0. */
    const float point = rngi_addf(rngi_nearest_of(type, low), 0.0F);
    const int is_empty = rngi_widen(least) > rngi_widen(greatest);
    const int round_alike = rngi_widen(point) == rngi_widen(rngi_nearest_of(type, high));
    const int is_point = type == RNG_F32 ? rngi_bitsf(width) << 1 == 0
                                         : is_empty & round_alike & rngi_is_finitef(point);
    const int in_range = (type != RNG_F16) | ((low >= -65504.0F) & (high <= 65504.0F));
    const rngi_uniform_f32_setup setup = {
        fits ? RNGI_POW2F(-24) : RNGI_POW2F(-23),
        width,
        low,
        is_point ? point : least,
        is_point ? point : greatest,
        rngi_require(rngi_is_finitef(low), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_finitef(high), RNGI_FAULT_PARAM(1)) |
            rngi_require(rngi_bitsf(width) <= 0x80000000U, RNGI_FAULT_RELATION) |
            rngi_require((type == RNG_F32) | is_point | (in_range & !is_empty), RNGI_FAULT_TYPE)};
    return setup;
}

RNG_INLINE rngi_uniform_f64_setup rngi_prepare_uniform_f64(double low, double high)
{
    const double half_width = rngi_fma(high, 0.5, rngi_mul(low, -0.5));
    const bool fits = half_width < RNGI_POW2(1023);
    const double point = rngi_add(low, 0.0);
    const rngi_uniform_f64_setup setup = {
        fits ? RNGI_POW2(-53) : RNGI_POW2(-52), fits ? rngi_sub(high, low) : half_width, low,
        low < high ? rngi_below(high) : point,
        rngi_require(rngi_is_finite(low), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_finite(high), RNGI_FAULT_PARAM(1)) |
            rngi_require(low <= high, RNGI_FAULT_RELATION)};
    return setup;
}

RNG_INLINE float rngi_uniform_f32_value(const rngi_uniform_f32_setup *s, uint32_t word)
{
    const float u = rngi_from_u24f(word >> 8, s->unit);
    return rngi_minf(rngi_fmaf(u, s->width, s->low), s->greatest);
}

/* Before rounding to f16 or bf16, which may not hold low itself. */
RNG_INLINE float rngi_uniform_half_value(const rngi_uniform_f32_setup *s, uint32_t word)
{
    const float x = rngi_uniform_f32_value(s, word);
    return rngi_widen(x) < rngi_widen(s->least) ? s->least : x;
}

RNG_INLINE double rngi_uniform_f64_value(const rngi_uniform_f64_setup *s, uint64_t words)
{
    const double x = rngi_fma(rngi_mul(rngi_from_u64(words >> 11), s->unit), s->width, s->low);
    return rngi_lesser(x, s->greatest);
}

RNG_INLINE float rng_uniform_in_f32_from(uint32_t word, float low, float high)
{
    const rngi_uniform_f32_setup s = rngi_prepare_uniform_f32(low, high, RNG_F32);
    return s.fault ? RNGI_NANF : rngi_uniform_f32_value(&s, word);
}

RNG_INLINE double rng_uniform_in_f64_from(uint64_t words, double low, double high)
{
    const rngi_uniform_f64_setup s = rngi_prepare_uniform_f64(low, high);
    return s.fault ? RNGI_NAN : rngi_uniform_f64_value(&s, words);
}

RNG_INLINE uint16_t rng_uniform_in_f16_from(uint32_t word, float low, float high)
{
    const rngi_uniform_f32_setup s = rngi_prepare_uniform_f32(low, high, RNG_F16);
    return rng_round_f16(s.fault ? RNGI_NANF : rngi_uniform_half_value(&s, word));
}

RNG_INLINE uint16_t rng_uniform_in_bf16_from(uint32_t word, float low, float high)
{
    const rngi_uniform_f32_setup s = rngi_prepare_uniform_f32(low, high, RNG_BF16);
    return rng_round_bf16(s.fault ? RNGI_NANF : rngi_uniform_half_value(&s, word));
}

#define rng_uniform_f32(s) rng_uniform_f32_from(rng_next32(s))
#define rng_uniform_f64(s) rng_uniform_f64_from(rng_next64(s))
#define rng_uniform_f16(s) rng_uniform_f16_from(rng_next32(s))
#define rng_uniform_bf16(s) rng_uniform_bf16_from(rng_next32(s))
#define rng_uniform_in_f32(s, low, high) \
    RNGI_DRAW2(rng_uniform_in_f32_from, rng_next32(s), low, high)
#define rng_uniform_in_f64(s, low, high) \
    RNGI_DRAW2(rng_uniform_in_f64_from, rng_next64(s), low, high)
#define rng_uniform_in_f16(s, low, high) \
    RNGI_DRAW2(rng_uniform_in_f16_from, rng_next32(s), low, high)
#define rng_uniform_in_bf16(s, low, high) \
    RNGI_DRAW2(rng_uniform_in_bf16_from, rng_next32(s), low, high)

#define rng_uniform_f32_from(...) RNGI_CHECKED(4, rng_uniform_f32_from, __VA_ARGS__)
#define rng_uniform_f64_from(...) RNGI_CHECKED(8, rng_uniform_f64_from, __VA_ARGS__)
#define rng_uniform_f16_from(...) RNGI_CHECKED(4, rng_uniform_f16_from, __VA_ARGS__)
#define rng_uniform_bf16_from(...) RNGI_CHECKED(4, rng_uniform_bf16_from, __VA_ARGS__)
#define rng_uniform_in_f32_from(...) RNGI_CHECKED(4, rng_uniform_in_f32_from, __VA_ARGS__)
#define rng_uniform_in_f64_from(...) RNGI_CHECKED(8, rng_uniform_in_f64_from, __VA_ARGS__)
#define rng_uniform_in_f16_from(...) RNGI_CHECKED(4, rng_uniform_in_f16_from, __VA_ARGS__)
#define rng_uniform_in_bf16_from(...) RNGI_CHECKED(4, rng_uniform_in_bf16_from, __VA_ARGS__)
#define rng_open_unit_f32_from(...) RNGI_CHECKED(4, rng_open_unit_f32_from, __VA_ARGS__)
#define rng_open_unit_f64_from(...) RNGI_CHECKED(8, rng_open_unit_f64_from, __VA_ARGS__)

#endif
