/* One thread's share of a fill. A range of elements (ranges.c) gets its variates from a tile of the
 * stream (tiles.c), and variates become elements (values.c); bands.c reorders that for transposed
 * outputs. */
#ifndef RNG_SRC_BACKENDS_CPU_WORKER_H
#define RNG_SRC_BACKENDS_CPU_WORKER_H

#include "backends/cpu/dispatch.h"
#include "generator/explain.h"

/* A chunk is the elements converted or gathered at a time, and every buffer is in proportion to it.
 * The buffers of a small chunk fit the caller's stack. */
enum { RNGI_CHUNK = RNGI_COLUMN, RNGI_SMALL_CHUNK = 32 };

/* Where each buffer begins, in bytes per element of a chunk. */
typedef enum rngi_buffer {
    RNGI_TILE = 0,
    RNGI_PICKED = RNGI_TILE + 32,    /* variates in the order of their elements */
    RNGI_OFFSETS = RNGI_PICKED + 16, /* of rngi_pattern */
    RNGI_UNCONVERTED = RNGI_OFFSETS + 2,
    RNGI_UNSCATTERED = RNGI_UNCONVERTED + 8,
    RNGI_GATHERED = RNGI_UNSCATTERED + 8,
    RNGI_PARAMS = RNGI_GATHERED + 8, /* 8 for each */
    /* Scratch overlays the buffers for parameter arrays, which no loop that uses it reads. Such a
     * loop may get a whole tile: two draws of four words per element of a chunk. */
    RNGI_SCRATCH = RNGI_GATHERED,
    RNGI_BUFFERS_END = RNGI_SCRATCH + 2 * RNGI_SCRATCH_BYTES
} rngi_buffer;

_Static_assert(RNGI_PARAMS + 8 * RNGI_MAX_PARAMS <= RNGI_BUFFERS_END, "the parameters fit");
_Static_assert(RNGI_PICKED *RNGI_CHUNK == 4 * RNGI_MAX_TILE_WORDS, "a full chunk has a full tile");

/* Each shared dimension needs a mark. Neighbouring ones are merged, so at most half are shared. */
enum { RNGI_MARKS = RNG_MAX_RANK / 2 };

/* What a worker needs for full chunks. */
typedef struct rngi_room {
    _Alignas(64) char buffers[RNGI_BUFFERS_END * RNGI_CHUNK];
    _Alignas(64) char array_scratch[RNGI_ARRAY_SCRATCH_BYTES];
    rngi_cursor marks[RNGI_MARKS];
} rngi_room;

/* Where rows are short, the places of neighbouring elements in the stream follow a pattern. It
 * covers `length` elements, made of blocks; it can begin at any block, and never crosses a multiple
 * of `period`. RNGI_OFFSETS holds each element's distance from the first. */
typedef struct rngi_pattern {
    size_t block, length; /* 0 until it is needed */
    uint64_t period;
} rngi_pattern;

typedef struct rngi_worker {
    const rng_generator *gen;
    const rngi_job *job;
    const rng_position *position; /* the generator's, or that of a batch's entry */
    const rngi_sampler *sampler;
    const rngi_sampler_loops *loops;
    size_t chunk;
    char *buffers;
    char *array_scratch;        /* null if there is no room for it */
    rngi_cursor *marks;         /* null if there is no room for them */
    uint64_t tile_place, tiled; /* the tile holds the variates of `tiled` values from that place */
    rngi_pattern pattern;
    bool has_scalars;     /* the scalars have been spread over their chunks */
    rngi_invalid invalid; /* the lowest that it has met */
} rngi_worker;

/* Makes elements [first, first + count), in the output or, if it is not null, in `staging`. */
void rngi_make_range(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count,
                     char *staging);

/* The same for a batch, in the output. It leaves out an entry that is past the engine's limits. */
void rngi_make_entries(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count);

/* Moves the cursor to the draw of the value at `place`, for element `index`. */
void rngi_seek_place(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t index);

/* The variates of `count` values from `place` on, at most a tile's room, for element `index` and
 * those after it. `again` says that later elements will want the last of them too. */
const char *rngi_make_variates(rngi_worker *worker, rngi_cursor *cursor, uint64_t place,
                               size_t count, uint64_t index, bool again);

/* For an output that is its own tile, makes the whole draws among elements [first, first + count),
 * whose values lie together from the cursor on. Returns how many elements that was: none, if they
 * are misaligned. */
uint64_t rngi_make_in_place(const rng_generator *gen, const rngi_job *job, rngi_cursor *cursor,
                            uint64_t first, uint64_t count);

/* Makes elements from their variates, for at most a tile. */
void rngi_make_values(rngi_worker *worker, const char *variates, uint64_t first, size_t count,
                      char *staging);

/* Whether each array among the set-up's parameters repeats one element along rows this long. */
bool rngi_params_repeat(const rngi_job *job, const rngi_sampler *sampler, uint64_t length);

/* The set-up for element `index` of a job whose parameters vary. Returns its fault. */
uint32_t rngi_prepare_element(const rng_generator *gen, const rngi_job *job, uint64_t index,
                              rngi_scalar *params, rngi_setup *setup);

/* Makes share `share` of `shares`. Returns false, having done nothing, if bands would not help. */
bool rngi_make_bands(rngi_worker *worker, rngi_cursor *cursor, uint32_t share, uint32_t shares);

rng_status rngi_cpu_pass(rng_generator *gen, const struct rngi_pass *pass);
rng_status rngi_cpu_admit_rows(rng_generator *gen, const struct rngi_row_job *job);
rng_status rngi_cpu_rows(rng_generator *gen, const struct rngi_row_job *job);

static inline void *rngi_buffer_of(const rngi_worker *worker, rngi_buffer buffer)
{
    return worker->buffers + buffer * worker->chunk;
}

/* Whether the job, if its parameters are scalars, wants the uniforms that its engine can store. */
static inline bool rngi_engine_makes_values(const rng_generator *gen, const rngi_job *job)
{
    return (job->sampler == RNGI_SAMPLER_uniform_f32 ||
            job->sampler == RNGI_SAMPLER_quasi_uniform_f32) &&
           gen->engine->uniforms && job->scalars[0].real == 0 && job->scalars[1].real == 1;
}

/* Whether each element can be made where it lies: from a variate of its size, or by the engine. */
static inline bool rngi_is_its_own_tile(const rng_generator *gen, const rngi_job *job)
{
    const rngi_sampler *sampler = &gen->samplers[job->sampler];
    return (sampler->traits & RNGI_BRANCH_FREE) && !job->arrays && !sampler->inputs &&
           rngi_view_is_flat(&job->out) && rngi_same_bits(sampler->value_type, job->out.type) &&
           (rng_type_size(job->out.type) == rngi_variate_size(sampler) ||
            rngi_engine_makes_values(gen, job));
}

/* How many values a tile holds, from the start of a draw. */
static inline size_t rngi_tile_room(const rngi_worker *worker)
{
    const rngi_draw_shape shape = worker->sampler->shape;
    const size_t words =
        rngi_least(worker->gen->engine->batch_words, RNGI_PICKED / 4 * worker->chunk);
    return words >> shape.log2_words << shape.log2_values;
}

/* A shared dimension outside an unshared one sends the stream back. This gives the fewest elements
 * between such returns, or 0 if there are none. */
static inline uint64_t rngi_return_interval(const rngi_view *stream)
{
    uint64_t inner = 1;
    for (uint32_t d = stream->rank - 1; d > 0; d--) {
        inner *= stream->extent[d];
        if (stream->stride[d - 1] == 0)
            return inner;
    }
    return 0;
}

#endif
