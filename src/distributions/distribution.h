/* What a distribution's file holds: its samplers (see sampler.h), and its entry in the catalogue,
 * RNGI_ENTRY_<name>, which lists the fields of an rngi_distribution after its name and number. */
#ifndef RNG_SRC_DISTRIBUTIONS_DISTRIBUTION_H
#define RNG_SRC_DISTRIBUTIONS_DISTRIBUTION_H

#include "distributions/sampler.h"

typedef enum rngi_param_role {
    RNGI_REAL,
    RNGI_INTEGER,
    RNGI_TABLE,
    RNGI_INPUT /* of an operation; an integer if the output is one */
} rngi_param_role;

typedef struct rngi_param_info {
    const char *name;
    const char *must; /* completes "<name> must ..." for RNGI_FAULT_PARAM */
    rngi_param_role role;
    uint32_t most_for_bools; /* above this, values could exceed 1; 0 if it has no bearing */
} rngi_param_info;

#define RNGI_BE_FINITE "be finite"
#define RNGI_BE_NOT_NEGATIVE "be finite and not negative"
#define RNGI_BE_POSITIVE "be positive and finite"
#define RNGI_BE_PROBABILITY "be a probability, from 0 to 1"
#define RNGI_LOW_THEN_HIGH "low must not exceed high"
#define RNGI_HALF_OPEN_FITS \
    "[low, high) must lie in the type's range, and hold a value of it or round to one"
#define RNGI_EVERY_VALUE_FITS "the type must hold every possible value exactly"

/* The rngi_sampler_id for each type of output; 0 refuses the type. */
typedef uint8_t rngi_samplers_by_type[RNG_PACKED_BIT + 1];

/* clang-format off */
#define RNGI_FOR(type, sampler) [type] = RNGI_SAMPLER_##sampler
#define RNGI_FOR_BITS(bits, sampler) RNGI_FOR(RNG_U##bits, sampler), RNGI_FOR(RNG_I##bits, sampler)
#define RNGI_FOR_NARROW_INTEGERS(sampler) \
    RNGI_FOR_BITS(8, sampler), RNGI_FOR_BITS(16, sampler), RNGI_FOR_BITS(32, sampler)
#define RNGI_FOR_INTEGERS(sampler) RNGI_FOR_NARROW_INTEGERS(sampler), RNGI_FOR_BITS(64, sampler)
#define RNGI_FOR_HALVES(sampler) RNGI_FOR(RNG_F16, sampler), RNGI_FOR(RNG_BF16, sampler)
#define RNGI_FOR_REALS(narrow, f64) \
    RNGI_FOR_HALVES(narrow), RNGI_FOR(RNG_F32, narrow), RNGI_FOR(RNG_F64, f64)
#define RNGI_FOR_NUMBERS(sampler) RNGI_FOR_INTEGERS(sampler), RNGI_FOR_REALS(sampler, sampler)
#define RNGI_BOTH_QUASI(...) .quasi32 = {__VA_ARGS__}, .quasi64 = {__VA_ARGS__}
/* clang-format on */

typedef struct rngi_distribution {
    const char *name;
    rngi_param_info params[RNGI_MAX_PARAMS];
    const char *relation; /* the message for RNGI_FAULT_RELATION */
    const char *misfit;   /* the message for RNGI_FAULT_TYPE */
    rng_distribution number;
    bool takes_outputs; /* the engine's own, where others take uniform words */
    bool fills_bools;   /* gives only 0 and 1, if no parameter is above its most_for_bools */
    rngi_samplers_by_type samplers;
    /* In their place, for quasi-random engines whose outputs have 32 and 64 bits. */
    rngi_samplers_by_type quasi32, quasi64;
} rngi_distribution;

#endif
