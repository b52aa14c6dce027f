/* The inside of a generator, and the interface of its back end. */
#ifndef RNG_SRC_GENERATOR_GENERATOR_H
#define RNG_SRC_GENERATOR_GENERATOR_H

#ifdef __cplusplus
#include <rng/kernel.h> /* its overloads and templates need C++ linkage */
#include <rng/rng.h>
#include <string.h>
extern "C" {
#endif

#include "engines/cursor.h"
#include "generator/job.h"
#include "platform/gpu/home.h"
#include <rng/host/fills.h>

struct rngi_pass;
struct rngi_row_job;

typedef struct rngi_backend {
    rng_backend kind;
    /* On the GPU that gen->home names; or if its device is -1, on the current one. */
    rng_status (*open)(rng_generator *gen);
    void (*close)(rng_generator *gen);
    rng_status (*alloc)(rng_generator *gen, void **memory, size_t bytes);
    rng_status (*free)(rng_generator *gen, void *memory);
    rng_status (*copy)(rng_generator *gen, void *to, const void *from, size_t bytes);
    rng_status (*synchronize)(rng_generator *gen);
    /* Leaves gen->position alone. An empty shard comes here too. */
    rng_status (*fill)(rng_generator *gen, const rngi_job *job);
    /* The position in device memory; null on a back end that has none. */
    rng_status (*store_position)(rng_generator *gen, const rng_position *position);
    rng_status (*fetch_position)(rng_generator *gen, rng_position *position);
    /* See pass.h. Leaves gen->position alone. */
    rng_status (*pass)(rng_generator *gen, const struct rngi_pass *pass);
    /* See row_job.h. The first checks the job's memory and marks its draws, before their fill. */
    rng_status (*admit_rows)(rng_generator *gen, const struct rngi_row_job *job);
    rng_status (*rows)(rng_generator *gen, const struct rngi_row_job *job);
} rngi_backend;

extern const rngi_backend rngi_cpu_backend;
extern const rngi_backend rngi_gpu_backend;

/* rng_describe_gpu, with its arguments checked. */
rng_status rngi_describe_gpu(char *text, size_t size);

/* A fill with scalar parameters. */
typedef struct rngi_call {
    const struct rngi_distribution *distribution; /* null for none */
    size_t param_count;
    rng_param params[RNGI_MAX_PARAMS];
} rngi_call;

struct rng_generator {
    const rngi_backend *backend;
    rng_engine engine_id;
    rngi_isa isa;
    const rngi_engine *engine; /* this and `samplers` are the copies for that instruction set */
    const rngi_sampler *samplers;

    rng_position position; /* word, draw and used are stale while `on_device` */
    uint64_t offset;       /* as last set: a new seed or subsequence starts there */
    bool on_device;
    uint64_t batch_advance;

    int threads;
    const struct rngi_cpu_loops *loops;
    void *room; /* holds a CPU's rngi_room, from the first fill that needs one */

    rngi_home home; /* its device is -1 on a CPU */
    void *stream;
    struct rngi_gpu *gpu;

    volatile uint32_t *findings; /* by rngi_finding; a GPU writes them while the host runs */
    uint32_t cpu_findings[RNGI_FINDINGS];
    char message[RNG_MESSAGE_SIZE];
    char first_invalid[RNG_MESSAGE_SIZE]; /* a CPU's message for RNGI_FOUND_INVALID */
    rngi_call checked; /* what `job` has been set up for, apart from its output */
    rngi_job job;
    rngi_cursor cursor;
    rngi_cursor mark; /* at or before the cursor, so that going back need not start from the seed */
};

/* Makes a CPU generator in the caller's memory. It has no position until one is set. */
rng_status rngi_open_on_cpu(rng_generator *gen, rng_engine engine, rngi_isa isa);

/* Records why a call failed, and returns the status. */
rng_status rngi_fail(rng_generator *gen, rng_status status, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));

/* The failure of a position past its limit; `what` begins the message. */
rng_status rngi_refuse_limit(rng_generator *gen, const char *what);

/* Moves the cursor to piece `to` of the subsequence. */
void rngi_seek(rng_generator *gen, rngi_u128 to);

/* Pieces in a draw of 2^log2_words words. */
static inline uint32_t rngi_log2_pieces(const rngi_engine *engine, uint32_t log2_words,
                                        bool takes_outputs)
{
    return log2_words + (takes_outputs ? 0 : (uint32_t)engine->log2_pieces_per_word);
}

/* Pieces in the position's unfinished draw, or 0. */
uint32_t rngi_unfinished_pieces(const rngi_engine *engine, const rng_position *position);

static inline rngi_u128 rngi_max_position(const rngi_engine *engine, const rng_position *position)
{
    return (rngi_u128)position->dimensions << engine->log2_max_position;
}

#ifdef __cplusplus
}
#endif

#endif
