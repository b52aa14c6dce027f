/* Uniform unit vectors in two and three dimensions, with no rejection. On a sphere the height is
 * uniform (Archimedes), and the rest is a point on that height's circle. */
#ifndef RNG_DISTRIBUTIONS_DIRECTION_H
#define RNG_DISTRIBUTIONS_DIRECTION_H

#include <rng/distributions/attempt.h>
#include <rng/distributions/normal.h>

typedef struct rng_f32x3 {
    float x, y, z;
} rng_f32x3;

typedef struct rng_f64x3 {
    double x, y, z;
} rng_f64x3;

RNG_INLINE rng_f64x2 rngi_on_circle(double radius, uint64_t angular)
{
    return rngi_reflect(radius, rngi_sincospi(rngi_quarter_angle(angular)), angular);
}

RNG_INLINE rng_f32x2 rng_direction2_f32_from(uint32_t word)
{
    return rngi_on_circlef(1.0F, word);
}

RNG_INLINE rng_f64x2 rng_direction2_f64_from(uint64_t words)
{
    return rngi_on_circle(1.0, words);
}

/* The height is the middle of one of 2^24 equal cells of (-1, 1). */
RNG_INLINE rng_f32x3 rng_direction3_f32_from(uint64_t words)
{
    const int32_t odd = (int32_t)((uint32_t)words >> 7 | 1) - 0x1000000;
    const float z = rngi_mulf((float)odd, RNGI_POW2F(-24));
    const rng_f32x2 around =
        rngi_on_circlef(rngi_sqrtf(rngi_fmaf(-z, z, 1.0F)), (uint32_t)(words >> 32));
    const rng_f32x3 point = {around.x, around.y, z};
    return point;
}

RNG_INLINE rng_f64x3 rng_direction3_f64_from(rng_u64x2 words)
{
    const double z = rngi_mul(rngi_centred_cell(words.x), 2.0);
    const rng_f64x2 around = rngi_on_circle(rngi_sqrt(rngi_fma(-z, z, 1.0)), words.y);
    const rng_f64x3 point = {around.x, around.y, z};
    return point;
}

#define rng_direction2_f32(s) rng_direction2_f32_from(rng_next32(s))
#define rng_direction2_f64(s) rng_direction2_f64_from(rng_next64(s))
#define rng_direction3_f32(s) rng_direction3_f32_from(rng_next64(s))
#define rng_direction3_f64(s) rng_direction3_f64_from(rng_next128(s))

#define rng_direction2_f32_from(...) RNGI_CHECKED(4, rng_direction2_f32_from, __VA_ARGS__)
#define rng_direction2_f64_from(...) RNGI_CHECKED(8, rng_direction2_f64_from, __VA_ARGS__)
#define rng_direction3_f32_from(...) RNGI_CHECKED(8, rng_direction3_f32_from, __VA_ARGS__)

#endif
