/* What permutations and weighted sampling share on the host. */
#ifndef RNG_SRC_REORDER_REORDER_H
#define RNG_SRC_REORDER_REORDER_H

#include "generator/generator.h"
#include "generator/pass.h"
#include <rng/rng.h>

/* Refuses a null generator, and an engine whose words are not random. */
rng_status rngi_check_reorderer(rng_generator *gen);

/* A view of all of an input, and its count. */
rng_status rngi_describe_whole(rng_generator *gen, const char *name, const rng_array *array,
                               rngi_view *view, uint64_t *count);

/* Refuses a type that does not hold each of 0 ... count - 1. */
rng_status rngi_check_index_type(rng_generator *gen, const rng_array *out, uint64_t count);

/* Whether the ranges of addresses that two views, not empty, span have any in common. */
bool rngi_spans_meet(const rngi_view *a, const rngi_view *b);

typedef struct rngi_workspace {
    void *data;
    size_t bytes;
    bool allocated;
} rngi_workspace;

/* Checks the caller's workspace against the pass's arrays, or allocates one if there is none. */
rng_status rngi_open_workspace(rng_generator *gen, rngi_workspace *workspace, uint64_t count,
                               size_t size, const rngi_pass *pass);
void rngi_close_workspace(rng_generator *gen, const rngi_workspace *workspace);

#endif
