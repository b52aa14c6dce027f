/* The inverse of the normal distribution function: Wichura's algorithm AS 241 (1988), three
 * rational functions of degree 7. All three are evaluated, so that a loop of it vectorises. */
#ifndef RNG_MATH_NORMAL_QUANTILE_H
#define RNG_MATH_NORMAL_QUANTILE_H

#include <rng/math/log.h>
#include <rng/type.h>
#include <rng/words.h>

/* Highest power first. */
RNG_INLINE double rngi_degree7(double x, double c7, double c6, double c5, double c4, double c3,
                               double c2, double c1, double c0)
{
    const double high = rngi_fma(rngi_fma(rngi_fma(c7, x, c6), x, c5), x, c4);
    return rngi_fma(rngi_fma(rngi_fma(rngi_fma(high, x, c3), x, c2), x, c1), x, c0);
}

/* Numerator and denominator of |z|, for q = |p - 1/2| <= 0.425. */
RNG_INLINE rng_f64x2 rngi_quantile_centre(double q)
{
    const double r = rngi_fma(-q, q, 0.180625);
    const rng_f64x2 ratio = {
        rngi_mul(q, rngi_degree7(r, 2.5090809287301226727e+3, 3.3430575583588128105e+4,
                                 6.7265770927008700853e+4, 4.5921953931549871457e+4,
                                 1.3731693765509461125e+4, 1.9715909503065514427e+3,
                                 1.3314166789178437745e+2, 3.3871328727963666080)),
        rngi_degree7(r, 5.2264952788528545610e+3, 2.8729085735721942674e+4,
                     3.9307895800092710610e+4, 2.1213794301586595867e+4, 5.3941960214247511077e+3,
                     6.8718700749205790830e+2, 4.2313330701600911252e+1, 1.0)};
    return ratio;
}

/* The same beyond, for root = sqrt(-log p) <= 5. */
RNG_INLINE rng_f64x2 rngi_quantile_tail(double root)
{
    const double r = rngi_sub(root, 1.6);
    const rng_f64x2 ratio = {
        rngi_degree7(r, 7.7454501427834140764e-4, 2.2723844989269184583e-2,
                     2.4178072517745061177e-1, 1.2704582524523683826, 3.6478483247632046050,
                     5.7694972214606914055, 4.6303378461565452959, 1.4234371107496835773),
        rngi_degree7(r, 1.0507500716444168432e-9, 5.4759380849953449460e-4,
                     1.5198666563616457197e-2, 1.4810397642748007459e-1, 6.8976733498510000455e-1,
                     1.6763848301838038494, 2.0531916266377588219, 1.0)};
    return ratio;
}

RNG_INLINE rng_f64x2 rngi_quantile_far_tail(double root)
{
    const double r = rngi_sub(root, 5.0);
    const rng_f64x2 ratio = {
        rngi_degree7(r, 2.0103343992922881327e-7, 2.7115555687434875782e-5,
                     1.2426609473880784386e-3, 2.6532189526576123093e-2, 2.9656057182850489123e-1,
                     1.7848265399172913358, 5.4637849111641143699, 6.6579046435011037772),
        rngi_degree7(r, 2.0442631033899397856e-15, 1.4215117583164458887e-7,
                     1.8463183175100546818e-5, 7.8686913114561325910e-4, 1.4875361290850614853e-2,
                     1.3692988092273580531e-1, 5.9983220655588793769e-1, 1.0)};
    return ratio;
}

/* The smaller of p and 1 - p, times 2^64. */
RNG_INLINE uint64_t rngi_quantile_tail_of(uint64_t fraction)
{
    return (int64_t)fraction < 0 ? 0 - fraction : fraction;
}

/* |p - 1/2|. */
RNG_INLINE double rngi_quantile_distance(uint64_t fraction)
{
    return rngi_mul(rngi_from_u64(0x8000000000000000U - rngi_quantile_tail_of(fraction)),
                    RNGI_POW2(-64));
}

/* z, from the numerator and denominator of its size. */
RNG_INLINE double rngi_quantile_from(uint64_t fraction, double top, double bottom)
{
    return rngi_from_bits(rngi_bits(rngi_div(top, bottom)) | (~fraction & 0x8000000000000000U));
}

/* The z with P(Z < z) = fraction / 2^64. A fraction of 0 counts as 1/2, so that |z| < 9.2.
 * Relative error under 2e-15. */
RNG_INLINE double rng_normal_quantile_f64_from(uint64_t fraction)
{
    const double q = rngi_quantile_distance(fraction);
    const double scaled = rngi_from_u64(rngi_quantile_tail_of(fraction));
    const double root = rngi_sqrt(-rngi_log_scaled(scaled < 0.5 ? 0.5 : scaled, -64.0));
    const rng_f64x2 centre = rngi_quantile_centre(q);
    const rng_f64x2 outer = rngi_quantile_tail(root), outermost = rngi_quantile_far_tail(root);
    const double top = root <= 5 ? outer.x : outermost.x;
    const double bottom = root <= 5 ? outer.y : outermost.y;
    return rngi_quantile_from(fraction, q <= 0.425 ? centre.x : top,
                              q <= 0.425 ? centre.y : bottom);
}

/* That value, rounded once. */
RNG_INLINE float rng_normal_quantile_f32_from(uint64_t fraction)
{
    return rngi_narrow(rng_normal_quantile_f64_from(fraction));
}

#define rng_normal_quantile_f32_from(...) RNGI_CHECKED(8, rng_normal_quantile_f32_from, __VA_ARGS__)
#define rng_normal_quantile_f64_from(...) RNGI_CHECKED(8, rng_normal_quantile_f64_from, __VA_ARGS__)

#endif
