/* What --dist names when its parameters are a list and its results come in rows. */
#ifndef RNG_TOOLS_ROW_SOURCE_H
#define RNG_TOOLS_ROW_SOURCE_H

#include "list.h"
#include <rng/rng.h>
#include <stdbool.h>

typedef struct row_kind {
    const char *name;
    rng_row_operation operation;
    const char *first;  /* the parameter before the list, or null */
    const char *letter; /* that names each number of the list: w0, w1, ... */
} row_kind;

/* Numbered from 0; null for any other number. */
const row_kind *row_kind_at(int index);

typedef struct row_source {
    const row_kind *kind; /* null if the source is of another sort */
    rng_param first;
    rng_array list;  /* on the generator's back end */
    uint64_t length; /* the values that a row gives */
} row_source;

/* Refuses an invalid list. `first` is null if the kind has no such parameter. */
row_source open_rows(rng_generator *gen, const row_kind *kind, const char *first, number_list list);

/* As a shard: makes `count` values, and moves the position past `whole`. Both are whole rows. */
rng_status fill_rows(rng_generator *gen, const row_source *r, rng_type type, void *values,
                     uint64_t count, uint64_t whole);

#endif
