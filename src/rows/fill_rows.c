/* Rows: an ordinary fill puts their draws in the workspace, and the back end makes them from those.
 * So engines, shards and the position work as they do in any fill. */
#include "fill/array.h"
#include "fill/fill.h"
#include "platform/float_mode.h"
#include "reorder/reorder.h"
#include "rows/row_plan.h"

/* Offsets in the workspace, which begins with the draws. */
typedef struct layout {
    size_t parts, copy, end;
} layout;

static rng_status lay_out(rng_generator *gen, rng_row_operation operation, const rngi_row_job *job,
                          layout *at)
{
    const size_t key = sizeof(rng_u64x2);
    const rngi_u128 rows = job->rows;
    const rngi_u128 draws =
        job->depth ? (rows * job->depth * rng_type_size(job->normal_type) + key - 1) / key * key
                   : rows * key;
    const bool has_parts = !job->depth && job->operation != RNG_PERMUTE_ROWS && rows > 0 &&
                           rows <= RNGI_MOST_GPU_PARTS / 2 && job->length > RNGI_LEAST_GPU_PART;
    const rngi_u128 copy = draws + (has_parts ? RNGI_MOST_GPU_PARTS * sizeof *job->parts : 0);
    const rngi_u128 end = operation == RNG_SHUFFLE_ROWS
                              ? copy + rows * job->length * rng_type_size(job->out.starts.type)
                              : copy;
    *at = (layout){(size_t)draws, (size_t)copy, (size_t)end};
    if (end > PTRDIFF_MAX)
        return rngi_fail(gen, RNG_ERROR_MEMORY, "%s: the workspace's size overflows", job->name);
    return RNG_OK;
}

static rng_status open_workspace(rng_generator *gen, const rngi_row_plan *plan, size_t needed,
                                 rngi_workspace *workspace)
{
    const rngi_view bytes = {workspace->data, RNG_U8, 1, {needed}, {1}};
    for (uint32_t i = 0; workspace->data && i < plan->input_count; i++)
        if (rngi_spans_meet(&bytes, &plan->inputs[i]))
            return rngi_fail(gen, RNG_ERROR_ARGUMENT, "the workspace overlaps an array");
    const rngi_pass arrays = {.out = plan->out, .in = plan->out};
    return rngi_open_workspace(gen, workspace, needed, 1, &arrays);
}

/* Their array is out's, with each row's draws in place of the row. */
static rng_status fill_draws(rng_generator *gen, const rngi_row_plan *plan)
{
    const rngi_row_job *job = &plan->job;
    rngi_own_array draws;
    rngi_spell_out(&draws, &plan->rows.array);
    rng_array *array = &draws.array;
    const int last = array->rank++;
    draws.shape[last] = draws.whole[last] = job->depth ? (int64_t)job->depth : 2;
    array->size &= ~RNG_ARRAY_BOOL;
    array->type = job->depth ? job->normal_type : RNG_U64;
    array->data = job->draws;
    array->strides = NULL;
    const rng_param standard[] = {rng_real(0), rng_real(1)};
    return job->depth ? rng_fill(gen, RNG_NORMAL, array, standard, 2) : rngi_fill_words(gen, array);
}

/* Out is copied to `spare`, and permuted back. */
static rng_status shuffle(rng_generator *gen, const rngi_row_job *job, void *spare)
{
    rngi_row_job there = *job, back = *job;
    there.copies = true;
    there.in = job->out;
    there.out = back.in =
        (rngi_operand){{spare, job->out.starts.type, 1, {job->rows}, {(int64_t)job->length}}, 1};
    const rng_status status = gen->backend->rows(gen, &there);
    return status == RNG_OK ? gen->backend->rows(gen, &back) : status;
}

/* Moves the position only if all of it runs. */
static rng_status run(rng_generator *gen, const rngi_row_plan *plan, void *spare)
{
    const rngi_backend *backend = gen->backend;
    const rng_position before = gen->position;
    const uint64_t advance = gen->batch_advance;
    rng_status status = backend->admit_rows(gen, &plan->job);
    if (status == RNG_OK)
        status = fill_draws(gen, plan);
    if (status == RNG_OK)
        status = spare ? shuffle(gen, &plan->job, spare) : backend->rows(gen, &plan->job);
    if (status != RNG_OK) {
        gen->position = before;
        gen->batch_advance = advance;
    }
    return status;
}

/* Not inlined, so that no arithmetic moves across the change of mode. With `needed`, it stops once
 * that is known. */
__attribute__((noinline)) static rng_status
fill_rows(rng_generator *gen, rng_row_operation operation, const rng_array *out,
          const rng_param *params, size_t count, rngi_workspace workspace, size_t *needed)
{
    rngi_row_plan plan;
    layout at;
    rng_status status = rngi_plan_rows(gen, operation, out, params, count, &plan);
    if (status == RNG_OK)
        status = lay_out(gen, operation, &plan.job, &at);
    if (status == RNG_OK && needed)
        *needed = at.end;
    if (status != RNG_OK || needed)
        return status;
    if (plan.job.rows == 0)
        return fill_draws(gen, &plan); /* an empty shard still moves the position */

    status = open_workspace(gen, &plan, at.end, &workspace);
    if (status != RNG_OK)
        return status;
    char *memory = workspace.data;
    plan.job.draws = memory;
    plan.job.marked_bytes = gen->on_device || rngi_is_batched(out) ? at.parts : 0;
    plan.job.parts = at.copy > at.parts ? (rngi_part_totals *)(memory + at.parts) : NULL;
    status = run(gen, &plan, at.end > at.copy ? memory + at.copy : NULL);
    rngi_close_workspace(gen, &workspace);
    return status;
}

rng_status rng_fill_rows(rng_generator *gen, rng_row_operation operation, const rng_array *out,
                         const rng_param *params, size_t param_count, void *workspace, size_t bytes)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    const rngi_workspace given = {workspace, bytes, false};
    const rngi_float_mode callers = rngi_enter_float_mode();
    const rng_status status = fill_rows(gen, operation, out, params, param_count, given, NULL);
    rngi_leave_float_mode(&callers);
    return status;
}

rng_status rng_rows_workspace(rng_generator *gen, rng_row_operation operation, const rng_array *out,
                              const rng_param *params, size_t param_count, size_t *bytes)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!bytes)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "bytes is null");
    const rngi_workspace none = {NULL, 0, false};
    const rngi_float_mode callers = rngi_enter_float_mode();
    const rng_status status = fill_rows(gen, operation, out, params, param_count, none, bytes);
    rngi_leave_float_mode(&callers);
    return status;
}
