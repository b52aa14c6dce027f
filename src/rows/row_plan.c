#include "rows/row_plan.h"
#include "fill/array.h"
#include "fill/bools.h"
#include "generator/explain.h"
#include "generator/row_steps.h"
#include "reorder/reorder.h"
#include <inttypes.h>
#include <rng/host/bindings.h>

typedef enum role { UNUSED, ROW, SETTING, FACTOR } role;

typedef struct signature {
    const char *name;
    struct {
        const char *name;
        role role;
    } params[2];
    const char *rule; /* that a valid row keeps */
} signature;

#define WEIGHTS_RULE "weights must be finite and not negative, and one must be positive"

#define PLACE(operation) ((size_t)(operation)-RNG_CATEGORICAL)

static const signature signatures[] = {
    [PLACE(RNG_CATEGORICAL)] =
        {"categorical",
         {{"logits", ROW}, {"temperature", SETTING}},
         "no logit may be NaN or +inf, one must be finite, and temperature must "
         "be from 0 to 2^1000"},
    [PLACE(RNG_WEIGHTED_CATEGORICAL)] = {"weighted_categorical", {{"weights", ROW}}, WEIGHTS_RULE},
    [PLACE(
        RNG_DIRICHLET)] = {"dirichlet", {{"alpha", ROW}}, "alpha must be finite and not negative"},
    [PLACE(RNG_MULTINOMIAL)] = {"multinomial",
                                {{"n", SETTING}, {"weights", ROW}},
                                WEIGHTS_RULE "; n must be from 0 to 2^62, and fit out's type"},
    [PLACE(RNG_MULTIVARIATE_HYPERGEOMETRIC)] =
        {"multivariate_hypergeometric",
         {{"sample", SETTING}, {"counts", ROW}},
         "counts must not be negative, and sum to at most 2^61; "
         "sample must be from 0 to that sum, and fit out's type"},
    [PLACE(RNG_DIRECTION)] = {"direction"},
    [PLACE(RNG_MULTIVARIATE_NORMAL)] = {"multivariate_normal",
                                        {{"mean", ROW}, {"factor", FACTOR}},
                                        "mean and factor must be finite"},
    [PLACE(RNG_PERMUTE_ROWS)] = {"permute_rows", {{"x", ROW}}},
    [PLACE(RNG_SHUFFLE_ROWS)] = {"shuffle_rows"}};

const char *rng_row_operation_name(rng_row_operation operation)
{
    const size_t number = PLACE(operation);
    return number < sizeof signatures / sizeof *signatures ? signatures[number].name : NULL;
}

const char *rng_row_param_name(rng_row_operation operation, size_t index)
{
    const size_t most = sizeof signatures->params / sizeof *signatures->params;
    return rng_row_operation_name(operation) && index < most
               ? signatures[PLACE(operation)].params[index].name
               : NULL;
}

void rngi_spell_out(rngi_own_array *own, const rng_array *array)
{
    memset(own, 0, sizeof *own);
    memcpy(&own->array, array, (uint16_t)array->size); /* the flags lie above */
    int64_t inner = 1;
    for (int d = array->rank - 1; d >= 0; d--) {
        own->shape[d] = array->shape ? array->shape[d] : (int64_t)array->count;
        own->strides[d] = array->strides ? array->strides[d] : inner;
        inner *= own->shape[d] ? own->shape[d] : 1;
        own->whole[d] = array->whole ? array->whole[d] : own->shape[d];
        own->origin[d] = array->whole ? array->origin[d] : 0;
    }
    own->array.shape = own->shape;
    own->array.strides = own->strides;
    own->array.whole = array->whole ? own->whole : NULL;
    own->array.origin = array->whole ? own->origin : NULL;
}

typedef struct dimension {
    int64_t extent, stride;
} dimension;

/* Removes the last dimension. One that is missing counts as 1, and that broadcasts. */
static dimension take_last(rngi_own_array *own)
{
    if (own->array.rank == 0)
        return (dimension){1, 0};
    const int d = --own->array.rank;
    return (dimension){own->shape[d], own->shape[d] == 1 ? 0 : own->strides[d]};
}

static rng_status broadcast_over_rows(rng_generator *gen, const char *name, const rng_array *array,
                                      const rngi_row_plan *plan, rngi_view *view)
{
    static const rngi_job no_output = {.count = 0};
    if (array->rank > plan->rows.array.rank)
        return rngi_fail(gen, RNG_ERROR_ARRAY,
                         "%s: %s has %d dimensions that number rows, and out has %d",
                         plan->job.name, name, array->rank, plan->rows.array.rank);
    return rngi_describe_input(gen, name, array, &plan->rows.array, &no_output, view);
}

static rng_status check_out_type(rng_generator *gen, const rng_array *out, const rngi_row_job *job)
{
    const bool needs_reals =
        rngi_normalises(job->operation) || job->operation == RNG_MULTIVARIATE_NORMAL;
    if (out->type == RNG_PACKED_BIT || (needs_reals && !rngi_is_real(out->type)))
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s cannot be written to type %s%s", job->name,
                         rng_type_name(out->type), needs_reals ? "; it needs a floating type" : "");
    if (rngi_is_bool(out) && job->operation != RNG_PERMUTE_ROWS)
        return rngi_refuse_bool(gen, job->name);
    return RNG_OK;
}

static rng_status take_out_row(rng_generator *gen, const rng_array *out, rngi_row_plan *plan)
{
    rngi_row_job *job = &plan->job;
    const int last = out->rank - 1;
    if (last < 0)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: out has rank 0, and so no row", job->name);
    const dimension row = take_last(&plan->rows);
    if (plan->rows.whole[last] != row.extent)
        return rngi_fail(gen, RNG_ERROR_ARRAY,
                         "%s: a shard cannot cut a row, and out has %" PRId64 " of its %" PRId64
                         " elements",
                         job->name, row.extent, plan->rows.whole[last]);
    if (last == 0 && rngi_is_batched(out))
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: a batch needs a dimension before the row",
                         job->name);
    if (out->shared >> last)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: out's last dimension cannot be shared",
                         job->name);
    if (row.extent == 0)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: out's rows are empty", job->name);
    if (job->operation == RNG_MULTINOMIAL && (uint64_t)row.extent > RNGI_MOST_FINE_MASSES)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: a row may have at most 2^32 elements",
                         job->name);
    job->length = (uint64_t)row.extent;
    job->out.step = row.stride;
    return RNG_OK;
}

static rng_status take_out(rng_generator *gen, const rng_array *out, rngi_row_plan *plan)
{
    rngi_row_job *job = &plan->job;
    rngi_job elements;
    rng_status status = rngi_describe_output(gen, out, &elements);
    if (status == RNG_OK)
        status = check_out_type(gen, out, job);
    if (status != RNG_OK)
        return status;
    plan->out = elements.out;
    rngi_spell_out(&plan->rows, out);
    job->rows = elements.count;
    if (!rngi_picks(job->operation)) {
        status = take_out_row(gen, out, plan);
        if (status != RNG_OK)
            return status;
        job->rows /= job->length;
    } else if (out->rank == RNG_MAX_RANK) {
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: out's rank must be under %d, to leave a row",
                         job->name, RNG_MAX_RANK);
    }
    return broadcast_over_rows(gen, "out", &plan->rows.array, plan, &job->out.starts);
}

/* Checks an array as a whole, and copies it. */
static rng_status take_input(rng_generator *gen, const char *name, const rng_param *param,
                             rngi_row_plan *plan, rngi_own_array *own)
{
    if (param->kind != RNG_PARAM_ARRAY)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: %s must be an array", plan->job.name, name);
    uint64_t count;
    rngi_view *all = &plan->inputs[plan->input_count++];
    const rng_status status = rngi_describe_whole(gen, name, param->value.array, all, &count);
    if (status != RNG_OK)
        return status;
    if (count > 0 && plan->job.rows > 0 && rngi_spans_meet(all, &plan->out))
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: %s overlaps out", plan->job.name, name);
    rngi_spell_out(own, param->value.array);
    return RNG_OK;
}

/* Takes an input's last dimension as the row, and the others as out's. */
static rng_status take_operand(rng_generator *gen, const char *name, rngi_own_array *own,
                               rngi_row_plan *plan, rngi_operand *operand)
{
    rngi_row_job *job = &plan->job;
    const dimension row = take_last(own);
    if (rngi_picks(job->operation))
        job->length = (uint64_t)row.extent;
    if (job->length == 0)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "%s: the rows of %s are empty", job->name, name);
    if (row.extent != 1 && (uint64_t)row.extent != job->length)
        return rngi_fail(gen, RNG_ERROR_ARRAY,
                         "%s: %s is for rows of %" PRId64 " elements, and out's have %" PRIu64,
                         job->name, name, row.extent, job->length);
    operand->step = row.stride;
    return broadcast_over_rows(gen, name, &own->array, plan, &operand->starts);
}

static rng_status check_integers(rng_generator *gen, const char *name, const rng_array *array,
                                 const rngi_row_job *job)
{
    if (rngi_is_integer(array->type))
        return RNG_OK;
    return rngi_fail(gen, RNG_ERROR_TYPE, "%s: %s must be an array of integers, not %s", job->name,
                     name, rng_type_name(array->type));
}

static rng_status take_row(rng_generator *gen, const char *name, rngi_own_array *own,
                           rngi_row_plan *plan)
{
    rngi_row_job *job = &plan->job;
    const rng_array *in = &own->array, *out = &plan->rows.array;
    const rng_status status = take_operand(gen, name, own, plan, &job->in);
    if (status != RNG_OK)
        return status;
    if (rngi_picks(job->operation))
        return rngi_check_index_type(gen, out, job->length);
    if (job->operation == RNG_MULTIVARIATE_HYPERGEOMETRIC)
        return check_integers(gen, name, in, job);
    if (job->operation == RNG_PERMUTE_ROWS && in->type != out->type)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: x must be of out's type, %s, not %s", job->name,
                         rng_type_name(out->type), rng_type_name(in->type));
    return rngi_is_bool(out) && !rngi_is_bool(in) ? rngi_refuse_bool(gen, name) : RNG_OK;
}

static rng_status take_factor(rng_generator *gen, rngi_own_array *own, rngi_row_plan *plan)
{
    rngi_row_job *job = &plan->job;
    const int rank = own->array.rank;
    if (rank < 2 || (uint64_t)own->shape[rank - 2] != job->length || own->shape[rank - 1] == 0)
        return rngi_fail(gen, RNG_ERROR_ARRAY,
                         "%s: factor must be a matrix of %" PRIu64 " rows, and at least one column",
                         job->name, job->length);
    const dimension across = take_last(own);
    job->depth = (uint64_t)across.extent;
    job->factor_step = across.stride;
    job->normal_type = job->out.starts.type == RNG_F64 ? RNG_F64 : RNG_F32;
    return take_operand(gen, "factor", own, plan, &job->factor);
}

static rng_status take_settings(rng_generator *gen, const char *name, const rng_array *array,
                                rngi_row_plan *plan)
{
    rngi_row_job *job = &plan->job;
    const rng_status status =
        rngi_splits(job->operation) ? check_integers(gen, name, array, job) : RNG_OK;
    return status == RNG_OK ? broadcast_over_rows(gen, name, array, plan, &job->settings) : status;
}

static rng_status take_setting(rng_generator *gen, const char *name, rng_param param,
                               rngi_row_job *job)
{
    if (param.kind < RNG_PARAM_REAL || param.kind > RNG_PARAM_UINT)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: %s must be a number or an array", job->name,
                         name);
    const bool is_real = param.kind == RNG_PARAM_REAL;
    const double real = is_real ? param.value.real
                                : rngi_integer_to_real(param.value.u, param.kind == RNG_PARAM_INT);
    if (job->operation == RNG_CATEGORICAL) {
        job->setting.real = real;
        if (rngi_is_within(real, 0, RNGI_HOTTEST))
            return RNG_OK;
        return rngi_fail(gen, RNG_ERROR_PARAMETER, "%s: %s must be from 0 to 2^1000 (%s = %s)",
                         job->name, name, name, rngi_spell_param(param).text);
    }
    const bool is_whole = rngi_is_within(real, 0, 0x1p63) && (double)(uint64_t)real == real;
    job->setting.u = !is_real ? param.value.u : is_whole ? (uint64_t)real : UINT64_MAX;
    if (job->setting.u > RNGI_MOST_TRIALS)
        return rngi_fail(gen, RNG_ERROR_PARAMETER,
                         "%s: %s must be a whole number from 0 to 2^62 (%s = %s)", job->name, name,
                         name, rngi_spell_param(param).text);
    if (job->setting.u > job->greatest_count)
        return rngi_fail(
            gen, RNG_ERROR_TYPE, "%s does not fit type %s, which must hold %s (%s = %s)", job->name,
            rng_type_name(job->out.starts.type), name, name, rngi_spell_param(param).text);
    return RNG_OK;
}

static rng_status take_param(rng_generator *gen, const char *name, role its_role,
                             const rng_param *param, rngi_row_plan *plan)
{
    if (its_role == SETTING && param->kind != RNG_PARAM_ARRAY)
        return take_setting(gen, name, *param, &plan->job);
    rngi_own_array own = {.array = {0}};
    const rng_status status = take_input(gen, name, param, plan, &own);
    if (status != RNG_OK)
        return status;
    return its_role == ROW      ? take_row(gen, name, &own, plan)
           : its_role == FACTOR ? take_factor(gen, &own, plan)
                                : take_settings(gen, name, &own.array, plan);
}

rng_status rngi_plan_rows(rng_generator *gen, rng_row_operation operation, const rng_array *out,
                          const rng_param *params, size_t count, rngi_row_plan *plan)
{
    memset(plan, 0, sizeof *plan);
    if (!rng_row_operation_name(operation))
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "unknown row operation %d", (int)operation);
    const signature *s = &signatures[PLACE(operation)];
    const size_t wanted = (s->params[0].role != UNUSED) + (s->params[1].role != UNUSED);
    if (count != wanted)
        return rngi_fail(gen, RNG_ERROR_PARAMETER, "%s takes %zu parameter%s, not %zu", s->name,
                         wanted, wanted == 1 ? "" : "s", count);
    if (count && !params)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "params is null");
    if (gen->engine->quasi && operation != RNG_MULTIVARIATE_NORMAL)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "%s is quasi-random, and %s needs a pseudo-random engine",
                         rng_engine_name(gen->engine_id), s->name);

    rngi_row_job *job = &plan->job;
    job->operation = operation == RNG_SHUFFLE_ROWS ? RNG_PERMUTE_ROWS : operation;
    job->name = s->name;
    job->rule = s->rule;
    rng_status status = take_out(gen, out, plan);
    if (status != RNG_OK)
        return status;
    const uint64_t held = rngi_greatest_count(out->type);
    job->greatest_count = held < RNGI_MOST_TRIALS ? held : RNGI_MOST_TRIALS;
    for (size_t p = 0; p < count && status == RNG_OK; p++)
        status = take_param(gen, s->params[p].name, s->params[p].role, &params[p], plan);
    return status;
}
