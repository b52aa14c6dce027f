/* Normal and log-normal, by Box and Muller (1958): two words give two f32 values within 6.76
 * standard deviations, and four give two f64 values within 9.49. */
#ifndef RNG_DISTRIBUTIONS_NORMAL_H
#define RNG_DISTRIBUTIONS_NORMAL_H

#include <rng/distributions/draw.h>
#include <rng/distributions/exponential.h>
#include <rng/math/exp.h>
#include <rng/math/sincospi.h>
#include <rng/math/traps.h>

RNG_INLINE float rngi_normal_radiusf(float log_unit)
{
    return rngi_sqrtf(rngi_mulf(log_unit, -2.0F));
}

RNG_INLINE double rngi_normal_radius(double log_unit)
{
    return rngi_sqrt(rngi_mul(log_unit, -2.0));
}

/* A uniform point on a circle. The angle needs no range reduction: its low bits give a point on one
 * quarter of the circle, and its top two bits reflect that in the origin and in the diagonal. */
RNG_INLINE rng_f32x2 rngi_on_circlef(float size, uint32_t angular)
{
    const float radius = rngi_from_bitsf(rngi_bitsf(size) ^ (angular & 0x80000000U));
    const rng_f32x2 point =
        rngi_sincospif(rngi_fmaf((float)(int32_t)(angular << 2), RNGI_POW2F(-33), RNGI_POW2F(-32)));
    const float a = rngi_mulf(radius, point.x), b = rngi_mulf(radius, point.y);
    const bool swap = (int32_t)(angular << 1) < 0;
    const rng_f32x2 z = {swap ? b : a, swap ? a : b};
    return z;
}

/* An angle in (-1/4, 1/4) from the 51 bits below the top two. They become a significand in (1, 2),
 * whose last bit is set so that the angle is the middle of its cell, and never 0. */
RNG_INLINE double rngi_quarter_angle(uint64_t angular)
{
    const double turn = rngi_from_bits((angular >> 10 & RNGI_SIGNIFICAND) | RNGI_BITS_OF_ONE | 1);
    return rngi_fma(turn, 0.5, -0.75);
}

RNG_INLINE rng_f64x2 rngi_reflect(double size, rng_f64x2 point, uint64_t angular)
{
    const double radius = rngi_from_bits(rngi_bits(size) ^ (angular & 0x8000000000000000U));
    const double a = rngi_mul(radius, point.x), b = rngi_mul(radius, point.y);
    const bool swap = (int64_t)(angular << 1) < 0;
    const rng_f64x2 z = {swap ? b : a, swap ? a : b};
    return z;
}

RNG_INLINE rng_f32x2 rngi_box_mullerf(uint32_t radial, uint32_t angular)
{
    return rngi_on_circlef(rngi_normal_radiusf(rngi_log_unitf(radial)), angular);
}

RNG_INLINE rng_f64x2 rngi_box_muller(uint64_t radial, uint64_t angular)
{
    const double size = rngi_normal_radius(rngi_log_unit(radial));
    return rngi_reflect(size, rngi_sincospi(rngi_quarter_angle(angular)), angular);
}

/* Two independent standard normals. */
RNG_INLINE rng_f32x2 rng_normal2_f32_from(uint64_t words)
{
    return rngi_box_mullerf((uint32_t)words, (uint32_t)(words >> 32));
}

RNG_INLINE rng_f64x2 rng_normal2_f64_from(rng_u64x2 words)
{
    return rngi_box_muller(words.x, words.y);
}

typedef struct rngi_normal_f32_setup {
    float mean, stddev;
    uint32_t fault;
} rngi_normal_f32_setup;

typedef struct rngi_normal_f64_setup {
    double mean, stddev;
    uint32_t fault;
} rngi_normal_f64_setup;

RNG_INLINE rngi_normal_f32_setup rngi_prepare_normal_f32(float mean, float stddev)
{
    const rngi_normal_f32_setup setup = {
        mean, stddev,
        rngi_require(rngi_is_finitef(mean), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_finitef(stddev) & (stddev >= 0), RNGI_FAULT_PARAM(1))};
    return setup;
}

RNG_INLINE rngi_normal_f64_setup rngi_prepare_normal_f64(double mean, double stddev)
{
    const rngi_normal_f64_setup setup = {
        mean, stddev,
        rngi_require(rngi_is_finite(mean), RNGI_FAULT_PARAM(0)) |
            rngi_require(rngi_is_finite(stddev) & (stddev >= 0), RNGI_FAULT_PARAM(1))};
    return setup;
}

RNG_INLINE float rngi_normal_f32_value(const rngi_normal_f32_setup *s, float z)
{
    return rngi_fmaf(z, s->stddev, s->mean);
}

RNG_INLINE double rngi_normal_f64_value(const rngi_normal_f64_setup *s, double z)
{
    return rngi_fma(z, s->stddev, s->mean);
}

RNG_INLINE float rngi_lognormal_f32_value(const rngi_normal_f32_setup *s, float z)
{
    return rng_exp_f32(rngi_normal_f32_value(s, z));
}

RNG_INLINE double rngi_lognormal_f64_value(const rngi_normal_f64_setup *s, double z)
{
    return rng_exp_f64(rngi_normal_f64_value(s, z));
}

/* A standard normal z given a mean and a standard deviation, rounded as a host fill rounds it. */
RNG_INLINE float rng_scale_normal_f32(float z, float mean, float stddev)
{
    const rngi_normal_f32_setup s = rngi_prepare_normal_f32(mean, stddev);
    return s.fault ? RNGI_NANF : rngi_normal_f32_value(&s, z);
}

RNG_INLINE double rng_scale_normal_f64(double z, double mean, double stddev)
{
    const rngi_normal_f64_setup s = rngi_prepare_normal_f64(mean, stddev);
    return s.fault ? RNGI_NAN : rngi_normal_f64_value(&s, z);
}

/* The log-normal of a standard normal z. Where the logarithm could overflow, the value is 0, 1 or
 * infinity, and stays so when mu and sigma are made smaller together. */
RNG_INLINE float rngi_lognormalf(float z, float mu, float sigma)
{
    rngi_normal_f32_setup s = rngi_prepare_normal_f32(mu, sigma);
    if (RNGI_MAY_TRAP) {
        const float factor = sigma > RNGI_POW2F(100) ? 0.0625F : 1.0F;
        s.mean = rngi_mulf(mu, factor);
        s.stddev = rngi_mulf(sigma, factor);
    }
    return s.fault ? RNGI_NANF : rngi_lognormal_f32_value(&s, z);
}

RNG_INLINE double rngi_lognormal(double z, double mu, double sigma)
{
    rngi_normal_f64_setup s = rngi_prepare_normal_f64(mu, sigma);
    if (RNGI_MAY_TRAP) {
        const double factor = sigma > RNGI_POW2(900) ? 0.0625 : 1.0;
        s.mean = rngi_mul(mu, factor);
        s.stddev = rngi_mul(sigma, factor);
    }
    return s.fault ? RNGI_NAN : rngi_lognormal_f64_value(&s, z);
}

/* mu and sigma are those of the logarithm. */
RNG_INLINE rng_f32x2 rng_lognormal2_f32_from(uint64_t words, float mu, float sigma)
{
    const rng_f32x2 z = rng_normal2_f32_from(words);
    const rng_f32x2 values = {rngi_lognormalf(z.x, mu, sigma), rngi_lognormalf(z.y, mu, sigma)};
    return values;
}

RNG_INLINE rng_f64x2 rng_lognormal2_f64_from(rng_u64x2 words, double mu, double sigma)
{
    const rng_f64x2 z = rng_normal2_f64_from(words);
    const rng_f64x2 values = {rngi_lognormal(z.x, mu, sigma), rngi_lognormal(z.y, mu, sigma)};
    return values;
}

/* The first value alone. In an OpenMP target region clang refuses a member of a call's result, and
 * a second log-normal could overflow. */
RNG_INLINE float rngi_first_normalf(uint64_t words)
{
    return rng_normal2_f32_from(words).x;
}

RNG_INLINE double rngi_first_normal(rng_u64x2 words)
{
    return rng_normal2_f64_from(words).x;
}

RNG_INLINE float rngi_first_lognormalf(uint64_t words, float mu, float sigma)
{
    return rngi_lognormalf(rngi_first_normalf(words), mu, sigma);
}

RNG_INLINE double rngi_first_lognormal(rng_u64x2 words, double mu, double sigma)
{
    return rngi_lognormal(rngi_first_normal(words), mu, sigma);
}

/* A single value takes a whole draw and drops its second value. */
#define rng_normal2_f32(s) rng_normal2_f32_from(rng_next64(s))
#define rng_normal2_f64(s) rng_normal2_f64_from(rng_next128(s))
#define rng_normal_f32(s) rngi_first_normalf(rng_next64(s))
#define rng_normal_f64(s) rngi_first_normal(rng_next128(s))
#define rng_normal_f16(s) rng_round_f16(rng_normal_f32(s))
#define rng_normal_bf16(s) rng_round_bf16(rng_normal_f32(s))
#define rng_lognormal2_f32(s, mu, sigma) \
    RNGI_DRAW2(rng_lognormal2_f32_from, rng_next64(s), mu, sigma)
#define rng_lognormal2_f64(s, mu, sigma) \
    RNGI_DRAW2(rng_lognormal2_f64_from, rng_next128(s), mu, sigma)
#define rng_lognormal_f32(s, mu, sigma) RNGI_DRAW2(rngi_first_lognormalf, rng_next64(s), mu, sigma)
#define rng_lognormal_f64(s, mu, sigma) RNGI_DRAW2(rngi_first_lognormal, rng_next128(s), mu, sigma)
#define rng_lognormal_f16(s, mu, sigma) rng_round_f16(rng_lognormal_f32(s, mu, sigma))
#define rng_lognormal_bf16(s, mu, sigma) rng_round_bf16(rng_lognormal_f32(s, mu, sigma))

#define rng_normal2_f32_from(...) RNGI_CHECKED(8, rng_normal2_f32_from, __VA_ARGS__)
#define rng_lognormal2_f32_from(...) RNGI_CHECKED(8, rng_lognormal2_f32_from, __VA_ARGS__)

#endif
