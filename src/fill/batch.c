/* From the caller's batch to a job's entries. */
#include "fill/batch.h"
#include "fill/array.h"
#include <inttypes.h>

static rng_status take(rng_generator *gen, const char *name, rng_param given, uint64_t entries,
                       const rngi_job *job, rngi_by_entry *numbers)
{
    *numbers = (rngi_by_entry){NULL};
    if (given.kind == RNG_PARAM_INT || given.kind == RNG_PARAM_UINT) {
        numbers->scalar = given.value.u;
        return RNG_OK;
    }
    if (given.kind != RNG_PARAM_ARRAY)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s must come from rng_uint, rng_int or rng_each",
                         name);
    const rng_array first_dimension = rng_vector(RNG_U8, gen, entries); /* it is never read */
    rngi_view view;
    const rng_status status =
        rngi_describe_input(gen, name, given.value.array, &first_dimension, job, &view);
    if (status != RNG_OK)
        return status;
    if (!rngi_is_integer(view.type))
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s must be an array of integers, not %s", name,
                         rng_type_name(view.type));
    *numbers = (rngi_by_entry){view.data, view.stride[0], 0, view.type};
    return RNG_OK;
}

/* Arrays can be checked only when the fill runs. */
static rng_status set_limits(rng_generator *gen, rngi_job *job)
{
    const rngi_engine *engine = gen->engine;
    rngi_entries *e = &job->entries;
    job->move = rngi_plan_move(&job->demand, RNGI_DRAW_NONE, 0);
    const rngi_u128 limit = rngi_max_position(engine, &gen->position);
    const rngi_u128 room = (limit - job->move.forward) / engine->pieces_per_output;
    e->max_subsequence = engine->max_subsequence;
    e->max_offset = room < UINT64_MAX ? (uint64_t)room : UINT64_MAX;
    if (job->move.forward > limit || e->offsets.scalar > e->max_offset)
        return rngi_refuse_limit(gen, "the fill would take an entry's position");
    if (e->subsequences.scalar > e->max_subsequence)
        return rngi_fail(gen, RNG_ERROR_POSITION,
                         "the batch's subsequence, %" PRIu64 ", is past the last of %s, %" PRIu64,
                         e->subsequences.scalar, rng_engine_name(gen->engine_id),
                         e->max_subsequence);
    return RNG_OK;
}

rng_status rngi_describe_batch(rng_generator *gen, const rng_array *out, rngi_job *job)
{
    if (!gen->engine->counter_based)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "a batch needs a counter-based engine, Philox or Threefry, not %s",
                         rng_engine_name(gen->engine_id));
    const uint64_t entries = out->shape ? (uint64_t)out->shape[0] : out->count;
    rngi_entries *e = &job->entries;
    rng_status status = take(gen, "the batch's seeds", out->batch->seeds, entries, job, &e->seeds);
    if (status == RNG_OK)
        status = take(gen, "the batch's subsequences", out->batch->subsequences, entries, job,
                      &e->subsequences);
    if (status == RNG_OK)
        status = take(gen, "the batch's offsets", out->batch->offsets, entries, job, &e->offsets);
    e->length = job->count ? job->count / entries : 0;
    return status == RNG_OK ? set_limits(gen, job) : status;
}

uint64_t rng_get_batch_advance(const rng_generator *gen)
{
    return gen ? gen->batch_advance : 0;
}
