/* A sampler is one distribution in one precision, as both back ends see it. Sampler `name` is three
 * things, which RNGI_PREPARED_BY and RNGI_QUANTILE_OF can spell:
 *
 *     rngi_name_setup                              a type with a `fault` field (see fault.h)
 *     rngi_name_prepare(params, context)           makes one from the parameters after the inputs
 *     rngi_name_value(&setup, variate, inputs...)  one value, from one variate of the base draw
 *
 * and a row in its distribution's RNGI_SAMPLERS_<distribution>(X), from which every CPU loop and
 * GPU kernel is made:
 *
 *     X(name, base draw, parameter type, value type, parameters, of which inputs, traits)
 *
 * Parameters are float, double or rngi_scalar. Values are converted to the output's type as
 * element.h says. */
#ifndef RNG_SRC_DISTRIBUTIONS_SAMPLER_H
#define RNG_SRC_DISTRIBUTIONS_SAMPLER_H

#include "arrays/element.h"
#include "distributions/draws.h"
#include <rng/host/fills.h>

#define RNGI_MAX_PARAMS 5

/* A sampler's traits are a sum of these. With none, it is correct everywhere. */
enum {
    /* Its value is straight-line code, and harmless on a faulty set-up. On a CPU its loops must
     * vectorise, and they may write each value over its variate. */
    RNGI_BRANCH_FREE = 1,
    /* Its set-up and value are short, so on a GPU it also gets Philox's aligned kernel, and
     * parameter arrays in the flat one. A sampler that is not light is heavy. */
    RNGI_LIGHT = 2,
    /* For scalar parameters, it has a CPU loop of its own in backends/cpu/loops. */
    RNGI_OWN_LOOP = 4,
    /* It is so fast that every engine needs 16-byte stores for it on a GPU. */
    RNGI_HOT = 8,
    /* Only quasi-random engines use it, so Philox gets no kernel for it. */
    RNGI_QUASI = 16,
    /* For arrays of parameters it has one too, since its set-up or its value branches. */
    RNGI_OWN_ARRAY_LOOP = 64
};

/* A parameter of a sampler that takes more than reals. */
typedef union rngi_scalar {
    double real;
    int64_t i;
    uint64_t u;
    const void *pointer;
} rngi_scalar;

typedef struct rngi_context {
    rng_type type;     /* of the output */
    uint16_t integers; /* bit p: parameter p is an integer, where parameters are rngi_scalar */
    uint16_t signs;    /* bit p: and it is signed, so that its top bit means a negative number */
    /* For a sampler that serves two. The one with fewer parameters gets zeros for the rest. */
    rng_distribution distribution;
    bool is_bool; /* the output is, so an invalid element is 1 */
} rngi_context;

/* Sampler `name` is set up by rngi_prepare_<family>, with these arguments. */
#define RNGI_PREPARED_BY(name, param, family, ...)                                               \
    typedef rngi_##family##_setup rngi_##name##_setup;                                           \
    RNG_INLINE rngi_##family##_setup rngi_##name##_prepare(const param *p, rngi_context context) \
    {                                                                                            \
        return rngi_prepare_##family(__VA_ARGS__);                                               \
    }

/* Sampler `name` is `base` for quasi-random engines, with a variate made from one 64-bit
 * `fraction`. Its value must rise with that, so that evenly spread points stay so. */
#define RNGI_QUANTILE_OF(name, base, real, variate)                                           \
    typedef rngi_##base##_setup rngi_##name##_setup;                                          \
    RNG_INLINE rngi_##base##_setup rngi_##name##_prepare(const real *p, rngi_context context) \
    {                                                                                         \
        return rngi_##base##_prepare(p, context);                                             \
    }                                                                                         \
    RNG_INLINE real rngi_##name##_value(const rngi_##base##_setup *s, uint64_t fraction)      \
    {                                                                                         \
        return rngi_##base##_value(s, variate);                                               \
    }

/* A row's columns choose among these spellings. */
#define RNGI_TYPE_float RNG_F32
#define RNGI_TYPE_double RNG_F64
#define RNGI_TYPE_uint8_t RNG_U8
#define RNGI_TYPE_uint16_t RNG_U16
#define RNGI_TYPE_uint32_t RNG_U32
#define RNGI_TYPE_uint64_t RNG_U64
#define RNGI_TYPE_rngi_scalar RNG_U64

#define RNGI_INVALID_float RNGI_NANF
#define RNGI_INVALID_double RNGI_NAN
#define RNGI_INVALID_uint8_t UINT8_MAX
#define RNGI_INVALID_uint16_t UINT16_MAX
#define RNGI_INVALID_uint32_t UINT32_MAX
#define RNGI_INVALID_uint64_t UINT64_MAX

#define RNGI_VALUE_0(name, setup, variate, inputs) rngi_##name##_value(setup, variate)
#define RNGI_VALUE_1(name, setup, variate, inputs) rngi_##name##_value(setup, variate, (inputs)[0])
#define RNGI_VALUE_2(name, setup, variate, inputs) \
    rngi_##name##_value(setup, variate, (inputs)[0], (inputs)[1])

/* One element's parameters, in whichever type the sampler takes. */
typedef union rngi_params {
    float as_float[RNGI_MAX_PARAMS];
    double as_double[RNGI_MAX_PARAMS];
    rngi_scalar as_rngi_scalar[RNGI_MAX_PARAMS];
} rngi_params;

RNG_INLINE float rngi_scalar_as_float(rngi_scalar scalar)
{
    return rngi_narrow(scalar.real);
}

RNG_INLINE double rngi_scalar_as_double(rngi_scalar scalar)
{
    return scalar.real;
}

RNG_INLINE rngi_scalar rngi_scalar_as_rngi_scalar(rngi_scalar scalar)
{
    return scalar;
}

#endif
