#include "reorder/reorder.h"
#include "fill/array.h"
#include "fill/bools.h"
#include <inttypes.h>

rng_status rngi_check_reorderer(rng_generator *gen)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (gen->engine->quasi)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "%s is quasi-random; permutations and samples need a pseudo-random engine",
                         rng_engine_name(gen->engine_id));
    return RNG_OK;
}

rng_status rngi_describe_whole(rng_generator *gen, const char *name, const rng_array *array,
                               rngi_view *view, uint64_t *count)
{
    const rngi_job no_output = {.count = 0};
    const rng_status status = rngi_describe_input(gen, name, array, array, &no_output, view);
    if (status != RNG_OK)
        return status;
    if (array->whole || array->origin || array->shared || rngi_is_batched(array))
        return rngi_fail(gen, RNG_ERROR_ARRAY,
                         "%s must be whole: not a shard, not shared, and with no batch", name);
    *count = 1;
    for (uint32_t d = 0; d < view->rank; d++)
        *count *= view->extent[d];
    return RNG_OK;
}

rng_status rngi_check_index_type(rng_generator *gen, const rng_array *out, uint64_t count)
{
    const rng_type type = out->type;
    if (rngi_is_bool(out) && count > 2)
        return rngi_refuse_bool(gen, "indices");
    if (type == RNG_PACKED_BIT)
        return rngi_fail(gen, RNG_ERROR_TYPE, "indices cannot be written to type %s",
                         rng_type_name(type));
    if (count > 0 && count - 1 > rngi_greatest_count(type))
        return rngi_fail(gen, RNG_ERROR_TYPE,
                         "indices up to %" PRIu64 " do not fit type %s, which counts to %" PRIu64,
                         count - 1, rng_type_name(type), rngi_greatest_count(type));
    return RNG_OK;
}

typedef struct span {
    uintptr_t begin, end;
} span;

static span span_of(const rngi_view *view)
{
    const int64_t size = rng_type_size(view->type);
    span s = {(uintptr_t)view->data, (uintptr_t)view->data + (uintptr_t)size};
    for (uint32_t d = 0; d < view->rank; d++) {
        const int64_t reach = (int64_t)(view->extent[d] - 1) * view->stride[d] * size;
        *(reach < 0 ? &s.begin : &s.end) += (uintptr_t)reach;
    }
    return s;
}

bool rngi_spans_meet(const rngi_view *a, const rngi_view *b)
{
    const span one = span_of(a), other = span_of(b);
    return one.begin < other.end && other.begin < one.end;
}

rng_status rngi_open_workspace(rng_generator *gen, rngi_workspace *workspace, uint64_t count,
                               size_t size, const rngi_pass *pass)
{
    if (count > PTRDIFF_MAX / size)
        return rngi_fail(gen, RNG_ERROR_MEMORY, "the workspace's size overflows");
    const size_t needed = count * size;
    workspace->allocated = !workspace->data;
    if (workspace->allocated) {
        /* This refuses a capture, whose replays would outlive the workspace. */
        const rng_status status = rng_synchronize(gen);
        return status == RNG_OK ? rng_alloc(gen, &workspace->data, needed) : status;
    }
    if (workspace->bytes < needed)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "the workspace has %zu bytes, and needs %zu",
                         workspace->bytes, needed);
    if ((uintptr_t)workspace->data % 8)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "the workspace is not aligned to 8 bytes");
    const rngi_view bytes = {workspace->data, RNG_U8, 1, {needed}, {1}};
    if (rngi_spans_meet(&bytes, &pass->out) || rngi_spans_meet(&bytes, &pass->in))
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "the workspace overlaps an array");
    return RNG_OK;
}

void rngi_close_workspace(rng_generator *gen, const rngi_workspace *workspace)
{
    if (workspace->allocated)
        rng_free(gen, workspace->data);
}
