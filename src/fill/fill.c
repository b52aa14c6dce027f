/* The general fill: check everything, hand a job to the back end, then move the position. */
#include "fill/fill.h"
#include "fill/array.h"
#include "fill/batch.h"
#include "fill/bools.h"
#include "fill/params.h"
#include "platform/float_mode.h"

static rng_status choose_quasi_sampler(rng_generator *gen, const rngi_distribution *distribution,
                                       rngi_job *job)
{
    const uint32_t bits = 32 * gen->engine->pieces_per_output;
    const char *engine = rng_engine_name(gen->engine_id);
    job->sampler = (bits == 64 ? distribution->quasi64 : distribution->quasi32)[job->out.type];
    if (job->sampler != RNGI_SAMPLER_NONE)
        return RNG_OK;
    if (distribution->takes_outputs)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "bits of %s need a %u-bit type, not %s: an element is one coordinate",
                         engine, bits, rng_type_name(job->out.type));
    return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                     "%s is quasi-random, and needs a quantile, which %s lacks here in type %s",
                     engine, distribution->name, rng_type_name(job->out.type));
}

static rng_status choose_sampler(rng_generator *gen, const rngi_distribution *distribution,
                                 rngi_job *job)
{
    const rng_type type = job->out.type;
    job->sampler = distribution->samplers[type];
    if (job->sampler == RNGI_SAMPLER_NONE)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s cannot be written to type %s; it needs %s type",
                         distribution->name, rng_type_name(type),
                         distribution->samplers[RNG_F64]   ? "a floating"
                         : distribution->samplers[RNG_F16] ? "a 16-bit floating"
                                                           : "an integer");
    const rng_status status =
        gen->engine->quasi ? choose_quasi_sampler(gen, distribution, job) : RNG_OK;
    if (status != RNG_OK)
        return status;
    const rngi_sampler *sampler = &gen->samplers[job->sampler];
    job->demand.draw = sampler->draw;
    job->demand.takes_outputs = distribution->takes_outputs;
    job->demand.log2_values = sampler->shape.log2_values;
    job->demand.log2_pieces =
        rngi_log2_pieces(gen->engine, sampler->shape.log2_words, distribution->takes_outputs);
    return RNG_OK;
}

static rng_status run(rng_generator *gen, rngi_job *job)
{
    if (gen->on_device)
        return gen->backend->fill(gen, job);
    rng_position *position = &gen->position;
    job->move = rngi_plan_move(&job->demand, position->draw, position->used);
    const rngi_u128 end = rngi_word_of(position) + job->move.forward;
    if (end > rngi_max_position(gen->engine, position))
        return rngi_refuse_limit(gen, "the fill would take the position");
    const rng_status status = gen->backend->fill(gen, job);
    if (status == RNG_OK) {
        rngi_set_word(position, end);
        position->draw = job->move.draw;
        position->used = job->move.used;
    }
    return status;
}

static rng_status run_batch(rng_generator *gen, const rng_array *out, rngi_job *job)
{
    rng_status status = rngi_describe_batch(gen, out, job);
    if (status == RNG_OK && job->count > 0)
        status = gen->backend->fill(gen, job);
    const uint32_t pieces = gen->engine->pieces_per_output;
    if (status == RNG_OK)
        gen->batch_advance = (uint64_t)((job->move.forward + pieces - 1) / pieces);
    return status;
}

static bool repeats_last_call(const rng_generator *gen, const rngi_distribution *distribution,
                              const rng_array *out, const rng_param *params, size_t count)
{
    const rngi_call *last = &gen->checked;
    if (last->distribution != distribution || last->param_count != count ||
        gen->job.context.type != out->type || gen->job.context.is_bool != rngi_is_bool(out) ||
        (count && !params))
        return false;
    for (size_t p = 0; p < count; p++)
        if (last->params[p].kind != params[p].kind || last->params[p].value.u != params[p].value.u)
            return false;
    return true;
}

/* Setting up costs more than a small fill, so a call like the last one skips it. What an array or
 * a table holds may have changed since. */
__attribute__((noinline)) static rng_status set_up(rng_generator *gen,
                                                   const rngi_distribution *distribution,
                                                   const rng_array *out, const rng_param *params,
                                                   size_t count)
{
    rngi_call *last = &gen->checked;
    last->distribution = NULL;
    rng_status status = choose_sampler(gen, distribution, &gen->job);
    if (status == RNG_OK)
        status = rngi_describe_params(gen, distribution, out, params, count, &gen->job);
    for (size_t p = 0; status == RNG_OK && p < count; p++) {
        if (params[p].kind == RNG_PARAM_ARRAY || params[p].kind == RNG_PARAM_TABLE)
            return RNG_OK;
        last->params[p].kind = params[p].kind;
        last->params[p].value.u = params[p].value.u;
    }
    last->param_count = count;
    last->distribution = status == RNG_OK ? distribution : NULL;
    return status;
}

/* Not inlined, so that no arithmetic moves across the change of mode. */
__attribute__((noinline)) static rng_status fill(rng_generator *gen,
                                                 const rngi_distribution *distribution,
                                                 const rng_array *out, const rng_param *params,
                                                 size_t param_count)
{
    rng_status status = rngi_describe_output(gen, out, &gen->job);
    if (status == RNG_OK && !repeats_last_call(gen, distribution, out, params, param_count))
        status = set_up(gen, distribution, out, params, param_count);
    if (status == RNG_OK && gen->job.context.is_bool)
        status = rngi_check_bool_fill(gen, params, &gen->job);
    if (status == RNG_OK && rngi_is_batched(out))
        return run_batch(gen, out, &gen->job);
    return status == RNG_OK && gen->job.demand.values > 0 ? run(gen, &gen->job) : status;
}

rng_status rng_fill(rng_generator *gen, rng_distribution distribution, const rng_array *out,
                    const rng_param *params, size_t param_count)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    const rngi_distribution *entry = rngi_find_distribution(distribution);
    if (!entry)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "unknown distribution %d", (int)distribution);
    const rngi_float_mode callers = rngi_enter_float_mode();
    const rng_status status = fill(gen, entry, out, params, param_count);
    rngi_leave_float_mode(&callers);
    return status;
}

rng_status rngi_fill_words(rng_generator *gen, const rng_array *out)
{
    static const rngi_distribution words = {
        .name = "words", .number = RNG_BITS, .samplers = {RNGI_FOR(RNG_U64, bits64)}};
    return fill(gen, &words, out, NULL, 0);
}
