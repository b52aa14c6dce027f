/* The mask of dropout and of merges: one word per element, whatever its type. */
#ifndef RNG_DISTRIBUTIONS_DROPOUT_H
#define RNG_DISTRIBUTIONS_DROPOUT_H

#include <rng/distributions/draw.h>
#include <rng/distributions/uniform.h>

RNG_INLINE bool rngi_is_probabilityf(float p)
{
    return !rngi_is_nanf(p) & (p >= 0) & (p <= 1);
}

/* True with probability `keep`, rounded up to a multiple of 2^-24: never for 0, always for 1.
 * Bernoulli resolves 2^-64, for twice the words. */
RNG_INLINE bool rng_keep_from(uint32_t word, float keep)
{
    return rng_uniform_f32_from(word) < keep;
}

#define rng_keep(s, keep) RNGI_DRAW1(rng_keep_from, rng_next32(s), keep)

#define rng_keep_from(...) RNGI_CHECKED(4, rng_keep_from, __VA_ARGS__)

#endif
