/* The mask of dropout and of merges, by itself. */
#ifndef RNG_SRC_DISTRIBUTIONS_MASK_H
#define RNG_SRC_DISTRIBUTIONS_MASK_H

#include "distributions/distribution.h"
#include <rng/distributions/dropout.h>

typedef struct rngi_mask_setup {
    float keep;
    uint32_t fault;
} rngi_mask_setup;

RNG_INLINE rngi_mask_setup rngi_mask_of(float keep)
{
    const rngi_mask_setup setup = {keep,
                                   rngi_require(rngi_is_probabilityf(keep), RNGI_FAULT_PARAM(0))};
    return setup;
}

/* A tiny negative rounds to -0, which would pass for 0. */
RNG_INLINE rngi_mask_setup rngi_mask_of_f64(double keep)
{
    rngi_mask_setup setup = rngi_mask_of(rngi_narrow(keep));
    setup.fault |= rngi_require(keep >= 0, RNGI_FAULT_PARAM(0));
    return setup;
}

RNG_INLINE rngi_mask_setup rngi_mask_prepare(const float *p, rngi_context context)
{
    return rngi_mask_of(p[0]);
}

RNG_INLINE uint32_t rngi_mask_value(const rngi_mask_setup *s, uint32_t word)
{
    return rng_keep_from(word, s->keep);
}

/* clang-format off */
#define RNGI_SAMPLERS_mask(X) \
    X(mask, word, float, uint32_t, 1, 0, RNGI_BRANCH_FREE | RNGI_LIGHT)

#define RNGI_ENTRY_mask \
    .params = {{"keep", RNGI_BE_PROBABILITY}}, \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_NUMBERS(mask), RNGI_FOR(RNG_PACKED_BIT, mask)}
/* clang-format on */

#endif
