/* Fisher's F and the non-central F, from beta's two gammas. Four words. As in beta, only the ratio
 * of the factors of small shapes is formed, so that no 0 is divided by 0. */
#ifndef RNG_DISTRIBUTIONS_FISHER_F_H
#define RNG_DISTRIBUTIONS_FISHER_F_H

#include <rng/distributions/noncentral_chi_squared.h>

typedef struct rngi_fisher_f_setup {
    rngi_beta_setup gammas;
    double a, b; /* their shapes. Under 2^-200, only the factors tell shapes apart */
    double nonc;
    uint32_t fault;
} rngi_fisher_f_setup;

RNG_INLINE rngi_fisher_f_setup rngi_prepare_fisher_f(double dfnum, double dfden)
{
    const double a = rngi_chi_squared_shape(dfnum), b = rngi_chi_squared_shape(dfden);
    const rngi_beta_setup gammas = rngi_prepare_beta(a, b);
    const rngi_fisher_f_setup setup = {gammas, rngi_greater(a, RNGI_POW2(-200)),
                                       rngi_greater(b, RNGI_POW2(-200)), 0, gammas.fault};
    return setup;
}

/* The limits keep nonc / dfnum, and every step from there, finite. */
RNG_INLINE rngi_fisher_f_setup rngi_prepare_noncentral_f(double dfnum, double dfden, double nonc)
{
    RNGI_NEEDS_F64_CONSTANTS();
    rngi_fisher_f_setup s = rngi_prepare_fisher_f(dfnum, dfden);
    s.nonc = nonc;
    s.fault |= rngi_require(rngi_is_within(dfnum, 1e-50, RNGI_GREATEST), RNGI_FAULT_PARAM(0)) |
               rngi_require(rngi_is_within(nonc, 0.0, 1e100), RNGI_FAULT_PARAM(2));
    return s;
}

RNG_INLINE double rngi_over_denominator(const rngi_fisher_f_setup *s, double x, double y)
{
    return rngi_div(rngi_div(x, s->a), rngi_div(y, s->b));
}

/* From the gammas, raised, and the logarithms that would lower them. */
RNG_INLINE double rngi_fisher_f_of(const rngi_fisher_f_setup *s, rng_f64x2 gammas, rng_f64x2 logs)
{
    const double ratio = rngi_over_denominator(s, gammas.x, gammas.y);
    const double lead = rngi_beta_lead(&s->gammas, logs.x, logs.y);
    return rngi_scaled_exp(ratio, rngi_mul(rngi_add(lead, lead), s->gammas.power));
}

/* What the non-central part of the numerator adds. */
RNG_INLINE double rngi_noncentral_f_of(const rngi_fisher_f_setup *s, double part, double y,
                                       double log_v)
{
    const double ratio = rngi_over_denominator(s, rngi_mul(part, 0.5), y);
    return rngi_scaled_exp(ratio, s->b < 1 ? rngi_div(-log_v, s->b) : 0.0);
}

RNGI_OUTLINE double rngi_fisher_f_value(const rngi_fisher_f_setup *s, rng_u64x2 words)
{
    /* A loop, so that a kernel holds one copy of the gamma sampler. */
    rng_f64x2 gammas = {0, 0}, logs = {0, 0};
    rngi_cube cube = s->gammas.a;
    rng_u64x2 now = words;
    RNGI_UNROLL(1)
    for (int second = 0; second < 2; second++) {
        gammas.x = gammas.y;
        gammas.y = rngi_cube_draw(&cube, now);
        cube = s->gammas.b;
        if (!second || s->gammas.power != 0)
            now = rngi_private_words(words, 0, second ? RNGI_SMALL_SHAPE : RNGI_SECOND_GAMMA);
    }
    if (s->gammas.power != 0) {
        logs.x = rngi_log_unit(now.x);
        logs.y = rngi_log_unit(now.y);
    }
    const double central = rngi_fisher_f_of(s, gammas, logs);
    if (s->nonc == 0)
        return central;
    return rngi_add(
        central, rngi_noncentral_f_of(s, rngi_noncentral_part(s->nonc, words), gammas.y, logs.y));
}

RNG_INLINE double rng_fisher_f_f64_from(rng_u64x2 words, double dfnum, double dfden)
{
    const rngi_fisher_f_setup s = rngi_prepare_fisher_f(dfnum, dfden);
    return s.fault ? RNGI_NAN : rngi_fisher_f_value(&s, words);
}

RNG_INLINE double rng_noncentral_f_f64_from(rng_u64x2 words, double dfnum, double dfden,
                                            double nonc)
{
    const rngi_fisher_f_setup s = rngi_prepare_noncentral_f(dfnum, dfden, nonc);
    return s.fault ? RNGI_NAN : rngi_fisher_f_value(&s, words);
}

#define rng_fisher_f_f64(s, dfnum, dfden) \
    RNGI_DRAW2(rng_fisher_f_f64_from, rng_next128(s), dfnum, dfden)
#define rng_fisher_f_f32(s, dfnum, dfden) rngi_narrow(rng_fisher_f_f64(s, dfnum, dfden))
#define rng_fisher_f_f16(s, dfnum, dfden) RNGI_AS_F16(rng_fisher_f_f64(s, dfnum, dfden))
#define rng_fisher_f_bf16(s, dfnum, dfden) RNGI_AS_BF16(rng_fisher_f_f64(s, dfnum, dfden))

#define rng_noncentral_f_f64(s, dfnum, dfden, nonc) \
    RNGI_DRAW3(rng_noncentral_f_f64_from, rng_next128(s), dfnum, dfden, nonc)
#define rng_noncentral_f_f32(s, dfnum, dfden, nonc) \
    rngi_narrow(rng_noncentral_f_f64(s, dfnum, dfden, nonc))
#define rng_noncentral_f_f16(s, dfnum, dfden, nonc) \
    RNGI_AS_F16(rng_noncentral_f_f64(s, dfnum, dfden, nonc))
#define rng_noncentral_f_bf16(s, dfnum, dfden, nonc) \
    RNGI_AS_BF16(rng_noncentral_f_f64(s, dfnum, dfden, nonc))

#endif
