#include "fill/params.h"
#include "fill/array.h"
#include "generator/explain.h"
#include "tables/table.h"
#include <float.h>
#include <string.h>

/* One parameter on its way into a job. */
typedef struct slot {
    const rngi_distribution *distribution;
    const rngi_param_info *info;
    uint32_t index;
    bool integer;
} slot;

static rng_status take_array(rng_generator *gen, const slot *s, const rng_array *array,
                             const rng_array *out, rngi_job *job)
{
    const char *name = s->info->name;
    const rng_status status =
        rngi_describe_input(gen, name, array, out, job, &job->params[s->index]);
    if (status != RNG_OK)
        return status;
    if (s->integer &&
        (s->info->role == RNGI_INPUT ? array->type != out->type : !rngi_is_integer(array->type)))
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: %s must be an array of %s, not %s",
                         s->distribution->name, name,
                         s->info->role == RNGI_INPUT ? rng_type_name(out->type) : "integers",
                         rng_type_name(array->type));
    job->arrays |= 1U << s->index;
    job->varying |= s->info->role != RNGI_INPUT;
    job->context.signs |= (uint16_t)((unsigned)rngi_is_signed(array->type) << s->index);
    return RNG_OK;
}

static rng_status take_integer(rng_generator *gen, const slot *s, rng_param param, rngi_job *job)
{
    if (param.kind == RNG_PARAM_REAL) {
        const double x = param.value.real;
        const bool in_range = x >= -0x1p63 && x < 0x1p64;
        if (in_range)
            param = x < 0 ? rng_int((int64_t)x) : rng_uint((uint64_t)x);
        if (!in_range || rngi_integer_to_real(param.value.u, x < 0) != x)
            return rngi_fail(gen, RNG_ERROR_PARAMETER, "%s: %s must be a 64-bit integer, not %s",
                             s->distribution->name, s->info->name, rngi_spell_real(x).text);
    }
    if (s->info->role == RNGI_INPUT &&
        !rngi_bound_fits(rngi_bound_of(param.value.u, param.kind == RNG_PARAM_INT),
                         job->context.type))
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: %s does not fit type %s (%s = %s)",
                         s->distribution->name, s->info->name, rng_type_name(job->context.type),
                         s->info->name, rngi_spell_param(param).text);
    job->scalars[s->index].u = param.value.u;
    job->context.signs |= (uint16_t)((unsigned)(param.kind == RNG_PARAM_INT) << s->index);
    return RNG_OK;
}

static rng_status take_table(rng_generator *gen, const slot *s, rng_param param, rngi_job *job)
{
    const char *name = s->distribution->name;
    const rng_table *table = param.kind == RNG_PARAM_TABLE ? param.value.table : NULL;
    if (!table || table->distribution != s->distribution->number)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: table must come from rng_create_%s", name,
                         name);
    if (!rngi_can_reach(gen, table))
        return rngi_fail(gen, RNG_ERROR_POINTER,
                         "%s: table was made for another back end or device", name);
    if (table->items && table->item_type != job->context.type)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: the table's items have type %s, not %s", name,
                         rng_type_name(table->item_type), rng_type_name(job->context.type));
    job->scalars[RNGI_TABLE_ENTRIES].pointer = table->alias.entries;
    job->scalars[RNGI_TABLE_FIRST].u = table->alias.first;
    job->scalars[RNGI_TABLE_LAST].u = table->alias.last;
    job->scalars[RNGI_TABLE_ITEMS].pointer = table->items;
    return RNG_OK;
}

static rng_status take_param(rng_generator *gen, const slot *s, const rng_param *given,
                             const rng_array *out, rngi_job *job)
{
    /* Field by field: one wide load would stall on the caller's two narrow stores. */
    const rng_param param = {given->kind, {.u = given->value.u}};
    if (s->info->role == RNGI_TABLE)
        return take_table(gen, s, param, job);
    if (param.kind == RNG_PARAM_TABLE)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: %s cannot be a table", s->distribution->name,
                         s->info->name);
    if (s->integer)
        job->context.integers |= (uint16_t)(1U << s->index);
    if (param.kind == RNG_PARAM_ARRAY)
        return take_array(gen, s, param.value.array, out, job);
    if (param.kind < RNG_PARAM_REAL || param.kind > RNG_PARAM_UINT)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: %s has an unknown kind, %d",
                         s->distribution->name, s->info->name, (int)param.kind);
    if (s->integer)
        return take_integer(gen, s, param, job);
    job->scalars[s->index].real =
        param.kind == RNG_PARAM_REAL
            ? param.value.real
            : rngi_integer_to_real(param.value.u, param.kind == RNG_PARAM_INT);
    return RNG_OK;
}

/* Whether parameter p is at fault by being negative at all. */
static bool must_not_be_negative(const rngi_sampler *sampler, const rngi_job *job, uint32_t p)
{
    rngi_scalar scalars[RNGI_MAX_PARAMS];
    rngi_setup unused;
    memcpy(scalars, job->scalars, sizeof scalars);
    scalars[p].real = -FLT_MIN;
    return sampler->prepare(&unused, scalars, job->context) & RNGI_FAULT_PARAM(p - sampler->inputs);
}

/* A tiny negative rounds to -0 in f32, which would pass for 0. Returns the faults of such scalars,
 * and marks the arrays that could hold one. */
static uint32_t look_behind_rounding(const rngi_sampler *sampler, rngi_job *job)
{
    uint32_t faults = 0;
    for (uint32_t p = sampler->inputs; sampler->param_type == RNG_F32 && p < sampler->params; p++) {
        const bool tiny = job->scalars[p].real < 0 && job->scalars[p].real > -FLT_MIN;
        const bool wide_array = job->arrays >> p & 1 && job->params[p].type == RNG_F64;
        if (tiny && must_not_be_negative(sampler, job, p))
            faults |= RNGI_FAULT_PARAM(p - sampler->inputs);
        if (wide_array && must_not_be_negative(sampler, job, p))
            job->not_negative |= 1U << p;
    }
    return faults;
}

rng_status rngi_describe_params(rng_generator *gen, const rngi_distribution *distribution,
                                const rng_array *out, const rng_param *params, size_t count,
                                rngi_job *job)
{
    const rngi_sampler *sampler = &gen->samplers[job->sampler];
    const uint32_t wanted = rngi_count_params(distribution);
    if (count != wanted)
        return rngi_fail(gen, RNG_ERROR_PARAMETER, "%s takes %u parameter%s, not %zu",
                         distribution->name, wanted, wanted == 1 ? "" : "s", count);
    if (count && !params)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "params is null");
    job->context = (rngi_context){out->type, 0, 0, distribution->number, rngi_is_bool(out)};
    memset(job->scalars, 0, sizeof job->scalars);
    job->distribution = distribution;
    job->arrays = job->not_negative = 0;
    job->varying = false;
    for (uint32_t p = 0; p < count; p++) {
        const rngi_param_info *info = &distribution->params[p];
        const slot s = {distribution, info, p,
                        info->role == RNGI_INTEGER ||
                            (info->role == RNGI_INPUT && rngi_is_integer(out->type))};
        const rng_status status = take_param(gen, &s, &params[p], out, job);
        if (status != RNG_OK)
            return status;
    }
    uint32_t fault = sampler->prepare(&job->setup, job->scalars, job->context) |
                     look_behind_rounding(sampler, job);
    /* Beside arrays, only a scalar's own faults can be known now. */
    if (job->varying)
        fault &= ~(job->arrays >> sampler->inputs | RNGI_FAULT_RELATION | RNGI_FAULT_TYPE |
                   RNGI_FAULT_COARSE);
    return fault ? rngi_refuse_params(gen, job, params, fault) : RNG_OK;
}
