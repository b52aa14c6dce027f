/* Wald, the inverse Gaussian, by Michael, Schucany and Haas ("Generating random variates using
 * transformations with multiple roots", 1976). Four words and no rejection.
 *
 * The two roots are mean f and mean / f. Their formula for the smaller one cancels where mean /
 * shape is large; f does not. */
#ifndef RNG_DISTRIBUTIONS_WALD_H
#define RNG_DISTRIBUTIONS_WALD_H

#include <rng/distributions/draw.h>
#include <rng/distributions/range.h>
#include <rng/distributions/uniform.h>
#include <rng/math/normal_quantile.h>

typedef struct rngi_wald_setup {
    double mean;
    double spread; /* sqrt(mean / shape) / 2 */
    uint32_t fault;
} rngi_wald_setup;

RNG_INLINE rngi_wald_setup rngi_prepare_wald(double mean, double shape)
{
    const double ratio = rngi_div(mean, shape);
    const rngi_wald_setup setup = {
        mean, rngi_mul(rngi_sqrt(ratio), 0.5),
        rngi_require(rngi_is_positive(mean), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_positive(shape), RNGI_FAULT_PARAM(1)) |
            rngi_require(rngi_is_finite(ratio) & (ratio <= 1e300), RNGI_FAULT_RELATION)};
    return setup;
}

/* The larger root has the probability 1 / (1 + f). */
RNG_INLINE double rngi_wald_of(const rngi_wald_setup *s, double z, uint64_t words)
{
    const double q = rngi_mul(rngi_size(z), s->spread);
    const double root = rngi_add(q, rngi_sqrt(rngi_fma(q, q, 1.0))), f = rngi_mul(root, root);
    const double u = rng_open_unit_f64_from(words), inverse = rngi_div(1.0, f);
    return rngi_mul(rngi_fma(u, f, u) < 1 ? f : inverse, s->mean);
}

RNG_INLINE double rngi_wald_value(const rngi_wald_setup *s, rng_u64x2 words)
{
    return rngi_wald_of(s, rng_normal_quantile_f64_from(words.x), words.y);
}

RNG_INLINE double rng_wald_f64_from(rng_u64x2 words, double mean, double shape)
{
    const rngi_wald_setup s = rngi_prepare_wald(mean, shape);
    return s.fault ? RNGI_NAN : rngi_wald_value(&s, words);
}

#define rng_wald_f64(s, mean, shape) RNGI_DRAW2(rng_wald_f64_from, rng_next128(s), mean, shape)
#define rng_wald_f32(s, mean, shape) rngi_narrow(rng_wald_f64(s, mean, shape))
#define rng_wald_f16(s, mean, shape) RNGI_AS_F16(rng_wald_f64(s, mean, shape))
#define rng_wald_bf16(s, mean, shape) RNGI_AS_BF16(rng_wald_f64(s, mean, shape))

#endif
