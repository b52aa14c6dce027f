/* Log-uniform on [low, high), by inversion. Two words. */
#ifndef RNG_DISTRIBUTIONS_LOGUNIFORM_H
#define RNG_DISTRIBUTIONS_LOGUNIFORM_H

#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>
#include <rng/distributions/uniform.h>

/* The value is factor exp(offset + u width). */
typedef struct rng_loguniform_setup {
    double factor, offset, width, least, greatest;
    uint32_t narrow, fault;
} rng_loguniform_setup;

/* `type` is the real type that the value will be rounded to. */
RNG_INLINE rng_loguniform_setup rng_loguniform_prepare(double low, double high, rng_type type)
{
    rng_loguniform_setup s = {
        low, 0, 0, rngi_round_up(type, low), rngi_round_down(type, rngi_below(high)), 0, 0};
    /* A difference of logarithms would cancel, so it serves only where the ratio overflows. */
    const double growth = rngi_div(rngi_sub(high, low), low);
    if (growth < RNGI_POW2(1000)) {
        s.width = rngi_log1p(growth);
        s.narrow = growth < 1;
        s.factor = s.narrow ? high : low;
        s.offset = s.narrow ? -s.width : 0.0;
    } else {
        s.factor = 1;
        s.offset = rng_log_f64(low);
        s.width = rngi_sub(rng_log_f64(high), s.offset);
    }
    s.fault =
        rngi_require(rngi_is_positive(low), RNG_FAULT_PARAM(0)) |
        rngi_require(rngi_is_positive(high), RNG_FAULT_PARAM(1)) |
        rngi_require(low < high, RNG_FAULT_RELATION) |
        rngi_require((s.least <= s.greatest) & (high <= rngi_greatest_real(type)), RNG_FAULT_TYPE);
    return s;
}

RNG_INLINE double rngi_loguniform_value(const rng_loguniform_setup *s, uint64_t words)
{
    const double power = rngi_fma(rng_uniform_f64_from(words), s->width, s->offset);
    /* Rounding the exponential itself would skip some values of a narrow range. */
    const double near = rngi_fma(rngi_expm1(power), s->factor, s->factor);
    const double far = rngi_mul(rng_exp_f64(power), s->factor);
    return rngi_lesser(rngi_greater(s->narrow ? near : far, s->least), s->greatest);
}

RNG_INLINE double rng_loguniform_from(uint64_t words, double low, double high, rng_type type)
{
    const rng_loguniform_setup s = rng_loguniform_prepare(low, high, type);
    return s.fault ? RNGI_NAN : rngi_loguniform_value(&s, words);
}

#define rng_loguniform_f64(s, low, high) \
    RNGI_DRAW3(rng_loguniform_from, rng_next64(s), low, high, RNG_F64)
#define rng_loguniform_f32(s, low, high) \
    rngi_narrow(RNGI_DRAW3(rng_loguniform_from, rng_next64(s), low, high, RNG_F32))
#define rng_loguniform_f16(s, low, high) \
    RNGI_AS_F16(RNGI_DRAW3(rng_loguniform_from, rng_next64(s), low, high, RNG_F16))
#define rng_loguniform_bf16(s, low, high) \
    RNGI_AS_BF16(RNGI_DRAW3(rng_loguniform_from, rng_next64(s), low, high, RNG_BF16))

#endif
