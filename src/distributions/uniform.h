/* Uniform reals on [low, high). */
#ifndef RNG_SRC_DISTRIBUTIONS_UNIFORM_H
#define RNG_SRC_DISTRIBUTIONS_UNIFORM_H

#include "distributions/distribution.h"
#include <rng/distributions/uniform.h>

RNGI_PREPARED_BY(uniform_half, float, uniform_f32, p[0], p[1], context.type)
RNGI_PREPARED_BY(uniform_f32, float, uniform_f32, p[0], p[1], RNG_F32)
RNGI_PREPARED_BY(uniform_f64, double, uniform_f64, p[0], p[1])

/* rngi_floor_to for a finite x within the range of f16 or bf16, with no branch, so that loops
 * vectorise. Below 2^-14 an f16 is a multiple of 2^-24, and not a number of significant bits. */
RNG_INLINE float rngi_cut_to_half(rng_type type, float x)
{
    const uint32_t bits = rngi_bitsf(x), negative = bits >> 31;
    const int32_t exponent = (int32_t)(bits >> 23 & 0xff) - 127;
    const int32_t f16_lacks = exponent < -14 ? -1 - exponent : 13;
    const int32_t lacks = type == RNG_F16 ? f16_lacks : 16; /* bits of the f32 significand */
    const uint32_t dropped = (1U << (lacks & 31)) - 1;
    const uint32_t cut = (bits + (negative ? dropped : 0)) & ~dropped;
    const uint32_t under_least =
        bits > 0x80000000U ? rngi_bitsf(-RNGI_POW2F(-24)) : bits & 1U << 31;
    return rngi_from_bitsf(lacks > 23 ? under_least : cut);
}

/* A uniform in f16 or bf16 is rounded down, where a pseudo-random one goes to nearest. A point then
 * stays in its half of the range, its quarter, and so on, which is the points' balance. */
typedef struct rngi_quasi_uniform_half_setup {
    rngi_uniform_half_setup uniform;
    rng_type type;
    uint32_t fault;
} rngi_quasi_uniform_half_setup;

RNG_INLINE rngi_quasi_uniform_half_setup rngi_quasi_uniform_half_prepare(const float *p,
                                                                         rngi_context context)
{
    const rngi_uniform_half_setup uniform = rngi_uniform_half_prepare(p, context);
    const rngi_quasi_uniform_half_setup setup = {uniform, context.type, uniform.fault};
    return setup;
}

RNG_INLINE float rngi_quasi_uniform_half_value(const rngi_quasi_uniform_half_setup *s,
                                               uint64_t fraction)
{
    return rngi_cut_to_half(s->type,
                            rngi_uniform_half_value(&s->uniform, (uint32_t)(fraction >> 32)));
}

/* A uniform is the point itself, and not the middle of a 32-bit output's cell. */
RNGI_QUANTILE_OF(quasi_uniform_f32, uniform_f32, float, (uint32_t)(fraction >> 32))
RNGI_QUANTILE_OF(quasi32_uniform_f64, uniform_f64, double, fraction >> 32 << 32)

/* clang-format off */
#define RNGI_SAMPLERS_uniform(X) \
    X(uniform_half, word, float, float, 2, 0, \
      RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_OWN_ARRAY_LOOP) \
    X(uniform_f32, word, float, float, 2, 0, RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT) \
    X(uniform_f64, two_words, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_LIGHT | RNGI_HOT) \
    X(quasi_uniform_half, two_words, float, float, 2, 0, RNGI_BRANCH_FREE | RNGI_QUASI) \
    X(quasi_uniform_f32, two_words, float, float, 2, 0, RNGI_BRANCH_FREE | RNGI_QUASI) \
    X(quasi32_uniform_f64, two_words, double, double, 2, 0, RNGI_BRANCH_FREE | RNGI_QUASI)

#define RNGI_ENTRY_uniform \
    .params = {{"low", RNGI_BE_FINITE}, {"high", RNGI_BE_FINITE}}, \
    .relation = RNGI_LOW_THEN_HIGH, \
    .misfit = RNGI_HALF_OPEN_FITS, \
    .samplers = {RNGI_FOR_HALVES(uniform_half), RNGI_FOR(RNG_F32, uniform_f32), \
                 RNGI_FOR(RNG_F64, uniform_f64)}, \
    .quasi32 = {RNGI_FOR_HALVES(quasi_uniform_half), RNGI_FOR(RNG_F32, quasi_uniform_f32), \
                RNGI_FOR(RNG_F64, quasi32_uniform_f64)}, \
    .quasi64 = {RNGI_FOR_HALVES(quasi_uniform_half), RNGI_FOR(RNG_F32, quasi_uniform_f32), \
                RNGI_FOR(RNG_F64, uniform_f64)}
/* clang-format on */

#endif
