/* The quantile of the truncated normal, for quasi-random points. Two words.
 *
 * The interval is cut at its point nearest the mean, and each side is measured outward from there.
 * On a side that begins `start` deviations from the mean, the normal's tail falls by the factor
 * exp(-fall(e)) over the next e deviations, and Newton's method inverts that. No tail is itself
 * formed, so none underflows. */
#ifndef RNG_DISTRIBUTIONS_TRUNCATED_QUANTILE_H
#define RNG_DISTRIBUTIONS_TRUNCATED_QUANTILE_H

#include <rng/distributions/inversion.h>
#include <rng/distributions/truncated_normal.h>

typedef struct rngi_truncated_quantile_setup {
    double origin, stddev, least, greatest;
    double start, hazard; /* of the origin */
    double kept[2];       /* the share of the tail there that each side holds, lower side first */
    double lost[2];       /* and 1 less that */
    double length;        /* of an interval on which the density is flat; else 0 */
    uint32_t fault;
} rngi_truncated_quantile_setup;

/* fall(e) and, nearly, its slope. The fall is the integral of the hazard; for a small e, Gauss's
 * two-point rule gives it without the cancellation of its closed form. */
RNG_INLINE rng_f64x2 rngi_tail_fall(double start, double e)
{
    const bool brief = e < RNGI_POW2(-10);
    const double near_hazard =
        rngi_normal_hazard(rngi_fma(e, brief ? 0.21132486540518713 : 0.0, start));
    const double far_hazard =
        rngi_normal_hazard(rngi_fma(e, brief ? 0.7886751345948129 : 1.0, start));
    const double closed =
        rngi_fma(e, rngi_fma(e, 0.5, start), rngi_log_scaled(rngi_div(far_hazard, near_hazard), 0));
    const double by_rule = rngi_mul(rngi_fma(near_hazard, 0.5, rngi_mul(far_hazard, 0.5)), e);
    const rng_f64x2 fall = {brief ? by_rule : closed, rngi_fma(e, brief ? 0.15 : 0.0, far_hazard)};
    return fall;
}

/* `type` is the real type that the value will be rounded to. */
RNG_INLINE rngi_truncated_quantile_setup rngi_prepare_truncated_quantile(double mean, double stddev,
                                                                         double low, double high,
                                                                         rng_type type)
{
    const rngi_truncated_normal_setup bounds =
        rngi_prepare_truncated_normal(mean, stddev, low, high, type);
    rngi_truncated_quantile_setup s = {0,      0, bounds.least, bounds.greatest, 0, 1, {1, 1},
                                       {0, 0}, 0, bounds.fault};
    if (s.fault || !(s.least < s.greatest))
        return s;
    const double ends[2] = {rngi_saturate(low), rngi_saturate(high)};
    s.origin = rngi_lesser(rngi_greater(mean, ends[0]), ends[1]);
    s.stddev = stddev;
    s.start = rngi_lesser(rngi_size(rngi_deviations(s.origin, mean, stddev)), RNGI_POW2(1000));
    s.hazard = rngi_normal_hazard(s.start);
    RNGI_UNROLL(2)
    for (int side = 0; side < 2; side++) {
        const double width = rngi_size(rngi_deviations(ends[side], s.origin, stddev));
        const double fall = rngi_tail_fall(s.start, rngi_lesser(width, 64.0)).x;
        s.kept[side] = -rngi_expm1(-fall);
        s.lost[side] = rng_exp_f64(-fall);
    }
    if (rngi_add(s.kept[0], s.kept[1]) < RNGI_POW2(-60)) { /* a width may have underflowed */
        s.origin = ends[0];
        s.length = rngi_sub(ends[1], ends[0]);
        s.kept[0] = s.kept[1] = 1;
        s.lost[0] = s.lost[1] = 0; /* so that the steps which are discarded raise no exception */
    }
    return s;
}

RNG_INLINE double rngi_truncated_quantile_value(const rngi_truncated_quantile_setup *s,
                                                uint64_t words)
{
    const rng_f64x2 sides = rngi_sides_of(words);
    const double below = sides.x, above = sides.y;
    /* The share of the origin's tail that lies between it and the value, and that beyond. */
    const double between = rngi_fma(below, s->kept[1], rngi_mul(above, -s->kept[0]));
    const bool upper = between > 0, is_near = rngi_size(between) < 0.5;
    const double beyond = rngi_fma(upper ? above : below, rngi_add(s->kept[0], s->kept[1]),
                                   upper ? s->lost[1] : s->lost[0]);
    const double wanted =
        -rngi_log_line(is_near ? 1.0 : 0.0, 1.0, is_near ? -rngi_size(between) : beyond);
    /* The hazard's slope is from 2 / pi to 1, so this quadratic's root is near. */
    const double linear = rngi_div(wanted, s->hazard);
    const double root = rngi_sqrt(rngi_fma(rngi_div(linear, s->hazard), 0.4, 0.25));
    double e = rngi_div(linear, rngi_add(root, 0.5));
    RNGI_UNROLL(1)
    for (int step = 0; step < 4; step++) {
        const rng_f64x2 fall = rngi_tail_fall(s->start, e);
        e = rngi_sub(e, rngi_div(rngi_sub(fall.x, wanted), fall.y));
    }
    const bool flat = s->length > 0;
    const double x = rngi_capped_fma(flat    ? below
                                     : upper ? e
                                             : -e,
                                     flat ? s->length : s->stddev, s->origin);
    return rngi_lesser(rngi_greater(x, s->least), s->greatest);
}

#define RNGI_TRUNCATED_QUANTILE_FROM(name, real, type, rounded)                        \
    RNG_INLINE real rng_truncated_normal_quantile_##name##_from(                       \
        uint64_t words, double mean, double stddev, double low, double high)           \
    {                                                                                  \
        const rngi_truncated_quantile_setup s =                                        \
            rngi_prepare_truncated_quantile(mean, stddev, low, high, type);            \
        return rounded(s.fault ? RNGI_NAN : rngi_truncated_quantile_value(&s, words)); \
    }
RNGI_REAL_TYPES(RNGI_TRUNCATED_QUANTILE_FROM)

#define rng_truncated_normal_quantile_f64_from(...) \
    RNGI_CHECKED(8, rng_truncated_normal_quantile_f64_from, __VA_ARGS__)
#define rng_truncated_normal_quantile_f32_from(...) \
    RNGI_CHECKED(8, rng_truncated_normal_quantile_f32_from, __VA_ARGS__)
#define rng_truncated_normal_quantile_f16_from(...) \
    RNGI_CHECKED(8, rng_truncated_normal_quantile_f16_from, __VA_ARGS__)
#define rng_truncated_normal_quantile_bf16_from(...) \
    RNGI_CHECKED(8, rng_truncated_normal_quantile_bf16_from, __VA_ARGS__)

#endif
