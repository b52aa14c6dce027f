/* The general fill: check everything, hand a job to the back end, then move the position. */
#include "array.h"
#include "float_mode.h"
#include "params.h"
#include <inttypes.h>

static rng_status choose_sampler(rng_generator *gen, const rngi_distribution *distribution,
                                 rngi_job *job)
{
    const rng_type type = job->out.type;
    job->sampler = distribution->samplers[type];
    if (job->sampler == RNGI_SAMPLER_NONE)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s cannot be written to type %s; it needs %s type",
                         distribution->name, rng_type_name(type),
                         distribution->samplers[RNG_F64] ? "a floating" : "an integer");
    const rngi_sampler *sampler = &gen->isa->samplers[job->sampler];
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
    if (end > rngi_max_position(gen->engine))
        return rngi_fail(gen, RNG_ERROR_POSITION,
                         "%" PRIu64 " values would take the position past the limit of %s, 2^%u "
                         "words a subsequence",
                         job->demand.values, rng_engine_name(gen->engine_id),
                         gen->engine->log2_max_position);
    const rng_status status = gen->backend->fill(gen, job);
    if (status == RNG_OK) {
        rngi_set_word(position, end);
        position->draw = job->move.draw;
        position->used = job->move.used;
    }
    return status;
}

/* Not inlined, so that no arithmetic moves across the change of mode. */
__attribute__((noinline)) static rng_status fill(rng_generator *gen, rng_distribution number,
                                                 const rng_array *out, const rng_param *params,
                                                 size_t param_count)
{
    const rngi_distribution *distribution = rngi_find_distribution(number);
    if (!distribution)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "unknown distribution %d", (int)number);
    rngi_job job;
    rng_status status = rngi_describe_output(gen, out, &job);
    if (status == RNG_OK)
        status = choose_sampler(gen, distribution, &job);
    if (status == RNG_OK)
        status = rngi_describe_params(gen, distribution, out, params, param_count, &job);
    return status == RNG_OK && job.demand.values > 0 ? run(gen, &job) : status;
}

rng_status rng_fill(rng_generator *gen, rng_distribution distribution, const rng_array *out,
                    const rng_param *params, size_t param_count)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    const rngi_float_mode callers = rngi_enter_float_mode();
    const rng_status status = fill(gen, distribution, out, params, param_count);
    rngi_leave_float_mode(&callers);
    return status;
}
