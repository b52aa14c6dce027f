/* Bits: the engine's own outputs. */
#ifndef RNG_SRC_DISTRIBUTIONS_BITS_H
#define RNG_SRC_DISTRIBUTIONS_BITS_H

#include "distributions/distribution.h"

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

/* clang-format off */
#define RNGI_SAMPLERS_bits(X) \
    X(bits8, bytes, float, uint8_t, 0, 0, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(bits16, halves, float, uint16_t, 0, 0, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(bits32, word, float, uint32_t, 0, 0, RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT) \
    X(bits64, two_words, float, uint64_t, 0, 0, RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT)

#define RNGI_ENTRY_bits \
    .takes_outputs = true, \
    .samplers = {RNGI_FOR_BITS(8, bits8), RNGI_FOR_BITS(16, bits16), RNGI_FOR_BITS(32, bits32), \
                 RNGI_FOR_BITS(64, bits64)}, \
    .quasi32 = {RNGI_FOR_BITS(32, bits32)}, \
    .quasi64 = {RNGI_FOR_BITS(64, bits64)}
/* clang-format on */

#endif
