/* Weighted sampling without replacement: a race, sorted by merges that keep only its leaders. */
#include "fill/array.h"
#include "generator/explain.h"
#include "platform/float_mode.h"
#include "reorder/reorder.h"
#include <inttypes.h>

_Static_assert(RNG_SAMPLE_BYTES_PER_WEIGHT == 2 * sizeof(rngi_entrant), "merges use two buffers");

/* Leaves the leaders in pass->from. */
static rng_status race(rng_generator *gen, rngi_pass *pass, rngi_entrant *workspace)
{
    const uint64_t count = pass->heats.entrants;
    rngi_entrant *spare = workspace + count;
    pass->kind = RNGI_PASS_ENTER;
    pass->steps = count;
    pass->times = (double *)spare;
    pass->to = workspace;
    rng_status status = rng_fill_exponential(gen, rng_f64((double *)spare, count), 1.0);
    while (status == RNG_OK) {
        status = gen->backend->pass(gen, pass);
        if (pass->kind == RNGI_PASS_MERGE)
            pass->heats = rngi_merged(pass->heats);
        pass->from = pass->to;
        pass->to = pass->to == workspace ? spare : workspace;
        if (rngi_heat_count(pass->heats) == 1)
            break;
        pass->kind = RNGI_PASS_MERGE;
        pass->steps = rngi_heat_count(pass->heats) * rngi_heat_pitch(pass->heats);
    }
    return status;
}

static rng_status refuse_weight(rng_generator *gen, const rngi_view *weights, uint64_t index)
{
    uint64_t element = 0;
    const rng_status status = rng_copy_to_host(gen, &element, rngi_view_address(weights, index),
                                               rng_type_size(weights->type));
    if (status != RNG_OK)
        return status;
    return rngi_fail(gen, RNG_ERROR_PARAMETER,
                     "sample: weight %" PRIu64 " must be finite and not negative, not %s", index,
                     rngi_spell_real(rngi_load_double(&element, weights->type, 0)).text);
}

static rng_status write_winners(rng_generator *gen, rngi_pass *pass)
{
    const uint64_t wanted = pass->heats.kept;
    rngi_entrant first, last;
    rng_status status = rng_copy_to_host(gen, &first, pass->from, sizeof first);
    if (status == RNG_OK)
        status = rng_copy_to_host(gen, &last, pass->from + wanted - 1, sizeof last);
    if (status != RNG_OK)
        return status;
    if (first.finish == RNGI_FINISH_INVALID)
        return refuse_weight(gen, &pass->in, first.index);
    if (last.finish == RNGI_FINISH_NEVER)
        return rngi_fail(gen, RNG_ERROR_PARAMETER,
                         "sample: too few weights are positive to draw %" PRIu64, wanted);
    pass->kind = RNGI_PASS_WINNERS;
    pass->steps = wanted;
    return gen->backend->pass(gen, pass);
}

/* The host holds the position meanwhile, so that it can undo the draws if the weights are bad. Not
 * inlined, so that no arithmetic moves across the change of mode. */
__attribute__((noinline)) static rng_status draw(rng_generator *gen, rngi_pass *pass,
                                                 rngi_entrant *workspace)
{
    const bool on_device = gen->on_device;
    rng_status status = rng_keep_position_on_device(gen, 0);
    if (status != RNG_OK)
        return status;
    const rng_position before = gen->position;
    status = race(gen, pass, workspace);
    if (status == RNG_OK)
        status = write_winners(gen, pass);
    if (status == RNG_OK)
        status = rng_keep_position_on_device(gen, on_device);
    if (status != RNG_OK) { /* the device's copy has not moved */
        gen->position = before;
        gen->on_device = on_device;
    }
    return status;
}

/* A CPU picks a few leaders from a wide heat with a heap, faster than merges would. */
static uint64_t first_width(const rng_generator *gen, uint64_t count, uint64_t wanted)
{
    const uint64_t sparseness = 256;
    return gen->backend->kind == RNG_BACKEND_CPU && wanted <= count / sparseness
               ? wanted * sparseness
               : 1;
}

static rng_status describe_race(rng_generator *gen, const rng_array *out, const rng_array *weights,
                                rngi_pass *pass)
{
    rngi_job job;
    uint64_t count = 0;
    rng_status status = rngi_check_reorderer(gen);
    if (status == RNG_OK)
        status = rngi_describe_unbatched(gen, out, &job);
    if (status == RNG_OK)
        status = rngi_describe_whole(gen, "weights", weights, &pass->in, &count);
    if (status == RNG_OK)
        status = rngi_check_index_type(gen, out, count);
    if (status != RNG_OK)
        return status;
    if (out->whole || out->shared)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "out must be whole: not a shard, and not shared");
    if (job.count > count)
        return rngi_fail(gen, RNG_ERROR_PARAMETER,
                         "sample: cannot draw %" PRIu64 " of %" PRIu64 " items without replacement",
                         job.count, count);
    pass->out = job.out;
    pass->heats = (rngi_heats){count, first_width(gen, count, job.count), job.count};
    return RNG_OK;
}

rng_status rng_sample_ptr(rng_generator *gen, const rng_array *out, const rng_array *weights,
                          void *memory, size_t bytes)
{
    rngi_pass pass = {.rows = 1};
    rngi_workspace workspace = {memory, bytes, false};
    rng_status status = describe_race(gen, out, weights, &pass);
    if (status != RNG_OK || pass.heats.kept == 0)
        return status;
    status = rngi_open_workspace(gen, &workspace, pass.heats.entrants, RNG_SAMPLE_BYTES_PER_WEIGHT,
                                 &pass);
    if (status != RNG_OK)
        return status;
    const rngi_float_mode callers = rngi_enter_float_mode();
    status = draw(gen, &pass, workspace.data);
    rngi_leave_float_mode(&callers);
    rngi_close_workspace(gen, &workspace);
    return status;
}
