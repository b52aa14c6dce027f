/* The command line. */
#ifndef RNG_TOOLS_OPTIONS_H
#define RNG_TOOLS_OPTIONS_H

#include <rng/rng.h>

typedef enum action { GENERATE, SHOW_HELP, SHOW_LIST, SHOW_VERSION } action;
typedef enum format { TEXT = 1, RAW, NPY } format;

typedef struct options {
    action action;
    rng_engine engine; /* 0 if not given, as are the type and the dimensions */
    rng_type type;
    uint32_t dimensions;
    rng_backend backend;
    int threads;
    uint64_t seed, subsequence, offset;
    bool has_seed4;
    uint32_t seed4[4];
    char *distribution; /* null for bits */
    format format;
    bool endless; /* then there is no count or shape */
    uint64_t count;
    int rank; /* 0 until a shape is known */
    uint64_t shape[RNG_MAX_RANK];
    const char *load, *save;
} options;

options read_options(int argc, char **argv);

/* Completes the count and shape, for values that come `length` at a time: as the dimensions of a
 * point, or the elements of a row. Only a point may be cut short. */
void settle_shape(options *o, uint64_t length, bool in_rows);

#endif
