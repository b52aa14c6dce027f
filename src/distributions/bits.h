/* Samplers of the engine's own outputs. */
#ifndef RNG_SRC_DISTRIBUTIONS_BITS_H
#define RNG_SRC_DISTRIBUTIONS_BITS_H

#include "distributions/sampler.h"

typedef struct rngi_no_setup {
    uint32_t fault;
} rngi_no_setup;

#define RNGI_BITS_SAMPLER(name, type)                                                    \
    typedef rngi_no_setup rngi_##name##_setup;                                           \
    RNG_INLINE rngi_no_setup rngi_##name##_prepare(const float *p, rngi_context context) \
    {                                                                                    \
        const rngi_no_setup setup = {0};                                                 \
        return setup;                                                                    \
    }                                                                                    \
    RNG_INLINE type rngi_##name##_value(const rngi_no_setup *s, type variate)            \
    {                                                                                    \
        return variate;                                                                  \
    }

RNGI_BITS_SAMPLER(bits8, uint8_t)
RNGI_BITS_SAMPLER(bits16, uint16_t)
RNGI_BITS_SAMPLER(bits32, uint32_t)
RNGI_BITS_SAMPLER(bits64, uint64_t)

#endif
