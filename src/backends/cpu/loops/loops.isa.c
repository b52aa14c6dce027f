/* Every sampler's loops, spelled from the list and left to the compiler to vectorise. */
#include "backends/cpu/loops/loops.h"

/* Element i of the first `count` arrays, as p[]. */
#define GATHER(param, arrays, count)              \
    __attribute__((unused)) param p[(count) + 1]; \
    RNGI_UNROLL(5)                                \
    for (int k = 0; k < (count); k++)             \
    p[k] = ((const param *)(arrays)[k])[i]

/* A local copy, which no store to the output can change. */
#define HOLD(copy, arrays, count)     \
    const void *copy[(count) + 1];    \
    for (int k = 0; k < (count); k++) \
    (copy)[k] = (arrays)[k]

/* gcc does not unroll by itself, and the shortest loops are then half overhead. */
#if defined(__clang__)
#define HINT_light RNGI_INDEPENDENT
#else
#define HINT_light RNGI_INDEPENDENT RNGI_UNROLL(4)
#endif
#define HINT_heavy
#define HINT_custom

#define PREPARE(name, draw, param, value, params, inputs, style)                  \
    static uint32_t name##_prepare(rngi_setup *setup, const rngi_scalar *scalars, \
                                   rngi_context context)                          \
    {                                                                             \
        param p[(params) + 1] = {0};                                              \
        for (int k = (inputs); k < (params); k++)                                 \
            p[k] = rngi_scalar_as_##param(scalars[k]);                            \
        setup->name = rngi_##name##_prepare(p + (inputs), context);               \
        return setup->name.fault;                                                 \
    }
RNGI_SAMPLERS(PREPARE)

/* Whether each value is its variate, so that a loop in place has nothing to do. */
RNG_INLINE bool changes_nothing(rngi_sampler_id sampler, const rngi_setup *setup)
{
    if (sampler == RNGI_SAMPLER_normal_f32)
        return setup->normal_f32.mean == 0 && setup->normal_f32.stddev == 1;
    if (sampler == RNGI_SAMPLER_normal_f64)
        return setup->normal_f64.mean == 0 && setup->normal_f64.stddev == 1;
    return false;
}

#define LOOP_light(name, draw, param, value, inputs, hint)                                      \
    static void RNGI_HERE(rngi_##name##_loop)(const rngi_setup *setup, const void *variates,    \
                                              const void *const *arrays, void *values,          \
                                              size_t count, char *scratch)                      \
    {                                                                                           \
        if (changes_nothing(RNGI_SAMPLER_##name, setup) && values == variates)                  \
            return;                                                                             \
        const rngi_##name##_setup s = setup->name;                                              \
        HOLD(held, arrays, inputs);                                                             \
        hint for (size_t i = 0; i < count; i++)                                                 \
        {                                                                                       \
            GATHER(param, held, inputs);                                                        \
            ((value *)values)[i] =                                                              \
                RNGI_VALUE_##inputs(name, &s, ((const rngi_##draw##_variate *)variates)[i], p); \
        }                                                                                       \
    }
#define LOOP_heavy LOOP_light
#define LOOP_custom(...)
#define LOOP(name, draw, param, value, params, inputs, style) \
    LOOP_##style(name, draw, param, value, inputs, HINT_##style)
RNGI_SAMPLERS(LOOP)

#define EACH_LOOP(name, draw, param, value, params, inputs, style)                            \
    static uint32_t name##_each_loop(rngi_context context, const void *variates,              \
                                     const void *const *arrays, void *values, size_t count)   \
    {                                                                                         \
        const value invalid = context.is_bool ? 1 : RNGI_INVALID_##value;                     \
        uint32_t faults = 0;                                                                  \
        HOLD(held, arrays, params);                                                           \
        HINT_##style for (size_t i = 0; i < count; i++)                                       \
        {                                                                                     \
            GATHER(param, held, params);                                                      \
            const rngi_##name##_setup s = rngi_##name##_prepare(p + (inputs), context);       \
            value drawn = 0;                                                                  \
            if (RNGI_IS_LIGHT_##style || !s.fault)                                            \
                drawn = RNGI_VALUE_##inputs(name, &s,                                         \
                                            ((const rngi_##draw##_variate *)variates)[i], p); \
            ((value *)values)[i] = s.fault ? invalid : drawn;                                 \
            faults |= s.fault;                                                                \
        }                                                                                     \
        return faults;                                                                        \
    }
RNGI_SAMPLERS(EACH_LOOP)

#define SHAPE(name, number, words, values, variate) \
    LOG2_WORDS_##name = (words) / 2, LOG2_VALUES_##name = (values) / 2,
enum { RNGI_DRAWS(SHAPE) };

#define DESCRIBE(name, draw, param, value, params, inputs, style)     \
    [RNGI_SAMPLER_##name] = {RNGI_DRAW_##draw,                        \
                             {LOG2_WORDS_##draw, LOG2_VALUES_##draw}, \
                             RNGI_TYPE_##param,                       \
                             RNGI_TYPE_##value,                       \
                             params,                                  \
                             inputs,                                  \
                             RNGI_IS_LIGHT_##style,                   \
                             name##_prepare,                          \
                             RNGI_HERE(rngi_##name##_loop),           \
                             name##_each_loop},
const rngi_sampler RNGI_HERE(rngi_samplers)[RNGI_SAMPLER_END] = {RNGI_SAMPLERS(DESCRIBE)};
