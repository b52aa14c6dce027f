/* Von Mises on [-pi, pi], by rejection from a wrapped Cauchy (Best and Fisher, "Efficient
 * simulation of the von Mises distribution", 1979). Four words.
 *
 * It works in t, the tangent of half the angle, where they use its cosine. The proposal is then a
 * plain Cauchy, and nothing cancels at any kappa. */
#ifndef RNG_DISTRIBUTIONS_VON_MISES_H
#define RNG_DISTRIBUTIONS_VON_MISES_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/located.h>

#define RNGI_PI 3.141592653589793

typedef struct rngi_von_mises_setup {
    double spread; /* the scale of t's proposals */
    double least;  /* of c; see rngi_von_mises_test */
    double mu;     /* on [-pi, pi] */
    uint32_t fault;
} rngi_von_mises_setup;

RNG_INLINE rngi_von_mises_setup rngi_prepare_von_mises(double mu, double kappa)
{
    RNGI_NEEDS_F64_CONSTANTS();
    const double held = rngi_lesser(kappa, RNGI_POW2(60));
    const double half_least =
        rngi_add(rngi_div(0.125, rngi_add(rngi_sqrt(rngi_fma(held, held, 0.25)), held)), 0.25);
    /* 2 pi is in two parts, so that many turns lose no digit. */
    const double turns = rngi_nearest(rngi_mul(mu, 0.15915494309189535));
    const rngi_von_mises_setup setup = {
        rngi_sqrt(rngi_div(half_least, rngi_add(half_least, kappa))), rngi_mul(half_least, 2.0),
        rngi_fma(turns, -2.4492935982947064e-16, rngi_fma(turns, -2 * RNGI_PI, mu)),
        rngi_require(rngi_is_within(mu, -1e15, 1e15), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_size(kappa), RNGI_FAULT_PARAM(1))};
    return setup;
}

/* The density over the proposals' is in proportion to c exp(-c), which is greatest at c = 1. */
RNG_INLINE rngi_outcome rngi_von_mises_test(const rngi_von_mises_setup *s, double cauchy,
                                            uint64_t words)
{
    const double t = rngi_mul(cauchy, s->spread);
    const double c =
        rngi_div(rngi_mul(rngi_fma(cauchy, cauchy, 1.0), s->least), rngi_fma(t, t, 1.0));
    return rngi_outcome_of(t, rngi_cell(words) <= rngi_mul(c, rng_exp_f64(rngi_sub(1.0, c))));
}

RNG_INLINE rngi_outcome rngi_von_mises_attempt(const rngi_von_mises_setup *s, rng_u64x2 words)
{
    return rngi_von_mises_test(s, rngi_standard_cauchy(words.x), words.y);
}

RNG_INLINE double rngi_von_mises_angle(double mu, double t)
{
    const double angle = rngi_fma(rngi_atan(t), 2.0, mu);
    const double turn = rngi_with_sign(2 * RNGI_PI, rngi_bits(angle));
    return rngi_size(angle) > RNGI_PI ? rngi_sub(angle, turn) : angle;
}

RNGI_OUTLINE double rngi_von_mises_value(const rngi_von_mises_setup *s, rng_u64x2 words)
{
    rngi_outcome t;
    RNGI_FIRST_SUCCESS(t, rngi_von_mises_attempt, s, words, RNGI_RETRY_VON_MISES);
    return t.accepted ? rngi_von_mises_angle(s->mu, t.value) : RNGI_NAN;
}

RNG_INLINE double rng_von_mises_f64_from(rng_u64x2 words, double mu, double kappa)
{
    const rngi_von_mises_setup s = rngi_prepare_von_mises(mu, kappa);
    return s.fault ? RNGI_NAN : rngi_von_mises_value(&s, words);
}

#define rng_von_mises_f64(s, mu, kappa) \
    RNGI_DRAW2(rng_von_mises_f64_from, rng_next128(s), mu, kappa)
#define rng_von_mises_f32(s, mu, kappa) rngi_narrow(rng_von_mises_f64(s, mu, kappa))
#define rng_von_mises_f16(s, mu, kappa) RNGI_AS_F16(rng_von_mises_f64(s, mu, kappa))
#define rng_von_mises_bf16(s, mu, kappa) RNGI_AS_BF16(rng_von_mises_f64(s, mu, kappa))

#endif
