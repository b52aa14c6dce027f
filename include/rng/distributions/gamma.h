/* Gamma, chi-squared and beta, by Marsaglia and Tsang ("A simple method for generating gamma
 * variables", 2000). A shape below 1 is raised by 1, and the value multiplied by u^(1 / shape).
 * Four words.
 *
 * Their method rejects from a normal. Here a rational function near the normal quantile stands in
 * for it, and the same test corrects that too, so that most draws need no logarithm. */
#ifndef RNG_DISTRIBUTIONS_GAMMA_H
#define RNG_DISTRIBUTIONS_GAMMA_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/draw.h>
#include <rng/distributions/exponential.h>
#include <rng/distributions/range.h>

/* The proposal is d (1 + t)^3, where t is c times z, which is nearly normal. */
typedef struct rngi_cube {
    double d, c;
} rngi_cube;

RNG_INLINE rngi_cube rngi_cube_for(double shape)
{
    const double third = 0.3333333333333333;
    const double d = rngi_add(shape, shape < 1 ? 0.6666666666666666 : -third);
    const rngi_cube cube = {d, rngi_div(third, rngi_sqrt(d))};
    return cube;
}

/* 1 + t is never formed, since it would round off a small t. For a large d, three equal steps
 * would round alike and reach only every third number, so they are taken as one. */
RNG_INLINE double rngi_cube_value(const rngi_cube *s, double t)
{
    if (s->d > RNGI_POW2(20))
        return rngi_fma(rngi_mul(s->d, t), rngi_fma(t, rngi_add(t, 3.0), 3.0), s->d);
    const double once = rngi_fma(s->d, t, s->d), twice = rngi_fma(once, t, once);
    return rngi_fma(twice, t, twice);
}

/* z = u N(e) / D(e), where u is uniform on (-1/2, 1/2) and e = 1/4 - u^2. Then exp(-z^2 / 2) dz/du
 * never exceeds HEIGHT, and where e >= EDGE it is at least SQUEEZE times that.
 * scripts/generate/fit_normal_hat.py gives the constants. */
#define RNGI_CUBE_HEIGHT 2.5207
#define RNGI_CUBE_EDGE RNGI_POW2(-8)
#define RNGI_CUBE_SQUEEZE 0.995
#define RNGI_CUBE_N3 1.498436
#define RNGI_CUBE_N2 0.7336641
#define RNGI_CUBE_N1 0.01696708
#define RNGI_CUBE_N0 8.461361e-06
#define RNGI_CUBE_D2 0.2044449
#define RNGI_CUBE_D1 0.003055106

RNG_INLINE double rngi_cube_edge(double u)
{
    return rngi_fma(-u, u, 0.25);
}

RNG_INLINE double rngi_cube_denominator(double e)
{
    return rngi_mul(rngi_fma(rngi_add(e, RNGI_CUBE_D2), e, RNGI_CUBE_D1), e);
}

/* z / u. */
RNG_INLINE double rngi_cube_ratio(double e)
{
    const double n = rngi_fma(rngi_fma(RNGI_CUBE_N3, e, RNGI_CUBE_N2), e, RNGI_CUBE_N1);
    return rngi_div(rngi_fma(n, e, RNGI_CUBE_N0), rngi_cube_denominator(e));
}

/* dz/du = ratio - 2 u^2 (N' - ratio D') / D. The derivatives come from Horner's partial sums. */
RNG_INLINE double rngi_cube_slope(double e, double ratio)
{
    const double n2 = rngi_fma(RNGI_CUBE_N3, e, RNGI_CUBE_N2), d2 = rngi_add(e, RNGI_CUBE_D2);
    const double dn = rngi_fma(rngi_fma(RNGI_CUBE_N3, e, n2), e, rngi_fma(n2, e, RNGI_CUBE_N1));
    const double dd = rngi_fma(rngi_add(e, d2), e, rngi_fma(d2, e, RNGI_CUBE_D1));
    const double fall = rngi_div(rngi_fma(ratio, dd, -dn), rngi_cube_denominator(e));
    return rngi_fma(rngi_fma(e, -2.0, 0.5), fall, ratio);
}

typedef struct rngi_cube_proposal {
    double t, e, ratio, v;
} rngi_cube_proposal;

RNG_INLINE rngi_cube_proposal rngi_cube_propose(const rngi_cube *s, rng_u64x2 words)
{
    const double u = rngi_centred_cell(words.x), e = rngi_cube_edge(u), ratio = rngi_cube_ratio(e);
    const rngi_cube_proposal at = {rngi_mul(rngi_mul(u, s->c), ratio), e, ratio,
                                   rngi_cell(words.y)};
    return at;
}

/* The gamma's density is the normal's times exp(-3 d R), where R is the integral of x^3 / (1 + x)
 * from 0 to t, which is at most t^4 / (4 min(1, 1 + t)). */
RNG_INLINE int rngi_cube_squeeze(const rngi_cube *s, rngi_cube_proposal at)
{
    const double square = rngi_mul(at.t, at.t), room = rngi_sub(RNGI_CUBE_SQUEEZE, at.v);
    const double loss = rngi_mul(rngi_mul(rngi_mul(s->d, 0.75), square), square);
    return (int)(at.e >= RNGI_CUBE_EDGE) & (rngi_fma(room, rngi_lesser(at.t, 0.0), room) >= loss);
}

/* z^2 / 2 + 3 d R = 3 d (t - log(1 + t) + t^2 + t^3 / 3), in a form that does not cancel. */
RNG_INLINE double rngi_cube_cost(const rngi_cube *s, double t)
{
    const double w = rngi_add(t, 1.0), deviance = rngi_deviance(1.0, w, rngi_div(1.0, w), -t);
    return rngi_mul(rngi_fma(rngi_mul(t, t), rngi_add(t, 3.0), rngi_mul(deviance, 3.0)), s->d);
}

RNG_INLINE int rngi_cube_test(rngi_cube_proposal at, double cost)
{
    return (at.t > -1) & (rngi_mul(at.v, RNGI_CUBE_HEIGHT) <=
                          rngi_mul(rngi_cube_slope(at.e, at.ratio), rng_exp_f64(-cost)));
}

RNG_INLINE rngi_outcome rngi_cube_attempt(const rngi_cube *s, rng_u64x2 words)
{
    const rngi_cube_proposal at = rngi_cube_propose(s, words);
    const bool accepted = rngi_cube_squeeze(s, at) ||
                          rngi_cube_test(at, rngi_cube_cost(s, rngi_if_used(at.t > -1, at.t)));
    return rngi_outcome_of(rngi_cube_value(s, at.t), accepted);
}

/* A gamma of scale 1 whose shape, d + 1/3, is at least 1. */
RNGI_OUTLINE double rngi_cube_draw(const rngi_cube *s, rng_u64x2 words)
{
    rngi_outcome x;
    RNGI_FIRST_SUCCESS(x, rngi_cube_attempt, s, words, RNGI_RETRY_GAMMA);
    return rngi_value_or_nan(x);
}

typedef struct rngi_gamma_setup {
    rngi_cube cube;
    double scale;
    double power; /* 1 / (4 shape) for a shape below 1, else 0 */
    uint32_t fault;
} rngi_gamma_setup;

/* Any shape under 2^-200, 0 included, gives 0. */
RNG_INLINE rngi_gamma_setup rngi_prepare_gamma(double shape, double scale)
{
    const rngi_gamma_setup setup = {rngi_cube_for(shape), scale,
                                    shape < 1 ? rngi_div(0.25, rngi_greater(shape, RNGI_POW2(-200)))
                                              : 0.0,
                                    rngi_require(rngi_is_size(shape), RNGI_FAULT_PARAM(0)) |
                                        rngi_require(rngi_is_size(scale), RNGI_FAULT_PARAM(1))};
    return setup;
}

/* df / 2. A df of +-2^-1074, the least subnormal, is left as it is: its half would round to 0,
 * and the negative one would then pass as valid. */
RNG_INLINE double rngi_chi_squared_shape(double df)
{
    return rngi_bits(df) << 1 == 2 ? df : rngi_mul(df, 0.5);
}

/* u^(1 / shape) is applied in quarters, so that it cannot underflow before a large scale acts. */
RNG_INLINE double rngi_gamma_lowered(const rngi_gamma_setup *s, double raised, double log_u)
{
    const double quarter = rng_exp_f64(rngi_mul(log_u, s->power));
    const double scale = rngi_mul(rngi_mul(rngi_mul(s->scale, quarter), quarter), quarter);
    return rngi_mul(scale, rngi_mul(raised, quarter));
}

RNG_INLINE double rngi_gamma_value(const rngi_gamma_setup *s, rng_u64x2 words)
{
    const double x = rngi_cube_draw(&s->cube, words);
    if (s->power == 0)
        return rngi_mul(x, s->scale);
    return rngi_gamma_lowered(s, x,
                              rngi_log_unit(rngi_private_words(words, 0, RNGI_SMALL_SHAPE).x));
}

RNG_INLINE double rng_gamma_f64_from(rng_u64x2 words, double shape, double scale)
{
    const rngi_gamma_setup s = rngi_prepare_gamma(shape, scale);
    return s.fault ? RNGI_NAN : rngi_gamma_value(&s, words);
}

RNG_INLINE double rng_chi_squared_f64_from(rng_u64x2 words, double df)
{
    return rng_gamma_f64_from(words, rngi_chi_squared_shape(df), 2.0);
}

/* Beta is X / (X + Y) for gammas of shapes a and b. Small shapes would make both underflow, so only
 * the ratio of their factors u^(1 / shape) is formed. */
typedef struct rngi_beta_setup {
    rngi_cube a, b;
    double weight_a, weight_b; /* min(a, b) / shape for a shape below 1, else 0 */
    double power;              /* 1 / (2 min(a, b)) if that shape is below 1, else 0 */
    uint32_t fault;
} rngi_beta_setup;

RNG_INLINE rngi_beta_setup rngi_prepare_beta(double a, double b)
{
    const double least = rngi_lesser(a, b);
    const rngi_beta_setup setup = {rngi_cube_for(a),
                                   rngi_cube_for(b),
                                   a < 1 ? rngi_div(least, a) : 0.0,
                                   b < 1 ? rngi_div(least, b) : 0.0,
                                   least < 1 ? rngi_div(0.5, rngi_greater(least, RNGI_POW2(-1000)))
                                             : 0.0,
                                   rngi_require(rngi_is_positive(a), RNGI_FAULT_PARAM(0)) |
                                       rngi_require(rngi_is_positive(b), RNGI_FAULT_PARAM(1))};
    return setup;
}

/* x / (x + y). Both are halved, so that the sum cannot overflow. */
RNG_INLINE double rngi_first_over_sum(double x, double y)
{
    const double part = rngi_mul(x, 0.5);
    return rngi_div(part, rngi_fma(y, 0.5, part));
}

/* The logarithm of the ratio of those factors, over 2 power. */
RNG_INLINE double rngi_beta_lead(const rngi_beta_setup *s, double log_u, double log_v)
{
    return rngi_fma(log_u, s->weight_a, rngi_mul(log_v, -s->weight_b));
}

RNG_INLINE double rngi_beta_lowered(const rngi_beta_setup *s, double x, double y, rng_u64x2 words)
{
    const double lead = rngi_beta_lead(s, rngi_log_unit(words.x), rngi_log_unit(words.y));
    const double root = rng_exp_f64(rngi_mul(rngi_size(lead), -s->power));
    const double root_x = lead < 0 ? root : 1.0, root_y = lead < 0 ? 1.0 : root;
    const double part = rngi_mul(rngi_mul(x, 0.5), root_x);
    const double rest = rngi_mul(rngi_mul(rngi_mul(y, 0.5), root_y), root_y);
    return rngi_lesser(rngi_mul(rngi_div(part, rngi_fma(part, root_x, rest)), root_x), 1.0);
}

RNGI_OUTLINE double rngi_beta_value(const rngi_beta_setup *s, rng_u64x2 words)
{
    /* A loop, so that a kernel holds one copy of the gamma sampler. */
    double x = 0, y = 0;
    rngi_cube cube = s->a;
    rng_u64x2 now = words;
    RNGI_UNROLL(1)
    for (int second = 0; second < 2; second++) {
        x = y;
        y = rngi_cube_draw(&cube, now);
        if (second && s->power == 0)
            return rngi_first_over_sum(x, y);
        cube = s->b;
        now = rngi_private_words(words, 0, second ? RNGI_SMALL_SHAPE : RNGI_SECOND_GAMMA);
    }
    return rngi_beta_lowered(s, x, y, now);
}

RNG_INLINE double rng_beta_f64_from(rng_u64x2 words, double a, double b)
{
    const rngi_beta_setup s = rngi_prepare_beta(a, b);
    return s.fault ? RNGI_NAN : rngi_beta_value(&s, words);
}

#define rng_gamma_f64(s, shape, scale) RNGI_DRAW2(rng_gamma_f64_from, rng_next128(s), shape, scale)
#define rng_gamma_f32(s, shape, scale) rngi_narrow(rng_gamma_f64(s, shape, scale))
#define rng_gamma_f16(s, shape, scale) RNGI_AS_F16(rng_gamma_f64(s, shape, scale))
#define rng_gamma_bf16(s, shape, scale) RNGI_AS_BF16(rng_gamma_f64(s, shape, scale))
#define rng_chi_squared_f64(s, df) RNGI_DRAW1(rng_chi_squared_f64_from, rng_next128(s), df)
#define rng_chi_squared_f32(s, df) rngi_narrow(rng_chi_squared_f64(s, df))
#define rng_chi_squared_f16(s, df) RNGI_AS_F16(rng_chi_squared_f64(s, df))
#define rng_chi_squared_bf16(s, df) RNGI_AS_BF16(rng_chi_squared_f64(s, df))
#define rng_beta_f64(s, a, b) RNGI_DRAW2(rng_beta_f64_from, rng_next128(s), a, b)
#define rng_beta_f32(s, a, b) rngi_narrow(rng_beta_f64(s, a, b))
#define rng_beta_f16(s, a, b) RNGI_AS_F16(rng_beta_f64(s, a, b))
#define rng_beta_bf16(s, a, b) RNGI_AS_BF16(rng_beta_f64(s, a, b))

#endif
