/* One thread's share of a fill. Words become items a tile at a time (tiles.c), and items become
 * elements (values.c); bands.c reorders that for transposed outputs. */
#ifndef RNG_SRC_BACKENDS_CPU_WORKER_H
#define RNG_SRC_BACKENDS_CPU_WORKER_H

#include "generator.h"

/* Elements converted or gathered at a time. */
#define RNGI_CHUNK 512

typedef struct rngi_worker {
    const rng_generator *gen;
    const rngi_job *job;
    const rngi_sampler *sampler;
    uint32_t faults;  /* met in parameter arrays */
    bool has_scalars; /* the scalars have been spread over their chunks */
    _Alignas(64) uint32_t tile[RNGI_MAX_TILE_WORDS];
    _Alignas(64) uint64_t params[RNGI_MAX_PARAMS][RNGI_CHUNK];
} rngi_worker;

/* Makes elements [first, first + count), in the output or, if it is not null, in `staging`. */
void rngi_make_range(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count,
                     char *staging);

/* Makes the whole draws among those elements, whose values lie together from `place` on, if the
 * output can be its own tile. Returns how many elements that was. */
uint64_t rngi_make_in_place(const rng_generator *gen, const rngi_job *job, rngi_cursor *cursor,
                            uint64_t place, uint64_t first, uint64_t count);

/* Makes elements from their items, for at most a tile. */
void rngi_make_values(rngi_worker *worker, const char *items, uint64_t first, size_t count,
                      char *staging);

/* Makes share `share` of `shares`. Returns false, having done nothing, if bands would not help. */
bool rngi_make_bands(rngi_worker *worker, const rngi_cursor *cursor, uint32_t share,
                     uint32_t shares);

rng_status rngi_cpu_pass(rng_generator *gen, const struct rngi_pass *pass);

static inline size_t rngi_item_size(const rngi_sampler *sampler)
{
    return (size_t)4 << sampler->shape.log2_words >> sampler->shape.log2_values;
}

#endif
