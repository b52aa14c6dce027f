/* Correct rounding of a square root that is within one ulp, by Tuckerman's test: r is the rounded
 * root of x exactly when below(r) r < x <= r above(r), and an fma gets each sign right.
 * It is apart from the primitives that need it so that a CPU can test it. */
#ifndef RNG_MATH_ROUND_ROOT_H
#define RNG_MATH_ROUND_ROOT_H

#include <rng/math/bits.h>

RNG_INLINE float rngi_fmaf(float a, float b, float c);
RNG_INLINE double rngi_fma(double a, double b, double c);

RNG_INLINE float rngi_round_rootf(float x, float root)
{
    const float below = rngi_from_bitsf(rngi_bitsf(root) - 1);
    const float above = rngi_from_bitsf(rngi_bitsf(root) + 1);
    const float at_most = rngi_fmaf(-below, root, x) <= 0 ? below : root;
    return rngi_fmaf(-above, root, x) > 0 ? above : at_most;
}

RNG_INLINE double rngi_round_root(double x, double root)
{
    const double below = rngi_from_bits(rngi_bits(root) - 1);
    const double above = rngi_from_bits(rngi_bits(root) + 1);
    const double at_most = rngi_fma(-below, root, x) <= 0 ? below : root;
    return rngi_fma(-above, root, x) > 0 ? above : at_most;
}

#endif
