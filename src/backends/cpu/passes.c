/* Passes on the CPU: threads take ranges, and the heavy steps are done in bulk. */
#include "backends/cpu/strided.h"
#include "backends/cpu/threads.h"
#include "backends/cpu/worker.h"
#include "pass.h"

typedef struct task {
    const rngi_isa *isa;
    const rngi_pass *pass;
    rng_permutation_setup order;
    uint32_t shares;
} task;

static void write_indices(const task *t, uint64_t first, uint64_t end)
{
    const rngi_view *out = &t->pass->out;
    uint64_t indices[RNGI_PERMUTE_BATCH], elements[RNGI_PERMUTE_BATCH];
    for (size_t n; first < end; first += n) {
        n = rngi_least(end - first, RNGI_PERMUTE_BATCH);
        for (size_t i = 0; i < n; i++)
            indices[i] = rngi_place_of(t->pass, first + i);
        t->isa->permute(&t->order, indices, n);
        t->isa->store(elements, out->type, indices, RNG_U64, n);
        rngi_scatter(out, first, n, elements);
    }
}

/* Elements from `first` on that stay in one row, and evenly spaced in both arrays. */
static uint64_t stretch_at(const rngi_pass *pass, uint64_t first, uint64_t place, uint64_t column)
{
    if (pass->row_length == 1 || rngi_view_row_stride(&pass->stream) != 1)
        return 1;
    return rngi_least(rngi_least(pass->row_length - column, rngi_view_row_left(&pass->in, place)),
                      rngi_least(rngi_view_row_left(&pass->stream, first),
                                 rngi_view_row_left(&pass->out, first)));
}

static void gather(const task *t, uint64_t first, uint64_t end)
{
    const rngi_pass pass = *t->pass; /* a copy, which no store can change */
    uint64_t rows[RNGI_PERMUTE_BATCH], columns[RNGI_PERMUTE_BATCH], lengths[RNGI_PERMUTE_BATCH];
    while (first < end) {
        size_t n = 0;
        for (uint64_t i = first; i < end && n < RNGI_PERMUTE_BATCH; i += lengths[n++]) {
            const uint64_t place = rngi_place_of(&pass, i);
            rows[n] = pass.row_length == 1 ? place : place / pass.row_length;
            columns[n] = place - rows[n] * pass.row_length;
            lengths[n] = rngi_least(end - i, stretch_at(&pass, i, place, columns[n]));
        }
        t->isa->permute(&t->order, rows, n);
        for (size_t i = 0; i < n; first += lengths[i++]) {
            const uint64_t source = rows[i] * pass.row_length + columns[i];
            if (lengths[i] == 1)
                rngi_copy_element(&pass, first, source);
            else
                rngi_copy_strided(
                    rngi_view_address(&pass.out, first), rngi_view_row_stride(&pass.out),
                    rngi_view_address(&pass.in, source), rngi_view_row_stride(&pass.in), lengths[i],
                    rng_type_size(pass.out.type));
        }
    }
}

static void merge_pair(const rngi_pass *pass, uint64_t pair)
{
    const rngi_runs runs = pass->runs, merged = rngi_merged(runs);
    const uint64_t pitch = rngi_run_pitch(runs);
    uint64_t a = 2 * pair * pitch, b = a + pitch;
    const uint64_t a_end = a + rngi_run_length(runs, 2 * pair);
    const uint64_t b_end = b + rngi_run_length(runs, 2 * pair + 1);
    const rngi_entrant *from = pass->from;
    rngi_entrant *to = pass->to + pair * rngi_run_pitch(merged);
    for (uint64_t left = rngi_run_length(merged, pair); left > 0; left--) {
        const bool later = a == a_end || (b < b_end && from[b].finish < from[a].finish);
        *to++ = from[later ? b : a];
        a += !later;
        b += later;
    }
}

static void run_share(void *context, uint32_t share)
{
    const task *t = context;
    const rngi_pass *pass = t->pass;
    const uint64_t count =
        pass->kind == RNGI_PASS_MERGE ? rngi_run_count(rngi_merged(pass->runs)) : pass->steps;
    const uint64_t first = (uint64_t)((rngi_u128)count * share / t->shares);
    const uint64_t end = (uint64_t)((rngi_u128)count * (share + 1) / t->shares);
    if (pass->kind == RNGI_PASS_INDICES)
        write_indices(t, first, end);
    else if (pass->kind == RNGI_PASS_GATHER)
        gather(t, first, end);
    else if (pass->kind == RNGI_PASS_MERGE)
        for (uint64_t pair = first; pair < end; pair++)
            merge_pair(pass, pair);
    else
        for (uint64_t i = first; i < end; i++)
            rngi_pass_step(pass, &t->order, i);
}

rng_status rngi_cpu_pass(rng_generator *gen, const rngi_pass *pass)
{
    task t = {gen->isa, pass, rng_permutation_prepare(pass->key, pass->rows),
              rngi_count_threads(gen->threads, pass->steps)};
    rngi_run_threads(run_share, &t, t.shares);
    return RNG_OK;
}
