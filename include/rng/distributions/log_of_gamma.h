/* The logarithm of the gamma of scale 1 that the same four words give. It stays finite where a
 * small shape makes that gamma underflow. A shape of 0 gives -infinity. */
#ifndef RNG_DISTRIBUTIONS_LOG_OF_GAMMA_H
#define RNG_DISTRIBUTIONS_LOG_OF_GAMMA_H

#include <rng/distributions/gamma.h>

typedef struct rngi_log_of_gamma_setup {
    rngi_cube cube;
    double shape;
    uint32_t fault;
} rngi_log_of_gamma_setup;

RNG_INLINE rngi_log_of_gamma_setup rngi_prepare_log_of_gamma(double shape)
{
    const rngi_log_of_gamma_setup setup = {rngi_cube_for(shape), rngi_size(shape),
                                           rngi_require(rngi_is_size(shape), RNGI_FAULT_PARAM(0))};
    return setup;
}

/* For a shape below 1, from the logarithms of the raised gamma and of u. */
RNG_INLINE double rngi_log_of_lowered(const rngi_log_of_gamma_setup *s, double log_x, double log_u)
{
    return rngi_add(log_x, rngi_div(log_u, s->shape));
}

RNG_INLINE double rngi_log_of_gamma_value(const rngi_log_of_gamma_setup *s, rng_u64x2 words)
{
    const double log_x = rngi_log_scaled(rngi_cube_draw(&s->cube, words), 0);
    if (s->shape >= 1)
        return log_x;
    return rngi_log_of_lowered(s, log_x,
                               rngi_log_unit(rngi_private_words(words, 0, RNGI_SMALL_SHAPE).x));
}

RNG_INLINE double rng_log_of_gamma_f64_from(rng_u64x2 words, double shape)
{
    const rngi_log_of_gamma_setup s = rngi_prepare_log_of_gamma(shape);
    return s.fault ? RNGI_NAN : rngi_log_of_gamma_value(&s, words);
}

#define rng_log_of_gamma_f64(s, shape) RNGI_DRAW1(rng_log_of_gamma_f64_from, rng_next128(s), shape)
#define rng_log_of_gamma_f32(s, shape) rngi_narrow(rng_log_of_gamma_f64(s, shape))
#define rng_log_of_gamma_f16(s, shape) RNGI_AS_F16(rng_log_of_gamma_f64(s, shape))
#define rng_log_of_gamma_bf16(s, shape) RNGI_AS_BF16(rng_log_of_gamma_f64(s, shape))

#endif
