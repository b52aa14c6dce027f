/* The normal truncated to [low, high], by rejection (Robert, "Simulation of truncated normal
 * variables", 1995). A wide interval about the mean takes normal proposals. Any other takes them
 * from an exponential that starts at the bound nearer the mean and is cut at the other. Four words.
 */
#ifndef RNG_DISTRIBUTIONS_TRUNCATED_NORMAL_H
#define RNG_DISTRIBUTIONS_TRUNCATED_NORMAL_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>

typedef struct rngi_truncated_normal_setup {
    double origin, step, least, greatest; /* proposal e gives origin + e step, kept in bounds */
    double from, to;                      /* a normal e must lie between these */
    double base, slope, gain;             /* an exponential e is gain log(base + slope u), */
    double unit, peak;                    /* and lies e unit - peak deviations from the likeliest */
    uint32_t wide, fault;
} rngi_truncated_normal_setup;

/* (x - y) / stddev, kept finite. */
RNG_INLINE double rngi_deviations(double x, double y, double stddev)
{
    const double half_gap = rngi_fma(x, 0.5, rngi_mul(y, -0.5));
    const bool fits = rngi_size(half_gap) < RNGI_POW2(1023);
    const double ratio = rngi_capped_div(fits ? rngi_sub(x, y) : half_gap, stddev);
    return rngi_saturate(rngi_capped_mul(ratio, fits ? 1.0 : 2.0));
}

/* For an interval that begins `start` deviations past the mean and is `width` of them wide.
 * Robert's rate is best for a tail; a short interval does better with its midpoint. */
RNG_INLINE void rngi_aim_exponential(rngi_truncated_normal_setup *s, double start, double width,
                                     double length)
{
    const double lead =
        rngi_div(2.0, rngi_add(start, rngi_sqrt(rngi_capped_fma(start, start, 4.0))));
    s->peak = rngi_lesser(lead, rngi_mul(width, 0.5));
    const double rate = rngi_add(start, s->peak), decay = rngi_capped_mul(rate, width);
    if (decay < RNGI_POW2(-53)) { /* flat: e is u itself, since the width may have underflowed */
        s->slope = -RNGI_POW2(-60);
        s->gain = -RNGI_POW2(60);
        s->unit = width;
        s->step = length;
        return;
    }
    /* Far values come from a small u, where it is finest, unless 1 - mass would round it off. */
    const double mass = -rngi_expm1(-rngi_lesser(decay, 100.0));
    s->base = mass > 0.5 ? rngi_sub(1.0, mass) : 1.0;
    s->slope = mass > 0.5 ? mass : -mass;
    s->gain = rngi_div(-1.0, rate);
}

/* Aims normal proposals, for finite bounds and a positive stddev, and says in `wide` whether they
 * will do. Returns the interval's width in deviations. */
RNG_INLINE double rngi_aim_at_mean(rngi_truncated_normal_setup *s, double mean, double stddev,
                                   double lower, double upper)
{
    s->origin = mean;
    s->step = stddev;
    s->from = rngi_deviations(lower, mean, stddev);
    s->to = rngi_deviations(upper, mean, stddev);
    const double width = rngi_deviations(upper, lower, stddev);
    s->wide = (s->from < -0.47) & (s->to > 0.47) & (width > 2.5);
    return width;
}

/* If they will not, this turns them into exponential ones. */
RNG_INLINE void rngi_aim_at_bound(rngi_truncated_normal_setup *s, double width, double lower,
                                  double upper)
{
    const bool downward = -s->from > s->to;
    rngi_aim_exponential(s, downward ? -s->to : s->from, width,
                         rngi_capped_fma(lower, -1.0, upper));
    s->origin = downward ? upper : lower;
    s->step = downward ? -s->step : s->step;
}

/* `type` is the real type that the value will be rounded to. */
RNG_INLINE rngi_truncated_normal_setup rngi_prepare_truncated_normal(double mean, double stddev,
                                                                     double low, double high,
                                                                     rng_type type)
{
    const double lower = rngi_saturate(low), upper = rngi_saturate(high);
    const rngi_inside inside = rngi_inside_of(type, lower, upper, upper);
    rngi_truncated_normal_setup s = {0, 0, inside.least, inside.greatest, 0, 0, 1, 0, 0, 1, 0,
                                     0, 0};
    /* As stddev falls to 0, the values gather at the point inside that is nearest the mean. Any
     * proposals then serve, since they are clamped to it. */
    const bool spreads = rngi_is_positive(stddev);
    const double width = rngi_aim_at_mean(&s, mean, spreads ? stddev : 1.0, lower, upper);
    if (!s.wide)
        rngi_aim_at_bound(&s, width, lower, upper);
    if (!spreads)
        s.least = s.greatest = rngi_lesser(rngi_greater(mean, s.least), s.greatest);
    /* No value lies ten deviations from the mode. */
    const double limit = rngi_greatest_real(type);
    const double top = rngi_lesser(upper, rngi_capped_fma(stddev, 10.0, rngi_greater(mean, lower)));
    const double bottom =
        rngi_greater(lower, rngi_capped_fma(stddev, -10.0, rngi_lesser(mean, upper)));
    const int fits = (inside.least <= inside.greatest) & (bottom >= -limit) & (top <= limit);
    const int equal_and_finite = lower == upper && rngi_is_finite(low) && rngi_is_finite(high);
    s.fault = rngi_require(rngi_is_finite(mean), RNGI_FAULT_PARAM(0)) |
              rngi_require(rngi_is_size(stddev) & (stddev <= 1e300), RNGI_FAULT_PARAM(1)) |
              rngi_require(!rngi_is_nan(low), RNGI_FAULT_PARAM(2)) |
              rngi_require(!rngi_is_nan(high), RNGI_FAULT_PARAM(3)) |
              rngi_require((lower < upper) | equal_and_finite, RNGI_FAULT_RELATION) |
              rngi_require(inside.is_point | fits, RNGI_FAULT_TYPE);
    return s;
}

RNG_INLINE rngi_outcome rngi_truncated_outcome(const rngi_truncated_normal_setup *s, double e,
                                               int accepted)
{
    const double x = rngi_capped_fma(e, s->step, s->origin);
    return rngi_outcome_of(rngi_lesser(rngi_greater(x, s->least), s->greatest), accepted);
}

RNG_INLINE rngi_outcome rngi_truncated_by_normal(const rngi_truncated_normal_setup *s,
                                                 rng_u64x2 words)
{
    const double radius = rngi_sqrt(rngi_mul(rngi_log_scaled(rngi_cell(words.x), 0), -2.0));
    const double z = rngi_mul(radius, rngi_sinpi(rngi_centred_cell(words.y)));
    return rngi_truncated_outcome(s, z, (z >= s->from) & (z <= s->to));
}

RNG_INLINE rngi_outcome rngi_truncated_by_exponential(const rngi_truncated_normal_setup *s,
                                                      rng_u64x2 words)
{
    const double e = rngi_mul(rngi_log_line(s->base, s->slope, rngi_cell(words.x)), s->gain);
    const double miss = rngi_fma(e, s->unit, -s->peak);
    const double chance = rng_exp_f64(rngi_mul(rngi_mul(miss, -0.5), miss));
    return rngi_truncated_outcome(s, e, rngi_cell(words.y) < chance);
}

RNG_INLINE rngi_outcome rngi_truncated_attempt(const rngi_truncated_normal_setup *s,
                                               rng_u64x2 words)
{
    return s->wide ? rngi_truncated_by_normal(s, words) : rngi_truncated_by_exponential(s, words);
}

RNGI_OUTLINE double rngi_truncated_normal_value(const rngi_truncated_normal_setup *s,
                                                rng_u64x2 words)
{
    rngi_outcome x;
    RNGI_FIRST_SUCCESS(x, rngi_truncated_attempt, s, words, RNGI_RETRY_TRUNCATED_NORMAL);
    return rngi_value_or_nan(x);
}

#define RNGI_TRUNCATED_NORMAL_FROM(name, real, type, rounded)                                  \
    RNG_INLINE real rng_truncated_normal_##name##_from(rng_u64x2 words, double mean,           \
                                                       double stddev, double low, double high) \
    {                                                                                          \
        const rngi_truncated_normal_setup s =                                                  \
            rngi_prepare_truncated_normal(mean, stddev, low, high, type);                      \
        return rounded(s.fault ? RNGI_NAN : rngi_truncated_normal_value(&s, words));           \
    }
RNGI_REAL_TYPES(RNGI_TRUNCATED_NORMAL_FROM)

#define rng_truncated_normal_f64(s, mean, stddev, low, high) \
    RNGI_DRAW4(rng_truncated_normal_f64_from, rng_next128(s), mean, stddev, low, high)
#define rng_truncated_normal_f32(s, mean, stddev, low, high) \
    RNGI_DRAW4(rng_truncated_normal_f32_from, rng_next128(s), mean, stddev, low, high)
#define rng_truncated_normal_f16(s, mean, stddev, low, high) \
    RNGI_DRAW4(rng_truncated_normal_f16_from, rng_next128(s), mean, stddev, low, high)
#define rng_truncated_normal_bf16(s, mean, stddev, low, high) \
    RNGI_DRAW4(rng_truncated_normal_bf16_from, rng_next128(s), mean, stddev, low, high)

#endif
