/* Rows on the CPU: their memory, and their split over threads. */
#include "backends/cpu/rows/row_worker.h"
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"
#include "platform/threads.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct task {
    const rngi_cpu_loops *loops;
    const rngi_row_job *job;
    rngi_row_worker *workers;
    uint32_t shares;
    bool within_rows; /* the threads share each row, since there are too few rows for them */
} task;

RNG_INLINE void move_elements(char *to, int64_t to_step, const char *from, int64_t from_step,
                              const uint64_t *indices, size_t count, int64_t size)
{
    for (size_t i = 0; i < count; i++)
        memcpy(to + (int64_t)i * to_step * size, from + (int64_t)indices[i] * from_step * size,
               (size_t)size);
}

static void copy(const rngi_row_job *job, uint64_t row, uint64_t first, size_t count)
{
    rngi_copy_strided(rngi_address_in(&job->out, row, first), job->out.step,
                      rngi_address_in(&job->in, row, first), job->in.step, count,
                      rng_type_size(job->out.starts.type));
}

/* Elements of out's row from `first` on are those of the input's at `indices`. */
static void gather(const rngi_row_job *job, uint64_t row, uint64_t first, const uint64_t *indices,
                   size_t count)
{
    const size_t size = rng_type_size(job->out.starts.type);
    const char *from = rngi_address_in(&job->in, row, 0);
    char *to = rngi_address_in(&job->out, row, first);
    if (rngi_keeps_order(job, row))
        copy(job, row, first, count);
    else if (size == 8)
        move_elements(to, job->out.step, from, job->in.step, indices, count, 8);
    else if (size == 4)
        move_elements(to, job->out.step, from, job->in.step, indices, count, 4);
    else if (size == 2)
        move_elements(to, job->out.step, from, job->in.step, indices, count, 2);
    else
        move_elements(to, job->out.step, from, job->in.step, indices, count, 1);
}

static void permute_by_swaps(const task *t, rngi_patch mine)
{
    rngi_order orders[RNGI_ORDERS];
    uint64_t indices[RNGI_MOST_SWAPPED];
    for (size_t r = 0; r < mine.rows; r++) {
        if (r % RNGI_ORDERS == 0)
            t->loops->rows->list_orders(t->job, mine.row + r,
                                        rngi_least(RNGI_ORDERS, mine.rows - r), orders);
        for (size_t i = 0; i < mine.columns; i++)
            indices[i] = orders[r % RNGI_ORDERS][mine.column + i];
        gather(t->job, mine.row + r, mine.column, indices, mine.columns);
    }
}

static void permute_row(const task *t, uint64_t row, uint64_t first, uint64_t end)
{
    const rng_permutation_key order =
        rng_permutation_from(rngi_key_of(t->job, row), t->job->length);
    uint64_t indices[RNGI_PERMUTE_BATCH];
    for (size_t n; first < end; first += n) {
        n = rngi_least(end - first, RNGI_PERMUTE_BATCH);
        for (size_t i = 0; i < n; i++)
            indices[i] = first + i;
        t->loops->permute(&order, indices, n);
        gather(t->job, row, first, indices, n);
    }
}

static void work_on_share(void *context, uint32_t share)
{
    const task *t = context;
    const rngi_row_job *job = t->job;
    rngi_row_worker *worker = &t->workers[share];
    const uint64_t shared = t->within_rows ? job->length : job->rows;
    const uint64_t first = rngi_share_start(shared, share, t->shares);
    const uint64_t count = rngi_share_start(shared, share + 1, t->shares) - first;
    const rngi_patch mine = t->within_rows ? (rngi_patch){0, first, job->rows, count}
                                           : (rngi_patch){first, 0, count, job->length};
    const bool permutes = job->operation == RNG_PERMUTE_ROWS;
    const uint64_t end = mine.row + mine.rows;
    if (job->operation == RNG_MULTIVARIATE_NORMAL)
        t->loops->rows->make_normals(worker, mine);
    else if (job->copies)
        for (uint64_t row = mine.row; row < end; row++)
            copy(job, row, mine.column, mine.columns);
    else if (permutes && job->length <= RNGI_MOST_SWAPPED)
        permute_by_swaps(t, mine);
    else if (permutes)
        for (uint64_t row = mine.row; row < end; row++)
            permute_row(t, row, mine.column, mine.column + mine.columns);
    else if (job->length <= RNGI_PATCH)
        t->loops->rows->make_short(worker, mine.row, end);
    else
        for (uint64_t row = mine.row; row < end; row++)
            t->loops->rows->make_long(worker, 1, row);
}

static void report_invalid(rng_generator *gen, const task *t)
{
    uint64_t row = RNGI_NO_ELEMENT;
    for (uint32_t share = 0; share < t->shares; share++)
        row = rngi_least(row, t->workers[share].invalid);
    if (row == RNGI_NO_ELEMENT || gen->findings[RNGI_FOUND_INVALID])
        return;
    gen->findings[RNGI_FOUND_INVALID] = 1;
    snprintf(gen->first_invalid, sizeof gen->first_invalid, "invalid row %" PRIu64 ": %s: %s", row,
             t->job->name, t->job->rule);
}

static uint64_t product_or_most(uint64_t a, uint64_t b)
{
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

static task plan(const rng_generator *gen, const rngi_row_job *job)
{
    const uint64_t work = product_or_most(job->length, job->depth ? job->depth : 1);
    const uint32_t for_all = rngi_count_threads(gen->threads, product_or_most(job->rows, work));
    const uint32_t across = (uint32_t)rngi_least(for_all, job->rows);
    const uint32_t within = across < for_all ? rngi_count_threads(gen->threads, work) : 1;
    return (task){gen->loops, job, NULL, within > across ? within : across, within > across};
}

rng_status rngi_cpu_admit_rows(rng_generator *gen, const rngi_row_job *job)
{
    memset(job->draws, 0xff, job->marked_bytes);
    return RNG_OK;
}

rng_status rngi_cpu_rows(rng_generator *gen, const rngi_row_job *job)
{
    task t = plan(gen, job);
    /* Scores that are drawn cost too much to make again in each sweep of a long row. */
    const uint64_t kept =
        rngi_normalises(job->operation) && job->length > RNGI_PATCH ? job->length : 0;
    const uint64_t kept_bytes =
        product_or_most(kept, sizeof(double) * (t.within_rows ? 1 : t.shares));
    const size_t alignment = _Alignof(rngi_row_worker), bytes = t.shares * sizeof *t.workers;
    char *memory = kept_bytes < PTRDIFF_MAX / 2 ? malloc(alignment + bytes + kept_bytes) : NULL;
    if (!memory)
        return rngi_fail(gen, RNG_ERROR_MEMORY, "%s: cannot allocate the threads' buffers",
                         job->name);
    t.workers = (rngi_row_worker *)(memory + -(uintptr_t)memory % alignment);
    for (uint32_t share = 0; share < t.shares; share++) {
        rngi_row_worker *worker = &t.workers[share];
        double *all_kept = (double *)(t.workers + t.shares);
        worker->job = job;
        worker->kept = kept ? all_kept + (t.within_rows ? 0 : share * kept) : NULL;
        worker->invalid = RNGI_NO_ELEMENT;
    }
    if (t.within_rows && job->operation != RNG_MULTIVARIATE_NORMAL &&
        job->operation != RNG_PERMUTE_ROWS) {
        for (uint64_t row = 0; row < job->rows; row++)
            gen->loops->rows->make_long(t.workers, t.shares, row);
    } else {
        rngi_run_threads(work_on_share, &t, t.shares);
    }
    report_invalid(gen, &t);
    free(memory);
    return RNG_OK;
}
