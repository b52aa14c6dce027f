/* Log-uniform on [low, high), by inversion. Two words. */
#ifndef RNG_DISTRIBUTIONS_LOGUNIFORM_H
#define RNG_DISTRIBUTIONS_LOGUNIFORM_H

#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>
#include <rng/distributions/uniform.h>

/* The value is factor exp(offset + u width). */
typedef struct rngi_loguniform_setup {
    double factor, offset, width, least, greatest;
    uint32_t narrow, fault;
} rngi_loguniform_setup;

/* A difference of logarithms would cancel, so the width comes from (high - low) / low, if that is
 * under this. */
#define RNGI_MOST_GROWTH RNGI_POW2(1000)

RNG_INLINE void rngi_span_growth(rngi_loguniform_setup *s, double low, double high, double growth)
{
    s->width = rngi_log1p(growth);
    s->narrow = growth < 1;
    s->factor = growth < 1 ? high : low;
    s->offset = growth < 1 ? -s->width : 0.0;
}

/* `type` is the real type that the value will be rounded to. */
RNG_INLINE rngi_loguniform_setup rngi_prepare_loguniform(double low, double high, rng_type type)
{
    const rngi_inside inside = rngi_inside_of(type, low, high, rngi_below(high));
    rngi_loguniform_setup s = {low, 0, 0, inside.least, inside.greatest, 0, 0};
    const double growth = rngi_capped_div(rngi_sub(high, low), low);
    if (growth < RNGI_MOST_GROWTH) {
        rngi_span_growth(&s, low, high, growth);
    } else {
        s.factor = 1;
        s.offset = rng_log_f64(low);
        s.width = rngi_sub(rng_log_f64(high), s.offset);
    }
    s.fault = rngi_require(rngi_is_positive(low), RNGI_FAULT_PARAM(0)) |
              rngi_require(rngi_is_positive(high), RNGI_FAULT_PARAM(1)) |
              rngi_require(low <= high, RNGI_FAULT_RELATION) |
              rngi_require(inside.is_point |
                               ((s.least <= s.greatest) & (high <= rngi_greatest_real(type))),
                           RNGI_FAULT_TYPE);
    return s;
}

RNG_INLINE double rngi_loguniform_value(const rngi_loguniform_setup *s, uint64_t words)
{
    const double power = rngi_fma(rng_uniform_f64_from(words), s->width, s->offset);
    /* Rounding the exponential itself would skip some values of a narrow range. */
    const double stepped =
        rngi_fma(rngi_expm1(rngi_if_used(s->narrow != 0, power)), s->factor, s->factor);
    const double direct = rngi_capped_mul(rng_exp_f64(power), s->factor);
    return rngi_lesser(rngi_greater(s->narrow ? stepped : direct, s->least), s->greatest);
}

#define RNGI_LOGUNIFORM_FROM(name, real, type, rounded)                                   \
    RNG_INLINE real rng_loguniform_##name##_from(uint64_t words, double low, double high) \
    {                                                                                     \
        const rngi_loguniform_setup s = rngi_prepare_loguniform(low, high, type);         \
        return rounded(s.fault ? RNGI_NAN : rngi_loguniform_value(&s, words));            \
    }
RNGI_REAL_TYPES(RNGI_LOGUNIFORM_FROM)

#define rng_loguniform_f64(s, low, high) \
    RNGI_DRAW2(rng_loguniform_f64_from, rng_next64(s), low, high)
#define rng_loguniform_f32(s, low, high) \
    RNGI_DRAW2(rng_loguniform_f32_from, rng_next64(s), low, high)
#define rng_loguniform_f16(s, low, high) \
    RNGI_DRAW2(rng_loguniform_f16_from, rng_next64(s), low, high)
#define rng_loguniform_bf16(s, low, high) \
    RNGI_DRAW2(rng_loguniform_bf16_from, rng_next64(s), low, high)

#define rng_loguniform_f64_from(...) RNGI_CHECKED(8, rng_loguniform_f64_from, __VA_ARGS__)
#define rng_loguniform_f32_from(...) RNGI_CHECKED(8, rng_loguniform_f32_from, __VA_ARGS__)
#define rng_loguniform_f16_from(...) RNGI_CHECKED(8, rng_loguniform_f16_from, __VA_ARGS__)
#define rng_loguniform_bf16_from(...) RNGI_CHECKED(8, rng_loguniform_bf16_from, __VA_ARGS__)

#endif
