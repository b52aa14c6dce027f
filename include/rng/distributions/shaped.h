/* Lomax, power, Rayleigh and Weibull: functions of an exponential. By inversion; two words. */
#ifndef RNG_DISTRIBUTIONS_SHAPED_H
#define RNG_DISTRIBUTIONS_SHAPED_H

#include <rng/distributions/inversion.h>

typedef struct rngi_shaped_setup {
    double power; /* 1 / shape */
    double scale;
    uint32_t fault;
} rngi_shaped_setup;

/* Any shape under 2^-200 gives the same values. */
RNG_INLINE rngi_shaped_setup rngi_prepare_shaped(double shape, double scale)
{
    const rngi_shaped_setup setup = {rngi_div(1.0, rngi_greater(shape, RNGI_POW2(-200))), scale,
                                     rngi_require(rngi_is_positive(shape), RNGI_FAULT_PARAM(0)) |
                                         rngi_require(rngi_is_size(scale), RNGI_FAULT_PARAM(1))};
    return setup;
}

/* A shape of 0 has no limit, and gives 0 as in numpy. */
RNG_INLINE rngi_shaped_setup rngi_prepare_weibull(double shape, double scale)
{
    const bool zero = rngi_any_bits(shape) << 1 == 0;
    rngi_shaped_setup s = rngi_prepare_shaped(zero ? 1.0 : shape, scale);
    s.scale = zero ? 0.0 : scale;
    return s;
}

RNG_INLINE rngi_shaped_setup rngi_prepare_rayleigh(double scale)
{
    const rngi_shaped_setup setup = {0.5, scale,
                                     rngi_require(rngi_is_size(scale), RNGI_FAULT_PARAM(0))};
    return setup;
}

/* Each value from the logarithm that it rests on: of 1 - p, of p, or of the exponential. */
RNG_INLINE double rngi_lomax_of(const rngi_shaped_setup *s, double log_rest)
{
    return rngi_scaled_expm1(s->scale, rngi_mul(-log_rest, s->power));
}

RNG_INLINE double rngi_power_of(const rngi_shaped_setup *s, double log_p)
{
    return rng_exp_f64(rngi_mul(log_p, s->power));
}

RNG_INLINE double rngi_rayleigh_of(const rngi_shaped_setup *s, double log_rest)
{
    return rngi_mul(rngi_sqrt(rngi_mul(log_rest, -2.0)), s->scale);
}

RNG_INLINE double rngi_weibull_of(const rngi_shaped_setup *s, double log_exponential)
{
    return rngi_scaled_exp(s->scale, rngi_mul(log_exponential, s->power));
}

RNG_INLINE double rngi_lomax_value(const rngi_shaped_setup *s, uint64_t words)
{
    return rngi_lomax_of(s, rngi_log_fraction(~words));
}

RNG_INLINE double rngi_power_value(const rngi_shaped_setup *s, uint64_t words)
{
    return rngi_power_of(s, rngi_log_fraction(words));
}

RNG_INLINE double rngi_rayleigh_value(const rngi_shaped_setup *s, uint64_t words)
{
    return rngi_rayleigh_of(s, rngi_log_fraction(~words));
}

RNG_INLINE double rngi_weibull_value(const rngi_shaped_setup *s, uint64_t words)
{
    return rngi_weibull_of(s, rngi_log_scaled(rngi_standard_exponential(words), 0));
}

RNG_INLINE double rng_lomax_f64_from(uint64_t words, double shape, double scale)
{
    const rngi_shaped_setup s = rngi_prepare_shaped(shape, scale);
    return s.fault ? RNGI_NAN : rngi_lomax_value(&s, words);
}

RNG_INLINE double rng_power_f64_from(uint64_t words, double a)
{
    const rngi_shaped_setup s = rngi_prepare_shaped(a, 1.0);
    return s.fault ? RNGI_NAN : rngi_power_value(&s, words);
}

RNG_INLINE double rng_rayleigh_f64_from(uint64_t words, double scale)
{
    const rngi_shaped_setup s = rngi_prepare_rayleigh(scale);
    return s.fault ? RNGI_NAN : rngi_rayleigh_value(&s, words);
}

RNG_INLINE double rng_weibull_f64_from(uint64_t words, double shape, double scale)
{
    const rngi_shaped_setup s = rngi_prepare_weibull(shape, scale);
    return s.fault ? RNGI_NAN : rngi_weibull_value(&s, words);
}

#define rng_lomax_f64(s, shape, scale) RNGI_DRAW2(rng_lomax_f64_from, rng_next64(s), shape, scale)
#define rng_lomax_f32(s, shape, scale) rngi_narrow(rng_lomax_f64(s, shape, scale))
#define rng_lomax_f16(s, shape, scale) RNGI_AS_F16(rng_lomax_f64(s, shape, scale))
#define rng_lomax_bf16(s, shape, scale) RNGI_AS_BF16(rng_lomax_f64(s, shape, scale))
#define rng_lomax_f64_from(...) RNGI_CHECKED(8, rng_lomax_f64_from, __VA_ARGS__)

#define rng_power_f64(s, a) RNGI_DRAW1(rng_power_f64_from, rng_next64(s), a)
#define rng_power_f32(s, a) rngi_narrow(rng_power_f64(s, a))
#define rng_power_f16(s, a) RNGI_AS_F16(rng_power_f64(s, a))
#define rng_power_bf16(s, a) RNGI_AS_BF16(rng_power_f64(s, a))
#define rng_power_f64_from(...) RNGI_CHECKED(8, rng_power_f64_from, __VA_ARGS__)

#define rng_rayleigh_f64(s, scale) RNGI_DRAW1(rng_rayleigh_f64_from, rng_next64(s), scale)
#define rng_rayleigh_f32(s, scale) rngi_narrow(rng_rayleigh_f64(s, scale))
#define rng_rayleigh_f16(s, scale) RNGI_AS_F16(rng_rayleigh_f64(s, scale))
#define rng_rayleigh_bf16(s, scale) RNGI_AS_BF16(rng_rayleigh_f64(s, scale))
#define rng_rayleigh_f64_from(...) RNGI_CHECKED(8, rng_rayleigh_f64_from, __VA_ARGS__)

#define rng_weibull_f64(s, shape, scale) \
    RNGI_DRAW2(rng_weibull_f64_from, rng_next64(s), shape, scale)
#define rng_weibull_f32(s, shape, scale) rngi_narrow(rng_weibull_f64(s, shape, scale))
#define rng_weibull_f16(s, shape, scale) RNGI_AS_F16(rng_weibull_f64(s, shape, scale))
#define rng_weibull_bf16(s, shape, scale) RNGI_AS_BF16(rng_weibull_f64(s, shape, scale))
#define rng_weibull_f64_from(...) RNGI_CHECKED(8, rng_weibull_f64_from, __VA_ARGS__)

#endif
