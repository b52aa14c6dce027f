/* What a sampler is: one distribution in one precision, as both back ends see it. Sampler `name`
 * is a line of samplers.h and three things in its family's header:
 *
 *     rngi_name_setup                           a type with a `fault` field (see fault.h)
 *     rngi_name_prepare(params, context)        makes one from the parameters after the inputs
 *     rngi_name_value(&setup, variate, inputs...)  one value, from one variate of the base draw */
#ifndef RNG_SRC_DISTRIBUTIONS_SAMPLER_H
#define RNG_SRC_DISTRIBUTIONS_SAMPLER_H

#include "arrays/element.h"
#include "distributions/draws.h"

#define RNGI_MAX_PARAMS 5

/* A parameter of a sampler that takes more than reals. */
typedef union rngi_scalar {
    double real;
    int64_t i;
    uint64_t u;
    const void *pointer;
} rngi_scalar;

/* Which distribution is meant, where two share a sampler. The one with fewer parameters gets zeros
 * for the rest. */
typedef enum rngi_variant {
    RNGI_PLAIN,
    RNGI_INCLUSIVE,
    RNGI_CHI_SQUARED,
    RNGI_POISSON
} rngi_variant;

typedef struct rngi_context {
    rng_type type;     /* of the output */
    uint16_t integers; /* bit p: parameter p is an integer, where parameters are rngi_scalar */
    uint16_t signs;    /* bit p: and it is signed, so that its top bit means a negative number */
    rngi_variant variant;
    bool is_bool; /* the output is, so an invalid element is 1 */
} rngi_context;

/* Sampler `name` is set up by rngi_prepare_<family>, with these arguments. */
#define RNGI_PREPARED_BY(name, param, family, ...)                                               \
    typedef rngi_##family##_setup rngi_##name##_setup;                                           \
    RNG_INLINE rngi_##family##_setup rngi_##name##_prepare(const param *p, rngi_context context) \
    {                                                                                            \
        return rngi_prepare_##family(__VA_ARGS__);                                               \
    }

/* The columns of samplers.h choose among these spellings. */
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

#define RNGI_IS_LIGHT_light true
#define RNGI_IS_LIGHT_heavy false
#define RNGI_IS_LIGHT_custom false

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
