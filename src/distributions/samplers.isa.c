/* The table of samplers, from the list. A set-up needs no vectors, but without the instruction
 * set's fma it would cost more than a small fill. */
#include "distributions/catalogue.h"

RNG_INLINE rngi_params params_of(rng_type type, const rngi_scalar *scalars, int count)
{
    rngi_params p = {{0}};
    RNGI_UNROLL(5)
    for (int k = 0; k < count; k++) {
        if (type == RNG_F32)
            p.as_float[k] = rngi_scalar_as_float(scalars[k]);
        else
            p.as_rngi_scalar[k] = scalars[k];
    }
    return p;
}

#define PREPARE(name, draw, param, value, params, inputs, traits)                  \
    static uint32_t name##_prepare(rngi_setup *setup, const rngi_scalar *scalars,  \
                                   rngi_context context)                           \
    {                                                                              \
        const rngi_params p =                                                      \
            params_of(RNGI_TYPE_##param, scalars + (inputs), (params) - (inputs)); \
        setup->name = rngi_##name##_prepare(p.as_##param, context);                \
        return setup->name.fault;                                                  \
    }
RNGI_SAMPLERS(PREPARE)

#define SHAPE(name, number, words, values, variate) \
    LOG2_WORDS_##name = (words) / 2, LOG2_VALUES_##name = (values) / 2,
enum { RNGI_DRAWS(SHAPE) };

#define DESCRIBE(name, draw, param, value, params, inputs, traits)    \
    [RNGI_SAMPLER_##name] = {RNGI_DRAW_##draw,                        \
                             {LOG2_WORDS_##draw, LOG2_VALUES_##draw}, \
                             RNGI_TYPE_##param,                       \
                             RNGI_TYPE_##value,                       \
                             params,                                  \
                             inputs,                                  \
                             traits,                                  \
                             name##_prepare},
const rngi_sampler RNGI_HERE(rngi_samplers)[RNGI_SAMPLER_END] = {RNGI_SAMPLERS(DESCRIBE)};
