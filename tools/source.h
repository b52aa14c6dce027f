/* What --dist names: a distribution with its parameters, a permutation, or rows. */
#ifndef RNG_TOOLS_SOURCE_H
#define RNG_TOOLS_SOURCE_H

#include "options.h"
#include "row_source.h"

typedef struct source {
    rng_generator *gen;
    int number; /* an rng_distribution, or one past the last for a permutation; rows follow */
    rng_param *params;
    size_t param_count;
    rng_table *table;
    row_source rows;
    uint64_t total; /* values that the command writes */
    rng_position start;
} source;

typedef struct usage {
    char text[128];
} usage;

/* Numbered from 1; past the last, the name is null. */
const char *source_name(int number);
usage source_usage(int number); /* normal:mean,stddev */

/* Refuses all that can be known to fail, and completes o's type, count and shape. */
source open_source(rng_generator *gen, options *o);
void close_source(source *s);

/* The values that must be drawn together: 1, or a row. */
size_t source_unit(const source *s);

/* The next `count` values, when `done` have been drawn. */
rng_status draw_values(const source *s, rng_type type, void *values, uint64_t done, size_t count);

/* Moves the position past the last value, on engines that can do so without drawing. */
rng_status skip_rest(const source *s, rng_type type, uint64_t done);

#endif
