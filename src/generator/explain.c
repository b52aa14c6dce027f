#include "generator/explain.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

rngi_spelling rngi_spell_real(double x)
{
    rngi_spelling s;
    int digits = DBL_DIG;
    do
        snprintf(s.text, sizeof s.text, "%.*g", digits, x);
    while (digits++ < DBL_DECIMAL_DIG && strtod(s.text, NULL) != x);
    return s;
}

rngi_spelling rngi_spell_param(rng_param param)
{
    rngi_spelling s = {"an array"};
    if (param.kind == RNG_PARAM_REAL)
        s = rngi_spell_real(param.value.real);
    else if (param.kind == RNG_PARAM_INT)
        snprintf(s.text, sizeof s.text, "%" PRId64, param.value.i);
    else if (param.kind == RNG_PARAM_UINT)
        snprintf(s.text, sizeof s.text, "%" PRIu64, param.value.u);
    return s;
}

static rngi_spelling spell_table(const rngi_job *job)
{
    rngi_spelling s;
    snprintf(s.text, sizeof s.text, "values up to %" PRIu64,
             job->scalars[RNGI_TABLE_FIRST].u + job->scalars[RNGI_TABLE_LAST].u);
    return s;
}

/* The row-major index, in a parameter's own array, of what is broadcast to the output's `index`. */
static uint64_t own_index(const rngi_view *view, uint64_t index)
{
    uint64_t own = 0, inner = 1;
    for (uint32_t d = view->rank; d-- > 0; index /= view->extent[d]) {
        if (view->stride[d] != 0) {
            own += index % view->extent[d] * inner;
            inner *= view->extent[d];
        }
    }
    return own;
}

/* "mean = 0, stddev = -1"; or for one element, "mean = 0, stddev[7] = -1". */
static void list_params(char *text, size_t size, const rngi_job *job, const rng_param *params,
                        uint64_t element)
{
    const rngi_distribution *distribution = job->distribution;
    size_t used = 0;
    for (uint32_t p = 0; p < rngi_count_params(distribution) && used < size; p++) {
        char subscript[24] = "";
        if (element != RNGI_NO_ELEMENT && job->arrays >> p & 1 && params[p].kind != RNG_PARAM_ARRAY)
            snprintf(subscript, sizeof subscript, "[%" PRIu64 "]",
                     own_index(&job->params[p], element));
        const rngi_spelling value =
            params[p].kind == RNG_PARAM_TABLE ? spell_table(job) : rngi_spell_param(params[p]);
        used += (size_t)snprintf(text + used, size - used, "%s%s%s = %s", p ? ", " : "",
                                 distribution->params[p].name, subscript, value.text);
    }
}

/* Writes what is wrong, and returns the status that it calls for. */
static rng_status describe(char *text, size_t size, const rngi_sampler *sampler,
                           const rngi_job *job, const rng_param *params, uint32_t fault,
                           uint64_t element)
{
    const rngi_distribution *distribution = job->distribution;
    const char *name = distribution->name;
    const char *rounding = sampler->param_type == RNG_F32 ? ", taken as f32" : "";
    char given[240] = "";
    list_params(given, sizeof given, job, params, element);
    for (uint32_t p = sampler->inputs; p < sampler->params; p++) {
        if (fault & RNGI_FAULT_PARAM(p - sampler->inputs)) {
            snprintf(text, size, "%s: %s must %s (%s%s)", name, distribution->params[p].name,
                     distribution->params[p].must, given, rounding);
            return RNG_ERROR_PARAMETER;
        }
    }
    if (fault & RNGI_FAULT_RELATION) {
        snprintf(text, size, "%s: %s (%s%s)", name, distribution->relation, given, rounding);
        return RNG_ERROR_PARAMETER;
    }
    if (!(fault & RNGI_FAULT_TYPE)) {
        snprintf(text, size, "%s: a 32-bit quasi-random engine covers at most 2^32 values (%s)",
                 name, given);
        return RNG_ERROR_UNSUPPORTED;
    }
    snprintf(text, size, "%s does not fit type %s: %s (%s)", name, rng_type_name(job->context.type),
             distribution->misfit, given);
    return RNG_ERROR_TYPE;
}

rng_status rngi_refuse_params(rng_generator *gen, const rngi_job *job, const rng_param *params,
                              uint32_t fault)
{
    return describe(gen->message, sizeof gen->message, &gen->samplers[job->sampler], job, params,
                    fault, RNGI_NO_ELEMENT);
}

/* An array of inputs is not to blame, and the fill may have written over it. */
static rng_param param_of(const rngi_job *job, const rngi_invalid *invalid, uint32_t p)
{
    if (job->distribution->params[p].role == RNGI_INPUT && job->arrays >> p & 1)
        return rng_each(NULL);
    if (!(job->context.integers >> p & 1))
        return rng_real(invalid->params[p].real);
    return job->context.signs >> p & 1 ? rng_int(invalid->params[p].i)
                                       : rng_uint(invalid->params[p].u);
}

void rngi_report_invalid(rng_generator *gen, const rngi_job *job, const rngi_invalid *invalid)
{
    if (gen->findings[RNGI_FOUND_INVALID])
        return;
    gen->findings[RNGI_FOUND_INVALID] = 1;
    rng_param params[RNGI_MAX_PARAMS];
    for (uint32_t p = 0; p < RNGI_MAX_PARAMS; p++)
        params[p] = param_of(job, invalid, p);
    char *text = gen->first_invalid;
    const size_t used = (size_t)snprintf(
        text, RNG_MESSAGE_SIZE, "invalid element at index %" PRIu64 " of out: ", invalid->index);
    describe(text + used, RNG_MESSAGE_SIZE - used, &gen->samplers[job->sampler], job, params,
             invalid->fault, invalid->index);
}
