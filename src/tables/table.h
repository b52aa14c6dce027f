/* The inside of a table, and how its contents are worked out. */
#ifndef RNG_SRC_TABLES_TABLE_H
#define RNG_SRC_TABLES_TABLE_H

#include "generator/generator.h"
#include <rng/host/table.h>

struct rng_table {
    const rngi_backend *backend;
    int device;
    rng_distribution distribution;
    rng_alias alias;
    const void *items; /* null, or after the entries in the same allocation */
    rng_type item_type;
    bool only_0_and_1; /* of its indices or u8 items, so that it can fill bools */
};

static inline bool rngi_can_reach(const rng_generator *gen, const rng_table *table)
{
    return table->backend == gen->backend && table->device == gen->home.device;
}

/* Fills n entries from valid weights. Returns false for want of memory. */
bool rngi_build_alias(uint64_t *entries, const double *weights, size_t n);

/* Weights in proportion to the chances of first, first + 1, ... successes. */
typedef struct rngi_success_weights {
    double *weights; /* to be freed; null for want of memory */
    size_t first, count;
} rngi_success_weights;

rngi_success_weights rngi_weigh_successes(const double *p, size_t n);

#endif
