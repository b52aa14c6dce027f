/* What --dist names: a distribution with its parameters. */
#ifndef RNG_TOOLS_SOURCE_H
#define RNG_TOOLS_SOURCE_H

#include "options.h"

typedef struct source {
    rng_generator *gen;
    rng_distribution distribution;
    rng_param *params;
    size_t param_count;
} source;

typedef struct usage {
    char text[128];
} usage;

/* Numbered from 1; past the last, the name is null. */
const char *source_name(int number);
usage source_usage(int number); /* normal:mean,stddev */

/* Refuses all that can be known to fail, and gives o->type its default. */
source open_source(rng_generator *gen, options *o);
void close_source(source *s);

rng_status draw_values(const source *s, rng_type type, void *values, size_t count);

/* Moves the position as drawing would, on engines that can. */
void skip_values(const source *s, rng_type type, uint64_t count);

#endif
