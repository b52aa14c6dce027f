/* A weighted choice, from an alias table. The samplers serve poisson_binomial too. */
#ifndef RNG_SRC_DISTRIBUTIONS_CHOICE_H
#define RNG_SRC_DISTRIBUTIONS_CHOICE_H

#include "distributions/distribution.h"
#include <rng/distributions/choice.h>

/* The one parameter of the host API becomes four scalars. */
enum { RNGI_TABLE_ENTRIES, RNGI_TABLE_FIRST, RNGI_TABLE_LAST, RNGI_TABLE_ITEMS };

typedef struct rngi_choice_setup {
    rng_alias alias;
    const void *items; /* of the output's type; null for indices */
    rng_type type;
    uint32_t fault;
} rngi_choice_setup, rngi_real_choice_setup;

RNG_INLINE uint32_t rngi_alias_mask(uint32_t last)
{
    for (uint32_t shift = 1; shift < 32; shift *= 2)
        last |= last >> shift;
    return last;
}

RNG_INLINE rngi_choice_setup rngi_choice_prepare(const rngi_scalar *p, rngi_context context)
{
    const uint64_t first = p[RNGI_TABLE_FIRST].u;
    const uint32_t last = (uint32_t)p[RNGI_TABLE_LAST].u;
    const void *items = p[RNGI_TABLE_ITEMS].pointer;
    const rngi_choice_setup setup = {
        {(const uint64_t *)p[RNGI_TABLE_ENTRIES].pointer, first, last, rngi_alias_mask(last)},
        items,
        context.type,
        rngi_require(items || first + last <= rngi_greatest_count(context.type), RNGI_FAULT_TYPE)};
    return setup;
}

#define rngi_real_choice_prepare rngi_choice_prepare

RNG_INLINE uint64_t rngi_choice_value(const rngi_choice_setup *s, uint64_t words)
{
    const uint64_t index = rng_choice_from(words, s->alias);
    return s->items ? rngi_load_integer(s->items, s->type, (int64_t)index) : index;
}

RNG_INLINE double rngi_real_choice_value(const rngi_choice_setup *s, uint64_t words)
{
    const int64_t index = (int64_t)rng_choice_from(words, s->alias);
    return s->items ? rngi_load_double(s->items, s->type, index) : (double)index;
}

/* clang-format off */
#define RNGI_SAMPLERS_choice(X) \
    X(choice, two_words, rngi_scalar, uint64_t, 4, 0, 0) \
    X(real_choice, two_words, rngi_scalar, double, 4, 0, 0)

#define RNGI_ENTRY_choice \
    .params = {{"table", .role = RNGI_TABLE, .most_for_bools = 1}}, \
    .misfit = "the type must hold every index exactly", \
    .fills_bools = true, \
    .samplers = {RNGI_FOR_INTEGERS(choice), RNGI_FOR_REALS(real_choice, real_choice)}
/* clang-format on */

#endif
