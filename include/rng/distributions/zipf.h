/* Zipf, from 1 and under 2^63, by rejection from the whole part of a Pareto variate that is cut off
 * there (Devroye, "Non-uniform random variate generation", 1986). Four words.
 *
 * An exponential's rounding would favour some large counts over their neighbours. So it decides
 * only a count's top 26 bits, and the others are uniform. */
#ifndef RNG_DISTRIBUTIONS_ZIPF_H
#define RNG_DISTRIBUTIONS_ZIPF_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>
#include <rng/distributions/uniform.h>

#define RNGI_ZIPF_BITS 26

typedef struct rngi_zipf_setup {
    double base, slope, gain; /* the variate's logarithm is gain log(base + slope u) */
    double excess;            /* a - 1 */
    double first;             /* 1 - 2^-excess */
    uint32_t fault;
} rngi_zipf_setup;

/* `type` is the type that must hold every value. As u > e^-45.1, none is e^(45.2 / (a - 1)). */
RNG_INLINE rngi_zipf_setup rngi_prepare_zipf(double a, rng_type type)
{
    const double excess = rngi_sub(rngi_lesser(a, 2048.0), 1.0), gain = rngi_div(-1.0, excess);
    const double log_cut = rngi_mul(excess, -43.668272375276554); /* 63 log 2 */
    const double mass = -rngi_expm1(log_cut);
    const double greatest =
        rngi_lesser(rng_exp_f64(rngi_lesser(rngi_mul(gain, -45.2), 44.0)), RNGI_POW2(63));
    /* Large counts come from a small u, where it is finest, unless 1 - mass would round it off. */
    const rngi_zipf_setup setup = {
        mass > 0.5 ? rng_exp_f64(log_cut) : 1.0,
        mass > 0.5 ? mass : -mass,
        gain,
        excess,
        -rngi_expm1(rngi_mul(excess, -0.6931471805599453)),
        rngi_require(rngi_is_positive(a) & (a > 1), RNGI_FAULT_PARAM(0)) |
            rngi_require(greatest <= rngi_from_u64(rngi_greatest_count(type)), RNGI_FAULT_TYPE)};
    return setup;
}

/* Past 2^51 it is not quite the nearest whole number below, but those bits are replaced. */
RNG_INLINE double rngi_zipf_propose(const rngi_zipf_setup *s, uint64_t words)
{
    const double log_u = rngi_log_line(s->base, s->slope, rng_open_unit_f64_from(words));
    return rngi_greater(rngi_nearest(rngi_sub(rng_exp_f64(rngi_mul(log_u, s->gain)), 0.5)), 1.0);
}

/* x is proposed in proportion to x^-excess (1 - exp(fall)). */
RNG_INLINE double rngi_zipf_fall(const rngi_zipf_setup *s, double x)
{
    return rngi_mul(rngi_log1p(rngi_div(1.0, x)), -s->excess);
}

RNG_INLINE int rngi_zipf_test(const rngi_zipf_setup *s, double x, double fall, uint64_t words)
{
    const double share = rngi_mul(-rngi_expm1(fall), x);
    return (x == 1) | ((int)(x < RNGI_POW2(63)) & (rngi_mul(rngi_cell(words), share) <= s->first));
}

RNG_INLINE rngi_outcome rngi_zipf_attempt(const rngi_zipf_setup *s, rng_u64x2 words)
{
    const double x = rngi_zipf_propose(s, words.x);
    return rngi_outcome_of(x, rngi_zipf_test(s, x, rngi_zipf_fall(s, x), words.y));
}

/* For x from 2^RNGI_ZIPF_BITS up: its top bits, then those of `words`. */
RNG_INLINE uint64_t rngi_zipf_with_low_bits(double x, uint64_t words)
{
    const uint64_t low_bits = ((rngi_bits(x) >> 52) - (1022 + RNGI_ZIPF_BITS)) & 63;
    const uint64_t top = (rngi_bits(x) << 11 | 0x8000000000000000U) >> (64 - RNGI_ZIPF_BITS);
    return top << low_bits | (words & (((uint64_t)1 << low_bits) - 1));
}

RNGI_OUTLINE uint64_t rngi_zipf_value(const rngi_zipf_setup *s, rng_u64x2 words)
{
    rngi_outcome x;
    RNGI_FIRST_SUCCESS(x, rngi_zipf_attempt, s, words, RNGI_RETRY_ZIPF);
    if (!x.accepted)
        return RNG_INVALID_COUNT;
    if (x.value < RNGI_POW2(RNGI_ZIPF_BITS))
        return rngi_nearest_integer(x.value);
    return rngi_zipf_with_low_bits(x.value, rngi_private_words(words, 0, RNGI_LOW_BITS).x);
}

RNG_INLINE uint64_t rng_zipf_from(rng_u64x2 words, double a)
{
    const rngi_zipf_setup s = rngi_prepare_zipf(a, RNG_U64);
    return s.fault ? RNG_INVALID_COUNT : rngi_zipf_value(&s, words);
}

#define rng_zipf(s, a) RNGI_DRAW1(rng_zipf_from, rng_next128(s), a)

#endif
