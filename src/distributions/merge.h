/* A merge: y with probability t, else x. */
#ifndef RNG_SRC_DISTRIBUTIONS_MERGE_H
#define RNG_SRC_DISTRIBUTIONS_MERGE_H

#include "distributions/mask.h"

RNG_INLINE rngi_mask_setup rngi_mask_of_scalar(rngi_scalar keep)
{
    return rngi_mask_of_f64(keep.real);
}

/* A merge only chooses, so its precisions differ in spelling alone. */
#define RNGI_MERGE_SAMPLER(name, param, value, field, mask_of)                             \
    typedef rngi_mask_setup rngi_##name##_setup;                                           \
    RNG_INLINE rngi_mask_setup rngi_##name##_prepare(const param *p, rngi_context context) \
    {                                                                                      \
        return mask_of(p[0]);                                                              \
    }                                                                                      \
    RNG_INLINE value rngi_##name##_value(const rngi_mask_setup *s, uint32_t word, param x, \
                                         param y)                                          \
    {                                                                                      \
        return rng_keep_from(word, s->keep) ? y field : x field;                           \
    }

RNGI_MERGE_SAMPLER(merge_f32, float, float, , rngi_mask_of)
RNGI_MERGE_SAMPLER(merge_f64, double, double, , rngi_mask_of_f64)
RNGI_MERGE_SAMPLER(merge_integer, rngi_scalar, uint64_t, .u, rngi_mask_of_scalar)

/* clang-format off */
#define RNGI_SAMPLERS_merge(X) \
    X(merge_f32, word, float, float, 3, 2, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(merge_f64, word, double, double, 3, 2, RNGI_BRANCH_FREE | RNGI_LIGHT) \
    X(merge_integer, word, rngi_scalar, uint64_t, 3, 2, RNGI_BRANCH_FREE | RNGI_LIGHT)

#define RNGI_ENTRY_merge \
    .params = {{"x", .role = RNGI_INPUT, .most_for_bools = 1}, \
               {"y", .role = RNGI_INPUT, .most_for_bools = 1}, {"t", RNGI_BE_PROBABILITY}}, \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_INTEGERS(merge_integer), RNGI_FOR_REALS(merge_f32, merge_f64)}
/* clang-format on */

#endif
