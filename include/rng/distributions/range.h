/* What each output type can hold, for samplers that work in f64 or u64 and convert at the end. */
#ifndef RNG_DISTRIBUTIONS_RANGE_H
#define RNG_DISTRIBUTIONS_RANGE_H

#include <rng/distributions/fault.h>
#include <rng/math/half.h>
#include <rng/math/special.h>

/* What an invalid parameter gives in place of a count. */
#define RNG_INVALID_COUNT 0xffffffffffffffffU

/* The type holds every whole number from 0 to this. */
RNG_INLINE uint64_t rngi_greatest_count(rng_type type)
{
    if (type <= RNG_I64)
        return RNG_INVALID_COUNT >> (64 - 8 * rng_type_size(type) + (type >= RNG_I8));
    /* A real type counts to 2 to the power of its significant bits. */
    return (uint64_t)1 << (type == RNG_F64 ? 53 : type == RNG_F32 ? 24 : type == RNG_F16 ? 11 : 8);
}

/* The greatest finite f64, f32, f16 or bf16. */
RNG_INLINE double rngi_greatest_real(rng_type type)
{
    if (type == RNG_F64)
        return RNGI_GREATEST;
    return type == RNG_F32   ? 3.4028234663852886e+38
           : type == RNG_F16 ? 65504.0
                             : 3.3895313892515355e+38;
}

/* The largest value of a real type that is at most x, and the smallest that is at least x. */
RNG_INLINE double rngi_round_down(rng_type type, double x)
{
    if (type == RNG_F64)
        return x;
    const double limit = rngi_greatest_real(RNG_F32);
    const float nearest = rngi_narrow(rngi_lesser(rngi_greater(x, -limit), limit));
    return rngi_widen(
        rngi_floor_to(type, rngi_widen(nearest) > x ? rngi_belowf(nearest) : nearest));
}

RNG_INLINE double rngi_round_up(rng_type type, double x)
{
    return rngi_sub(0.0, rngi_round_down(type, -x));
}

/* x as a value of the type: rounded to f32 first, as every value is. */
RNG_INLINE double rngi_round_nearest(rng_type type, double x)
{
    return type == RNG_F64 ? x : rngi_widen(rngi_nearest_of(type, rngi_narrow(x)));
}

/* The values of a type that a bounded draw may give, once it is clamped to these and rounded. */
typedef struct rngi_inside {
    double least, greatest;
    int is_point; /* none lies inside, but both bounds round to this one */
} rngi_inside;

/* `last` is the greatest f64 inside: high, or the number below it. */
RNG_INLINE rngi_inside rngi_inside_of(rng_type type, double low, double high, double last)
{
    rngi_inside inside = {rngi_round_up(type, low), rngi_round_down(type, last), false};
    if (inside.least > inside.greatest) {
        const double point = rngi_round_nearest(type, low);
        inside.is_point = rngi_is_finite(point) && point == rngi_round_nearest(type, high);
        if (inside.is_point)
            inside.least = inside.greatest = rngi_add(point, 0.0);
    }
    return inside;
}

/* Positive and finite. These three tests read bits, so that they hold under fast-math too. */
RNG_INLINE int rngi_is_positive(double x)
{
    return rngi_any_bits(x) - 1 < 0x7fefffffffffffffU;
}

/* Finite and not negative. */
RNG_INLINE int rngi_is_size(double x)
{
    return rngi_is_positive(x) | (rngi_bits(x) << 1 == 0);
}

RNG_INLINE int rngi_is_within(double x, double low, double high)
{
    return !rngi_is_nan(x) & (x >= low) & (x <= high);
}

/* An f64 sampler's value as a host fill rounds it. */
#define RNGI_AS_F16(x) rng_round_f16(rngi_narrow(x))
#define RNGI_AS_BF16(x) rng_round_bf16(rngi_narrow(x))

/* X(suffix, what holds the type, its constant, the rounding of an f64 to it) */
#define RNGI_REAL_TYPES(X)                 \
    X(f64, double, RNG_F64, (double))      \
    X(f32, float, RNG_F32, rngi_narrow)    \
    X(f16, uint16_t, RNG_F16, RNGI_AS_F16) \
    X(bf16, uint16_t, RNG_BF16, RNGI_AS_BF16)

#endif
