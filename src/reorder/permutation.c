/* Permutations and shuffles: checks, then one pass under a key of four words. */
#include "fill/array.h"
#include "fill/bools.h"
#include "reorder/reorder.h"
#include <inttypes.h>

/* Moves the position only if the pass runs. */
static rng_status pass_with_key(rng_generator *gen, rngi_pass *pass)
{
    pass->takes_key = gen->on_device;
    if (pass->takes_key)
        return gen->backend->pass(gen, pass);
    const rngi_engine *engine = gen->engine;
    const rngi_u128 start = rngi_word_of(&gen->position);
    const rngi_u128 end = start + (1U << rngi_log2_pieces(engine, 2, false));
    if (end > rngi_max_position(engine, &gen->position))
        return rngi_refuse_limit(gen, "a permutation would take the position");
    uint32_t words[4];
    rngi_seek(gen, start);
    engine->words(&gen->cursor.state, words, 4);
    gen->cursor.at = end;
    pass->key = (rng_u64x2){rng_join(words[0], words[1]), rng_join(words[2], words[3])};

    const rng_status status = gen->backend->pass(gen, pass);
    if (status == RNG_OK) {
        rngi_set_word(&gen->position, end);
        gen->position.draw = gen->position.used = 0;
    }
    return status;
}

/* A pass over `out`, with each element of its whole array as a row. */
static rng_status describe_pass(rng_generator *gen, rngi_pass_kind kind, const rng_array *out,
                                rngi_pass *pass)
{
    rngi_job job;
    rng_status status = rngi_check_reorderer(gen);
    if (status == RNG_OK)
        status = rngi_describe_unbatched(gen, out, &job);
    if (status == RNG_OK)
        *pass = (rngi_pass){.kind = kind,
                            .steps = job.count,
                            .out = job.out,
                            .origin = job.origin,
                            .stream = job.stream,
                            .rows = job.demand.values,
                            .row_length = 1};
    return status;
}

rng_status rng_fill_permutation_ptr(rng_generator *gen, const rng_array *out)
{
    rngi_pass pass;
    rng_status status = describe_pass(gen, RNGI_PASS_INDICES, out, &pass);
    if (status == RNG_OK)
        status = rngi_check_index_type(gen, out, pass.rows);
    return status == RNG_OK && pass.rows > 0 ? pass_with_key(gen, &pass) : status;
}

static int64_t whole_extent(const rng_array *array, int d)
{
    return array->whole ? array->whole[d] : array->shape ? array->shape[d] : (int64_t)array->count;
}

static rng_status check_match(rng_generator *gen, const rng_array *out, const rng_array *x)
{
    if (x->type != out->type)
        return rngi_fail(gen, RNG_ERROR_TYPE, "x must be of out's type, %s, not %s",
                         rng_type_name(out->type), rng_type_name(x->type));
    if (rngi_is_bool(out) && !rngi_is_bool(x))
        return rngi_refuse_bool(gen, "x");
    if (x->rank == 0)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "x has rank 0, and so no dimension to permute");
    if (x->rank != out->rank)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "x has rank %d, and out %d", x->rank, out->rank);
    if (out->shared)
        return rngi_fail(gen, RNG_ERROR_ARRAY, "out cannot have shared dimensions");
    for (int d = 0; d < x->rank; d++)
        if (whole_extent(x, d) != whole_extent(out, d))
            return rngi_fail(gen, RNG_ERROR_ARRAY,
                             "dimension %d has extent %" PRId64 " in x, and %" PRId64 " in out", d,
                             whole_extent(x, d), whole_extent(out, d));
    return RNG_OK;
}

/* Leaves the rows at 0 if there is nothing to permute. */
static rng_status describe_gather(rng_generator *gen, const rng_array *out, const rng_array *x,
                                  rngi_pass *pass)
{
    uint64_t count = 0;
    rngi_view in;
    rng_status status = gen ? rngi_describe_whole(gen, "x", x, &in, &count) : RNG_ERROR_ARGUMENT;
    if (status == RNG_OK)
        status = describe_pass(gen, RNGI_PASS_GATHER, out, pass);
    if (status == RNG_OK)
        status = check_match(gen, out, x);
    if (status == RNG_OK && count > 0) {
        pass->in = in;
        pass->rows = (uint64_t)whole_extent(x, 0);
        pass->row_length = count / pass->rows;
    }
    return status;
}

rng_status rng_permute_ptr(rng_generator *gen, const rng_array *out, const rng_array *x)
{
    rngi_pass pass;
    const rng_status status = describe_gather(gen, out, x, &pass);
    if (status != RNG_OK || pass.rows == 0)
        return status;
    if (pass.steps > 0 && rngi_spans_meet(&pass.out, &pass.in))
        return rngi_fail(gen, RNG_ERROR_ARRAY, "x overlaps out; rng_shuffle works in place");
    return pass_with_key(gen, &pass);
}

rng_status rng_shuffle_ptr(rng_generator *gen, const rng_array *x, void *memory, size_t bytes)
{
    rngi_pass pass;
    rngi_workspace workspace = {memory, bytes, false};
    rng_status status = describe_gather(gen, x, x, &pass);
    if (status != RNG_OK || pass.rows == 0)
        return status;
    status = rngi_open_workspace(gen, &workspace, pass.steps, rng_type_size(x->type), &pass);
    if (status != RNG_OK)
        return status;

    /* To permute one long row is to copy it. */
    rngi_pass copy = pass;
    copy.rows = 1;
    copy.row_length = pass.steps;
    copy.out = pass.in = (rngi_view){workspace.data, x->type, 1, {pass.steps}, {1}};
    status = gen->backend->pass(gen, &copy);
    if (status == RNG_OK)
        status = pass_with_key(gen, &pass);
    rngi_close_workspace(gen, &workspace);
    return status;
}
