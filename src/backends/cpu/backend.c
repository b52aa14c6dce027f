/* The CPU back end: memory, and the split of a fill over threads. */
#include "backends/cpu/threads.h"
#include "backends/cpu/worker.h"
#include <stdlib.h>

enum { CACHE_LINE = 64 };

typedef struct fill {
    rng_generator *gen;
    const rngi_job *job;
    uint32_t shares;
    rngi_cursor start;
} fill;

/* Shares begin at multiples of 512 elements: whole cache lines, even of packed bits. */
static uint64_t share_begin(uint64_t count, uint32_t share, uint32_t shares)
{
    return share == shares ? count : rngi_share_start(count / 512, share, shares) * 512;
}

static void make_share(rng_generator *gen, const rngi_job *job, rngi_cursor *cursor, uint32_t share,
                       uint32_t shares)
{
    rngi_worker worker;
    worker.gen = gen;
    worker.job = job;
    worker.sampler = &gen->isa->samplers[job->sampler];
    worker.faults = 0;
    worker.has_scalars = false;
    if (job->out.rank == 1 || !rngi_make_bands(&worker, cursor, share, shares)) {
        const uint64_t first = share ? share_begin(job->count, share, shares) : 0;
        rngi_make_range(&worker, cursor, first, share_begin(job->count, share + 1, shares) - first,
                        NULL);
    }
    if (worker.faults)
        __atomic_store_n(&gen->findings[RNGI_FOUND_INVALID], 1, __ATOMIC_RELAXED);
}

static void run_share(void *context, uint32_t share)
{
    const fill *f = context;
    rngi_cursor cursor;
    rngi_cursor_copy(f->gen->engine, &cursor, &f->start);
    make_share(f->gen, f->job, &cursor, share, f->shares);
    if (share + 1 == f->shares)
        rngi_cursor_copy(f->gen->engine, &f->gen->cursor, &cursor);
}

__attribute__((noinline)) static void fill_on_threads(rng_generator *gen, const rngi_job *job,
                                                      uint32_t shares)
{
    fill f;
    f.gen = gen;
    f.job = job;
    f.shares = shares;
    rngi_cursor_copy(gen->engine, &f.start, &gen->cursor);
    rngi_run_threads(run_share, &f, shares);
}

/* The short way, for a plain fill of whole draws. */
static bool make_without_worker(rng_generator *gen, const rngi_job *job)
{
    return rngi_view_is_flat(&job->stream) && job->count % (1U << job->demand.log2_values) == 0 &&
           rngi_make_in_place(gen, job, &gen->cursor, job->move.skipped + job->origin, 0,
                              job->count);
}

static rng_status cpu_fill(rng_generator *gen, const rngi_job *job)
{
    const uint32_t shares = rngi_count_threads(gen->threads, job->count);
    if (shares > 1)
        fill_on_threads(gen, job, shares);
    else if (!make_without_worker(gen, job))
        make_share(gen, job, &gen->cursor, 0, 1);
    return RNG_OK;
}

static rng_status nothing_to_do(rng_generator *gen)
{
    return RNG_OK;
}

static void cpu_close(rng_generator *gen) {}

static rng_status cpu_alloc(rng_generator *gen, void **memory, size_t bytes)
{
    if (bytes > PTRDIFF_MAX || posix_memalign(memory, CACHE_LINE, bytes) != 0)
        return rngi_fail(gen, RNG_ERROR_MEMORY, "cannot allocate %zu bytes", bytes);
    return RNG_OK;
}

static rng_status cpu_free(rng_generator *gen, void *memory)
{
    free(memory);
    return RNG_OK;
}

static rng_status cpu_copy(rng_generator *gen, void *to, const void *from, size_t bytes)
{
    memmove(to, from, bytes);
    return RNG_OK;
}

const rngi_backend rngi_cpu_backend = {.kind = RNG_BACKEND_CPU,
                                       .open = nothing_to_do,
                                       .close = cpu_close,
                                       .alloc = cpu_alloc,
                                       .free = cpu_free,
                                       .copy = cpu_copy,
                                       .synchronize = nothing_to_do,
                                       .fill = cpu_fill,
                                       .pass = rngi_cpu_pass};
