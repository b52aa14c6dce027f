/* The non-central chi-squared: the central one of the same four words, plus one with no degrees of
 * freedom. That is a chi-squared whose freedom is twice the arrivals of a Poisson process until
 * nonc / 2. If the first arrives at e, the others make it a non-central chi-squared with 2 degrees
 * and nonc - 2 e, which is the squared length of a shifted pair of normals. So no count is drawn.
 */
#ifndef RNG_DISTRIBUTIONS_NONCENTRAL_CHI_SQUARED_H
#define RNG_DISTRIBUTIONS_NONCENTRAL_CHI_SQUARED_H

#include <rng/distributions/gamma.h>
#include <rng/distributions/inversion.h>
#include <rng/distributions/normal.h>

RNG_INLINE double rngi_noncentral_part_of(double nonc, double arrival, rng_f64x2 z)
{
    const double left = rngi_fma(arrival, -2.0, nonc);
    const double x = rngi_add(z.x, rngi_sqrt(rngi_greater(left, 0.0)));
    return left > 0 ? rngi_fma(x, x, rngi_mul(z.y, z.y)) : 0.0;
}

RNGI_OUTLINE double rngi_noncentral_part(double nonc, rng_u64x2 words)
{
    const double arrival = rngi_standard_exponential(rngi_private_words(words, 0, RNGI_ARRIVAL).x);
    return rngi_noncentral_part_of(
        nonc, arrival, rng_normal2_f64_from(rngi_private_words(words, 0, RNGI_COMPOUND)));
}

typedef struct rngi_noncentral_chi_squared_setup {
    rngi_gamma_setup central;
    double nonc;
    uint32_t fault;
} rngi_noncentral_chi_squared_setup;

RNG_INLINE rngi_noncentral_chi_squared_setup rngi_prepare_noncentral_chi_squared(double df,
                                                                                 double nonc)
{
    const rngi_gamma_setup central = rngi_prepare_gamma(rngi_chi_squared_shape(df), 2.0);
    const rngi_noncentral_chi_squared_setup setup = {
        central, nonc, central.fault | rngi_require(rngi_is_size(nonc), RNGI_FAULT_PARAM(1))};
    return setup;
}

RNG_INLINE double rngi_noncentral_chi_squared_value(const rngi_noncentral_chi_squared_setup *s,
                                                    rng_u64x2 words)
{
    return rngi_add(rngi_gamma_value(&s->central, words), rngi_noncentral_part(s->nonc, words));
}

RNG_INLINE double rng_noncentral_chi_squared_f64_from(rng_u64x2 words, double df, double nonc)
{
    const rngi_noncentral_chi_squared_setup s = rngi_prepare_noncentral_chi_squared(df, nonc);
    return s.fault ? RNGI_NAN : rngi_noncentral_chi_squared_value(&s, words);
}

#define rng_noncentral_chi_squared_f64(s, df, nonc) \
    RNGI_DRAW2(rng_noncentral_chi_squared_f64_from, rng_next128(s), df, nonc)
#define rng_noncentral_chi_squared_f32(s, df, nonc) \
    rngi_narrow(rng_noncentral_chi_squared_f64(s, df, nonc))
#define rng_noncentral_chi_squared_f16(s, df, nonc) \
    RNGI_AS_F16(rng_noncentral_chi_squared_f64(s, df, nonc))
#define rng_noncentral_chi_squared_bf16(s, df, nonc) \
    RNGI_AS_BF16(rng_noncentral_chi_squared_f64(s, df, nonc))

#endif
