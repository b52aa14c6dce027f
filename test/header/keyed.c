/* Loops of keyed draws, which header_test.py expects a compiler to vectorise. */
#include <rng/kernel.h>
#include <stddef.h>

#define KEYED(name, type, draw)                                               \
    void keyed_##name(type out[], size_t count, uint64_t seed, uint64_t step) \
    {                                                                         \
        for (size_t particle = 0; particle < count; particle++) {             \
            rng_philox4x32_10 s;                                              \
            rng_init(&s, rng_fold_in(seed, step), particle, 0);               \
            out[particle] = draw;                                             \
        }                                                                     \
    }

RNG_INLINE double from_two_blocks(rng_philox4x32_10 *s)
{
    const float u = rng_uniform_f32(s);
    const rng_f64x2 z = rng_normal2_f64(s);
    return u * z.x + z.y;
}

KEYED(uniform_f32, float, rng_uniform_f32(&s))
KEYED(uniform_f64, double, rng_uniform_in_f64(&s, 1, 3))
KEYED(normal_f32, float, rng_normal_f32(&s))
KEYED(normal_f64, double, rng_normal_f64(&s))
KEYED(lognormal_f32, float, rng_lognormal_f32(&s, 0, 1))
KEYED(lognormal_f64, double, rng_lognormal_f64(&s, 0, 1))
KEYED(exponential_f32, float, rng_exponential_f32(&s, 2))
KEYED(exponential_f64, double, rng_exponential_f64(&s, 2))
KEYED(integers, int32_t, rng_integers_i32(&s, 0, 1000))
KEYED(bernoulli, uint32_t, rng_bernoulli(&s, 0.3))
KEYED(uniform_and_normals, double, from_two_blocks(&s))
