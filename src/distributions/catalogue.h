/* What the rest of the library looks up: distributions by number, and samplers by theirs. */
#ifndef RNG_SRC_DISTRIBUTIONS_CATALOGUE_H
#define RNG_SRC_DISTRIBUTIONS_CATALOGUE_H

#include "platform/isa.h"
#include <rng/distributions/list.h>

/* The file of each distribution in the list. */
/* clang-format off */
#define RNGI_FILE_OF(name) RNGI_QUOTED(distributions/name.h)
/* clang-format on */
#include <rngi_each_distribution.h>

/* Every sampler's row; see sampler.h. */
#define RNGI_SAMPLERS_OF(name, constant, X) RNGI_SAMPLERS_##name(X)
#define RNGI_SAMPLERS(X) RNGI_DISTRIBUTIONS(RNGI_SAMPLERS_OF, X)

#define RNGI_SAMPLER_NUMBER(name, ...) RNGI_SAMPLER_##name,
typedef enum rngi_sampler_id {
    RNGI_SAMPLER_NONE,
    RNGI_SAMPLERS(RNGI_SAMPLER_NUMBER) RNGI_SAMPLER_END
} rngi_sampler_id;

#define RNGI_SAMPLER_SETUP(name, ...) rngi_##name##_setup name;
typedef union rngi_setup {
    RNGI_SAMPLERS(RNGI_SAMPLER_SETUP)
} rngi_setup;

/* A sampler's row, for code that chooses one at run time. */
typedef struct rngi_sampler {
    rngi_draw draw;
    rngi_draw_shape shape;
    rng_type param_type, value_type; /* RNG_U64 stands for rngi_scalar */
    uint32_t params, inputs, traits;
    /* Returns the fault, in which bit 0 stands for the first parameter after the inputs. */
    uint32_t (*prepare)(rngi_setup *setup, const rngi_scalar *params, rngi_context context);
} rngi_sampler;

/* By rngi_sampler_id. */
RNGI_DECLARE_COPIES(const rngi_sampler[RNGI_SAMPLER_END], rngi_samplers);

/* Initialises an array of every rngi_distribution, by number. */
#define RNGI_CATALOGUE_ENTRY(name, constant, unused) \
    [constant] = {#name, .number = (constant), RNGI_ENTRY_##name},
#define RNGI_CATALOGUE RNGI_DISTRIBUTIONS(RNGI_CATALOGUE_ENTRY, )

/* Null for an unknown distribution. */
const rngi_distribution *rngi_find_distribution(rng_distribution distribution);

static inline uint32_t rngi_count_params(const rngi_distribution *distribution)
{
    uint32_t count = 0;
    while (count < RNGI_MAX_PARAMS && distribution->params[count].name)
        count++;
    return count;
}

#endif
