/* Passes on the CPU: threads take ranges, and the costly steps are done in bulk. */
#include "backends/cpu/heats.h"
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"
#include "platform/float_mode.h"
#include "platform/threads.h"

typedef struct task {
    const rngi_cpu_loops *loops;
    const rngi_pass *pass;
    rng_permutation_key order;
    uint32_t shares;
} task;

/* A loop this tight has many cache misses in flight at once. */
RNG_INLINE void pick(char *to, const rngi_view *from, const uint64_t *indices, size_t count,
                     size_t size)
{
    const char *data = from->data;
    const int64_t step = from->stride[0] * (int64_t)size;
    for (size_t i = 0; i < count; i++)
        memcpy(to + i * size, data + (int64_t)indices[i] * step, size);
}

/* Indices, or the elements of a vector. */
static void permute_elements(const task *t, uint64_t first, uint64_t end)
{
    const rngi_pass *pass = t->pass;
    const size_t size = rng_type_size(pass->out.type);
    const bool flat = rngi_view_is_flat(&pass->stream);
    uint64_t indices[RNGI_PERMUTE_BATCH], elements[RNGI_PERMUTE_BATCH];
    for (size_t n; first < end; first += n) {
        n = rngi_least(end - first, RNGI_PERMUTE_BATCH);
        for (size_t i = 0; i < n; i++)
            indices[i] = flat ? pass->origin + first + i : rngi_place_of(pass, first + i);
        t->loops->permute(&t->order, indices, n);
        if (pass->kind == RNGI_PASS_INDICES)
            t->loops->store(elements, pass->out.type, indices, RNG_U64, n);
        else if (size == 8)
            pick((char *)elements, &pass->in, indices, n, 8);
        else if (size == 4)
            pick((char *)elements, &pass->in, indices, n, 4);
        else if (size == 2)
            pick((char *)elements, &pass->in, indices, n, 2);
        else
            pick((char *)elements, &pass->in, indices, n, 1);
        rngi_scatter(&pass->out, first, n, elements);
    }
}

/* Elements from `first` on that stay in one row, and evenly spaced in both arrays. */
static uint64_t stretch_at(const rngi_pass *pass, uint64_t first, uint64_t place, uint64_t column)
{
    if (rngi_view_row_stride(&pass->stream) != 1)
        return 1;
    return rngi_least(rngi_least(pass->row_length - column, rngi_view_row_left(&pass->in, place)),
                      rngi_least(rngi_view_row_left(&pass->stream, first),
                                 rngi_view_row_left(&pass->out, first)));
}

static void permute_rows(const task *t, uint64_t first, uint64_t end)
{
    const rngi_pass *pass = t->pass;
    uint64_t rows[RNGI_PERMUTE_BATCH], columns[RNGI_PERMUTE_BATCH], lengths[RNGI_PERMUTE_BATCH];
    while (first < end) {
        size_t n = 0;
        for (uint64_t i = first; i < end && n < RNGI_PERMUTE_BATCH; i += lengths[n++]) {
            const uint64_t place = rngi_place_of(pass, i);
            rows[n] = place / pass->row_length;
            columns[n] = place - rows[n] * pass->row_length;
            lengths[n] = rngi_least(end - i, stretch_at(pass, i, place, columns[n]));
        }
        t->loops->permute(&t->order, rows, n);
        for (size_t i = 0; i < n; first += lengths[i++]) {
            const uint64_t source = rows[i] * pass->row_length + columns[i];
            rngi_copy_strided(rngi_view_address(&pass->out, first),
                              rngi_view_row_stride(&pass->out),
                              rngi_view_address(&pass->in, source), rngi_view_row_stride(&pass->in),
                              lengths[i], rng_type_size(pass->out.type));
        }
    }
}

static void work_on_share(void *context, uint32_t share)
{
    const task *t = context;
    const rngi_pass *pass = t->pass;
    const uint64_t count = pass->kind == RNGI_PASS_MERGE ? rngi_heat_count(rngi_merged(pass->heats))
                           : pass->kind == RNGI_PASS_ENTER ? rngi_heat_count(pass->heats)
                                                           : pass->steps;
    const uint64_t first = rngi_share_start(count, share, t->shares);
    const uint64_t end = rngi_share_start(count, share + 1, t->shares);
    if (pass->kind == RNGI_PASS_ENTER)
        rngi_enter_heats(pass, first, end);
    else if (pass->kind == RNGI_PASS_MERGE)
        rngi_merge_heats(pass, first, end);
    else if (pass->kind == RNGI_PASS_WINNERS)
        for (uint64_t i = first; i < end; i++)
            rngi_pass_step(pass, &t->order, i);
    else if (pass->row_length == 1)
        permute_elements(t, first, end);
    else
        permute_rows(t, first, end);
}

rng_status rngi_cpu_pass(rng_generator *gen, const rngi_pass *pass)
{
    task t = {gen->loops, pass, rng_permutation_from(pass->key, pass->rows),
              rngi_count_threads(gen->threads, pass->steps)};
    const rngi_float_mode callers = rngi_enter_float_mode(); /* indices may be stored as reals */
    rngi_run_threads(work_on_share, &t, t.shares);
    rngi_leave_float_mode(&callers);
    return RNG_OK;
}
