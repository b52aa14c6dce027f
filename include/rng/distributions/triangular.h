/* Triangular on [left, right], by inversion. Two words. */
#ifndef RNG_DISTRIBUTIONS_TRIANGULAR_H
#define RNG_DISTRIBUTIONS_TRIANGULAR_H

#include <rng/distributions/inversion.h>

typedef struct rngi_triangular_setup {
    double left, right, least, greatest;
    double rising, falling; /* the probabilities on either side of the mode */
    double width, unit;     /* where right - left would overflow, half of it and 2; else it and 1 */
    uint32_t fault;
} rngi_triangular_setup;

/* `type` is the real type that the value will be rounded to. */
RNG_INLINE rngi_triangular_setup rngi_prepare_triangular(double left, double mode, double right,
                                                         rng_type type)
{
    const bool fits = rngi_fma(right, 0.5, rngi_mul(left, -0.5)) < RNGI_POW2(1023);
    const double share = fits ? 1.0 : 0.5;
    const double start = rngi_mul(left, share), top = rngi_mul(mode, share);
    const double end = rngi_mul(right, share), width = rngi_sub(end, start);
    const double divisor = width > 0 ? width : 1.0, limit = rngi_greatest_real(type);
    const rngi_inside inside = rngi_inside_of(type, left, right, right);
    const int in_range = (inside.least <= inside.greatest) & (left >= -limit) & (right <= limit);
    const rngi_triangular_setup setup = {
        left,
        right,
        inside.least,
        inside.greatest,
        rngi_div(rngi_sub(top, start), divisor),
        rngi_div(rngi_sub(end, top), divisor),
        width,
        fits ? 1.0 : 2.0,
        rngi_require(rngi_is_finite(left), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_finite(mode), RNGI_FAULT_PARAM(1)) |
            rngi_require(rngi_is_finite(right), RNGI_FAULT_PARAM(2)) |
            rngi_require((left <= mode) & (mode <= right), RNGI_FAULT_RELATION) |
            rngi_require(inside.is_point | in_range, RNGI_FAULT_TYPE)};
    return setup;
}

RNG_INLINE double rngi_triangular_value(const rngi_triangular_setup *s, uint64_t words)
{
    const rng_f64x2 sides = rngi_sides_of(words);
    const double below = sides.x, above = sides.y;
    const bool rises = below <= s->rising;
    const double root = rngi_sqrt(rngi_mul(rises ? below : above, rises ? s->rising : s->falling));
    const double x = rngi_capped_fma(rngi_mul(root, rises ? s->unit : -s->unit), s->width,
                                     rises ? s->left : s->right);
    return rngi_lesser(rngi_greater(x, s->least), s->greatest);
}

#define RNGI_TRIANGULAR_FROM(name, real, type, rounded)                                    \
    RNG_INLINE real rng_triangular_##name##_from(uint64_t words, double left, double mode, \
                                                 double right)                             \
    {                                                                                      \
        const rngi_triangular_setup s = rngi_prepare_triangular(left, mode, right, type);  \
        return rounded(s.fault ? RNGI_NAN : rngi_triangular_value(&s, words));             \
    }
RNGI_REAL_TYPES(RNGI_TRIANGULAR_FROM)

#define rng_triangular_f64(s, left, mode, right) \
    RNGI_DRAW3(rng_triangular_f64_from, rng_next64(s), left, mode, right)
#define rng_triangular_f32(s, left, mode, right) \
    RNGI_DRAW3(rng_triangular_f32_from, rng_next64(s), left, mode, right)
#define rng_triangular_f16(s, left, mode, right) \
    RNGI_DRAW3(rng_triangular_f16_from, rng_next64(s), left, mode, right)
#define rng_triangular_bf16(s, left, mode, right) \
    RNGI_DRAW3(rng_triangular_bf16_from, rng_next64(s), left, mode, right)

#define rng_triangular_f64_from(...) RNGI_CHECKED(8, rng_triangular_f64_from, __VA_ARGS__)
#define rng_triangular_f32_from(...) RNGI_CHECKED(8, rng_triangular_f32_from, __VA_ARGS__)
#define rng_triangular_f16_from(...) RNGI_CHECKED(8, rng_triangular_f16_from, __VA_ARGS__)
#define rng_triangular_bf16_from(...) RNGI_CHECKED(8, rng_triangular_bf16_from, __VA_ARGS__)

#endif
