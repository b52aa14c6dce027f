/* The two loops that every sampler gets: make_values for scalar parameters, and make_each for
 * arrays. Each is written once, inlined with a sampler's parts, and left to the compiler to
 * vectorise. */
#include "backends/cpu/loops/loops.h"

/* What differs between samplers. All of it is constant once a loop is inlined. */
typedef struct parts {
    rngi_sampler_id id;
    rng_type param_type, value_type;
    int params, inputs, traits;
    uint32_t (*prepare)(void *setup, const rngi_params *p, rngi_context context);
    /* Makes values[i] from variates[i]. */
    void (*value)(const void *setup, const rngi_params *p, const void *variates, void *values,
                  size_t i);
} parts;

/* The addresses of the first `count` arrays, in a copy that no store to the output can change. */
typedef struct held {
    const void *arrays[RNGI_MAX_PARAMS];
    int count;
} held;

RNG_INLINE held hold(const void *const *arrays, int count)
{
    held h = {{NULL}, count};
    RNGI_UNROLL(5)
    for (int k = 0; k < RNGI_MAX_PARAMS; k++)
        h.arrays[k] = k < count ? arrays[k] : NULL;
    return h;
}

RNG_INLINE void load_params(rngi_params *p, rng_type type, const held *h, size_t i)
{
    RNGI_UNROLL(5)
    for (int k = 0; k < RNGI_MAX_PARAMS; k++) {
        if (k >= h->count)
            continue; /* a constant bound lets clang unroll before it inlines */
        if (type == RNG_F32)
            p->as_float[k] = ((const float *)h->arrays[k])[i];
        else if (type == RNG_F64)
            p->as_double[k] = ((const double *)h->arrays[k])[i];
        else
            p->as_rngi_scalar[k] = ((const rngi_scalar *)h->arrays[k])[i];
    }
}

/* If there is a fault, replaces values[i] with NaN, or with `marker` in an integer. */
RNG_INLINE void mark_invalid(void *values, rng_type type, size_t i, uint32_t fault, uint64_t marker)
{
    float *f32 = values;
    double *f64 = values;
    uint32_t *u32 = values;
    uint64_t *u64 = values;
    if (type == RNG_F32)
        f32[i] = fault ? RNGI_NANF : f32[i];
    else if (type == RNG_F64)
        f64[i] = fault ? RNGI_NAN : f64[i];
    else if (type == RNG_U32)
        u32[i] = fault ? (uint32_t)marker : u32[i];
    else if (type == RNG_U64)
        u64[i] = fault ? marker : u64[i];
    else if (fault)
        rngi_store_integer(values, type, (int64_t)i, marker, UINT64_MAX);
}

RNG_INLINE void make_value(const parts *s, const void *setup, const void *variates,
                           const held *inputs, void *values, size_t i)
{
    rngi_params p;
    load_params(&p, s->param_type, inputs, i);
    s->value(setup, &p, variates, values, i);
}

/* Whether each value is its variate, so that a loop in place has nothing to do. */
RNG_INLINE bool changes_nothing(rngi_sampler_id id, const void *setup)
{
    const rngi_normal_f32_setup *narrow = setup;
    const rngi_normal_f64_setup *wide = setup;
    if (id == RNGI_SAMPLER_normal_f32)
        return narrow->mean == 0 && narrow->stddev == 1;
    return id == RNGI_SAMPLER_normal_f64 && wide->mean == 0 && wide->stddev == 1;
}

RNG_INLINE void make_values(const parts *s, const void *setup, const void *variates,
                            const void *const *arrays, void *values, size_t count)
{
    if (changes_nothing(s->id, setup) && values == variates)
        return;
    const held inputs = hold(arrays, s->inputs);
    if (s->traits & RNGI_BRANCH_FREE) {
        RNGI_INDEPENDENT_UNROLLED
        for (size_t i = 0; i < count; i++)
            make_value(s, setup, variates, &inputs, values, i);
    } else {
        for (size_t i = 0; i < count; i++)
            make_value(s, setup, variates, &inputs, values, i);
    }
}

/* Returns the element's fault. */
RNG_INLINE uint32_t make_element(const parts *s, void *setup, rngi_context context,
                                 const void *variates, const held *params, void *values, size_t i)
{
    rngi_params p;
    load_params(&p, s->param_type, params, i);
    const uint32_t fault = s->prepare(setup, &p, context);

    if (s->traits & RNGI_BRANCH_FREE || !fault)
        s->value(setup, &p, variates, values, i);
    mark_invalid(values, s->value_type, i, fault, context.is_bool ? 1 : UINT64_MAX);
    return fault;
}

/* `setup` is room for one of the sampler's set-ups. */
RNG_INLINE uint32_t make_each(const parts *s, void *setup, rngi_context context,
                              const void *variates, const void *const *arrays, void *values,
                              size_t count)
{
    const held params = hold(arrays, s->params);
    uint32_t faults = 0;
    if (s->traits & RNGI_BRANCH_FREE) {
        RNGI_INDEPENDENT_UNROLLED
        for (size_t i = 0; i < count; i++)
            faults |= make_element(s, setup, context, variates, &params, values, i);
    } else {
        for (size_t i = 0; i < count; i++)
            faults |= make_element(s, setup, context, variates, &params, values, i);
    }
    return faults;
}

/* Spells a sampler's parts and its two loops. The first loop takes a copy of the set-up, which no
 * store to the output can change. */
#define LOOPS(name, draw, param, value, params, inputs, traits)                                   \
    RNGI_PART uint32_t name##_prepare(void *setup, const rngi_params *p, rngi_context context)    \
    {                                                                                             \
        rngi_##name##_setup *s = setup;                                                           \
        *s = rngi_##name##_prepare(p->as_##param + (inputs), context);                            \
        return s->fault;                                                                          \
    }                                                                                             \
    RNGI_PART void name##_value(const void *setup, const rngi_params *p, const void *variates,    \
                                void *values, size_t i)                                           \
    {                                                                                             \
        const rngi_##draw##_variate variate = ((const rngi_##draw##_variate *)variates)[i];       \
        ((value *)values)[i] = RNGI_VALUE_##inputs(name, setup, variate, p->as_##param);          \
    }                                                                                             \
    static const parts name##_parts = {                                                           \
        RNGI_SAMPLER_##name, RNGI_TYPE_##param, RNGI_TYPE_##value, params, inputs, traits,        \
        name##_prepare,      name##_value};                                                       \
    static void name##_loop(const rngi_setup *setup, const void *variates,                        \
                            const void *const *arrays, void *values, size_t count, char *scratch) \
    {                                                                                             \
        const rngi_##name##_setup s = setup->name;                                                \
        make_values(&name##_parts, &s, variates, arrays, values, count);                          \
    }                                                                                             \
    static uint32_t name##_each_loop(rngi_context context, const void *variates,                  \
                                     const void *const *arrays, void *values, size_t count)       \
    {                                                                                             \
        rngi_##name##_setup s;                                                                    \
        return make_each(&name##_parts, &s, context, variates, arrays, values, count);            \
    }
RNGI_SAMPLERS(LOOPS)

/* An array loop does more work than make_each, so it needs vectors that have an fma. */
#if defined(RNGI_ISA_generic)
#define ARRAY_LOOP(name, traits) NULL
#else
#define ARRAY_LOOP(name, traits) \
    RNGI_OWN_ARRAY_LOOP &(traits) ? RNGI_HERE(rngi_##name##_array_loop) : NULL
#endif

#define POINT(name, draw, param, value, params, inputs, traits)                          \
    [RNGI_SAMPLER_##                                                                     \
        name] = {RNGI_OWN_LOOP & (traits) ? RNGI_HERE(rngi_##name##_loop) : name##_loop, \
                 name##_each_loop, ARRAY_LOOP(name, traits)},
const rngi_sampler_loops RNGI_HERE(rngi_sampler_loops)[RNGI_SAMPLER_END] = {RNGI_SAMPLERS(POINT)};
