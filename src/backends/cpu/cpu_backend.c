/* The CPU back end: memory, and the split of a fill over threads. */
#include "backends/cpu/stream.h"
#include "backends/cpu/worker.h"
#include "platform/threads.h"
#include <pthread.h>
#include <stdlib.h>

/* Shares begin at multiples of SHARE_UNIT elements: whole cache lines, even of packed bits. */
enum { CACHE_LINE = 64, SHARE_UNIT = 8 * CACHE_LINE };

typedef struct fill {
    rng_generator *gen;
    const rngi_job *job;
    uint32_t shares;
    pthread_t caller;
    pthread_mutex_t lock; /* of `invalid` */
    rngi_invalid invalid;
} fill;

static uint64_t share_begin(uint64_t count, uint32_t share, uint32_t shares)
{
    return share == shares ? count
                           : rngi_share_start(count / SHARE_UNIT, share, shares) * SHARE_UNIT;
}

/* Without an rngi_room, it works in small chunks on the stack. */
RNG_INLINE void make_share(rngi_worker *worker, rngi_room *room, rngi_cursor *cursor,
                           uint32_t share, uint32_t shares)
{
    _Alignas(64) char small[RNGI_BUFFERS_END * RNGI_SMALL_CHUNK];
    const rngi_job *job = worker->job;
    worker->sampler = &worker->gen->samplers[job->sampler];
    worker->loops = &worker->gen->loops->samplers[job->sampler];
    worker->chunk = room ? RNGI_CHUNK : RNGI_SMALL_CHUNK;
    worker->buffers = room ? room->buffers : small;
    worker->array_scratch = room ? room->array_scratch : NULL;
    worker->marks = room && job->stream.rank > 1 ? room->marks : NULL;
    for (size_t m = 0; worker->marks && m < RNGI_MARKS; m++)
        worker->marks[m].at = RNGI_NOWHERE;
    worker->tile_place = worker->tiled = worker->pattern.length = 0;
    worker->has_scalars = false;
    worker->invalid.index = RNGI_NO_ELEMENT;
    worker->position = &worker->gen->position;
    const uint64_t first = share ? share_begin(job->count, share, shares) : 0;
    const uint64_t count = share_begin(job->count, share + 1, shares) - first;
    if (job->entries.length)
        rngi_make_entries(worker, cursor, first, count);
    else if (job->out.rank == 1 || !rngi_make_bands(worker, cursor, share, shares))
        rngi_make_range(worker, cursor, first, count, NULL);
    worker->buffers = NULL;
}

/* Such a fill makes at most its first and last draws outside the output. */
static bool is_plain(const rng_generator *gen, const rngi_job *job)
{
    return rngi_is_its_own_tile(gen, job) && rngi_view_is_flat(&job->stream) &&
           rng_type_size(job->out.type) >= 4;
}

/* The caller's stack may be small, so its room is the generator's. A generator that makes only
 * small or plain fills never has one, and without memory a fill is merely slower. It is aligned
 * here, since aligned_alloc takes as long as a small fill. */
RNG_INLINE rngi_room *callers_room(rng_generator *gen, const rngi_job *job)
{
    const size_t alignment = _Alignof(rngi_room);
    if (!gen->room && job->count > RNGI_SMALL_CHUNK && !is_plain(gen, job))
        gen->room = malloc(sizeof(rngi_room) + alignment);
    return gen->room ? (rngi_room *)((char *)gen->room + -(uintptr_t)gen->room % alignment) : NULL;
}

/* Not inlined, or the caller's stack would have to hold this frame too. */
__attribute__((noinline)) static void make_share_on_new_thread(rngi_worker *worker, uint32_t share,
                                                               uint32_t shares)
{
    rngi_room room;
    rngi_cursor cursor;
    rngi_cursor_copy(worker->gen->engine, &cursor, &worker->gen->mark);
    make_share(worker, &room, &cursor, share, shares);
}

/* The caller takes the last share, and so leaves the generator's cursor at the fill's end. */
static void work_on_share(void *context, uint32_t share)
{
    fill *f = context;
    rngi_worker worker;
    worker.gen = f->gen;
    worker.job = f->job;
    if (pthread_equal(pthread_self(), f->caller))
        make_share(&worker, callers_room(f->gen, f->job), &f->gen->cursor, share, f->shares);
    else
        make_share_on_new_thread(&worker, share, f->shares);
    if (worker.invalid.index == RNGI_NO_ELEMENT)
        return;
    pthread_mutex_lock(&f->lock);
    if (worker.invalid.index < f->invalid.index)
        f->invalid = worker.invalid;
    pthread_mutex_unlock(&f->lock);
}

__attribute__((noinline)) static void fill_on_threads(rng_generator *gen, const rngi_job *job,
                                                      uint32_t shares)
{
    fill f = {gen, job, shares, pthread_self(), PTHREAD_MUTEX_INITIALIZER, {RNGI_NO_ELEMENT}};
    rngi_cursor_copy(gen->engine, &gen->mark, &gen->cursor);
    rngi_run_threads(work_on_share, &f, shares);
    pthread_mutex_destroy(&f.lock);
    if (f.invalid.index != RNGI_NO_ELEMENT)
        rngi_report_invalid(gen, job, &f.invalid);
}

__attribute__((noinline)) static void fill_alone(rng_generator *gen, const rngi_job *job)
{
    rngi_worker worker;
    worker.gen = gen;
    worker.job = job;
    if (!rngi_view_is_flat(&job->stream))
        rngi_cursor_copy(gen->engine, &gen->mark, &gen->cursor);
    make_share(&worker, callers_room(gen, job), &gen->cursor, 0, 1);
    if (worker.invalid.index != RNGI_NO_ELEMENT)
        rngi_report_invalid(gen, job, &worker.invalid);
}

/* The short way, for a plain fill of whole draws. */
static bool make_without_worker(rng_generator *gen, const rngi_job *job, uint64_t place)
{
    return rngi_view_is_flat(&job->stream) &&
           (job->count | place) % (1U << job->demand.log2_values) == 0 &&
           rngi_is_its_own_tile(gen, job) &&
           rngi_make_in_place(gen, job, &gen->cursor, 0, job->count);
}

static void report_limits(rng_generator *gen, const rngi_job *job)
{
    for (uint64_t index = 0; index < job->count / job->entries.length; index++)
        if (!rngi_is_within_limits(&job->entries, rngi_entry_at(&job->entries, index)))
            gen->findings[RNGI_FOUND_LIMIT] = 1;
}

/* The cursor first goes to the fill's start, so that no thread or row starts further back. */
RNG_INLINE void make_job(rng_generator *gen, const rngi_job *job)
{
    const uint64_t place = job->move.skipped + job->origin;
    const rngi_u128 start = rngi_piece_of(&gen->position, job, place);
    if (job->entries.length)
        report_limits(gen, job);
    else if (gen->cursor.at != start)
        rngi_seek(gen, start);
    const uint32_t shares = rngi_count_threads(gen->threads, job->count);
    if (shares > 1)
        fill_on_threads(gen, job, shares);
    else if (job->entries.length || !make_without_worker(gen, job, place))
        fill_alone(gen, job);
}

/* An array that repeats one valid element throughout is as good as a scalar. */
__attribute__((noinline)) static void make_varying_job(rng_generator *gen, const rngi_job *job)
{
    const rngi_sampler *sampler = &gen->samplers[job->sampler];
    rngi_job plain;
    if (rngi_params_repeat(job, sampler, job->count)) {
        plain = *job;
        plain.arrays &= (1U << sampler->inputs) - 1;
        plain.varying = false;
        if (!rngi_prepare_element(gen, job, 0, plain.scalars, &plain.setup))
            job = &plain;
    }
    make_job(gen, job);
}

static rng_status cpu_fill(rng_generator *gen, const rngi_job *job)
{
    if (job->count > 0 && job->varying)
        make_varying_job(gen, job);
    else if (job->count > 0)
        make_job(gen, job);
    return RNG_OK;
}

static rng_status cpu_synchronize(rng_generator *gen)
{
    return RNG_OK;
}

static rng_status cpu_open(rng_generator *gen)
{
    gen->loops = RNGI_COPY_FOR(gen->isa, rngi_loops);
    return RNG_OK;
}

static void cpu_close(rng_generator *gen)
{
    free(gen->room);
}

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
                                       .open = cpu_open,
                                       .close = cpu_close,
                                       .alloc = cpu_alloc,
                                       .free = cpu_free,
                                       .copy = cpu_copy,
                                       .synchronize = cpu_synchronize,
                                       .fill = cpu_fill,
                                       .pass = rngi_cpu_pass,
                                       .admit_rows = rngi_cpu_admit_rows,
                                       .rows = rngi_cpu_rows};
