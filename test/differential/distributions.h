/* The model of each distribution: the header's draw, and what the manual says a fill adds to it.
 * The header is also the judge of which parameters are valid. */
#ifndef RNG_TEST_DIFFERENTIAL_DISTRIBUTIONS_H
#define RNG_TEST_DIFFERENTIAL_DISTRIBUTIONS_H

#include <rng/kernel.h>
#include <rng/rng.h>

enum { MOST_PARAMS = 5 };

/* What one element is made from. */
typedef struct ingredients {
    rng_distribution distribution;
    rng_type type;
    bool quasi, has_wide_outputs;
    rng_u64x2 words;
    unsigned which; /* of the draw's values */
    rng_param params[MOST_PARAMS];
    rng_alias alias;
    const char *items; /* of a table; or null */
} ingredients;

typedef struct element {
    uint64_t bits;
    bool valid;
} element;

typedef struct draw_shape {
    unsigned words, values;
} draw_shape;

enum {
    INTEGER_TYPES = 1,
    HALF_TYPES = 2,
    WIDE_REAL_TYPES = 4,
    PACKED_TYPE = 8,
    REAL_TYPES = HALF_TYPES | WIDE_REAL_TYPES
};

typedef struct distribution_model {
    /* A letter for each parameter: r for a real, p for a real that must not be negative, n for an
     * integer, x for an input, and t for a table. */
    const char *params;
    unsigned types;
    draw_shape narrow, wide; /* for types of up to 32 bits, and of 64 */
    bool has_quantile;
    /* Parameters that are each within their own range. */
    void (*choose)(rng_param *params, rng_type type);
    element (*make)(const ingredients *in);
} distribution_model;

/* Fails for a distribution that has none. */
const distribution_model *model_of(rng_distribution distribution);

/* 0 words if the engine or the distribution refuses the type. */
draw_shape shape_of_draw(rng_distribution distribution, rng_type type, rng_engine engine);

element make_element(const ingredients *in);

#endif
