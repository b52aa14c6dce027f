#include "fill/array.h"
#include <inttypes.h>
#include <rng/rng.h>
#include <stdlib.h>

/* An array with every list spelled out. */
typedef struct box {
    int rank;
    uint64_t count;
    int64_t shape[RNG_MAX_RANK], strides[RNG_MAX_RANK];
} box;

#define REFUSE(...) rngi_fail(gen, RNG_ERROR_ARRAY, __VA_ARGS__)

static rng_status check_header(rng_generator *gen, const char *name, const rng_array *array)
{
    if (!array)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s is null", name);
    /* A program that was compiled before there were batches has no such field. */
    const uint32_t size = array->size & ~(RNG_ARRAY_READ_ONLY | RNG_ARRAY_BOOL | RNG_ARRAY_BATCHED);
    if (size != sizeof *array && (size != offsetof(rng_array, batch) || rngi_is_batched(array)))
        return REFUSE("%s: its size field is %u, not sizeof(rng_array), %zu", name, array->size,
                      sizeof *array);
    if (array->type < RNG_U8 || array->type > RNG_PACKED_BIT)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: unknown type %d", name, (int)array->type);
    if (rngi_is_bool(array) && array->type != RNG_U8)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: bools must have type u8, not %s", name,
                         rng_type_name(array->type));
    if (array->rank < 0 || array->rank > RNG_MAX_RANK)
        return REFUSE("%s: the rank must be from 0 to %d, not %d", name, RNG_MAX_RANK, array->rank);
    if (!array->shape && array->rank > 1)
        return REFUSE("%s: the shape is null, and the rank is %d", name, array->rank);
    if (!array->shape && array->rank == 1 && array->count > RNG_MAX_COUNT)
        return REFUSE("%s: a count of %" PRIu64 " overflows the limit, 2^60", name, array->count);
    return RNG_OK;
}

static rng_status check_data(rng_generator *gen, const char *name, const rng_array *array)
{
    if (!array->data)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s: the data pointer is null", name);
    if ((uintptr_t)array->data & (rng_type_size(array->type) - 1))
        return REFUSE("%s: the data pointer is not aligned to the size of %s", name,
                      rng_type_name(array->type));
    return RNG_OK;
}

/* Gives the strides of C order, with 0 for the `shared` dimensions, which count as 1. */
static rng_status count_elements(rng_generator *gen, const char *name, int rank,
                                 const int64_t *shape, uint32_t shared, int64_t *strides,
                                 uint64_t *count)
{
    uint64_t product = 1;
    bool empty = false;
    for (int d = rank - 1; d >= 0; d--) {
        if (shape[d] < 0)
            return REFUSE("%s: dimension %d has a negative extent, %" PRId64, name, d, shape[d]);
        const bool is_shared = shared >> d & 1;
        strides[d] = is_shared ? 0 : (int64_t)product;
        empty |= shape[d] == 0;
        if (shape[d] == 0 || is_shared)
            continue;
        if (__builtin_mul_overflow(product, shape[d], &product) || product > RNG_MAX_COUNT)
            return REFUSE("%s: the size overflows the limit, 2^60, at dimension %d", name, d);
    }
    *count = empty ? 0 : product;
    return RNG_OK;
}

static rng_status check_span(rng_generator *gen, const char *name, const box *b, rng_type type)
{
    rngi_u128 bytes = 0;
    for (int d = 0; d < b->rank; d++) {
        const uint64_t step =
            b->strides[d] < 0 ? -(uint64_t)b->strides[d] : (uint64_t)b->strides[d];
        bytes += (rngi_u128)step * (uint64_t)(b->shape[d] - 1) * rng_type_size(type);
        if (bytes > (uint64_t)PTRDIFF_MAX / 2)
            return REFUSE("%s: the span in memory overflows at dimension %d", name, d);
    }
    return RNG_OK;
}

static rng_status read_box(rng_generator *gen, const char *name, const rng_array *array, box *b)
{
    b->rank = array->rank;
    for (int d = 0; d < b->rank; d++)
        b->shape[d] = array->shape ? array->shape[d] : (int64_t)array->count;
    rng_status status = count_elements(gen, name, b->rank, b->shape, 0, b->strides, &b->count);
    if (status != RNG_OK || b->count == 0)
        return status;
    for (int d = 0; array->strides && d < b->rank; d++)
        b->strides[d] = array->strides[d];
    status = check_span(gen, name, b, array->type);
    return status == RNG_OK ? check_data(gen, name, array) : status;
}

static void make_flat(rngi_view *view, uint64_t count)
{
    view->rank = 1;
    view->extent[0] = count;
    view->stride[0] = 1;
}

/* Drops dimensions of extent 1, and joins those whose offsets run on into each other. */
static void merge(rngi_view *view, const box *b, const int64_t *strides)
{
    uint32_t rank = 0;
    for (int d = 0; d < b->rank && b->count > 0; d++) {
        if (b->shape[d] == 1)
            continue;
        if (rank > 0 && view->stride[rank - 1] == strides[d] * b->shape[d]) {
            view->extent[rank - 1] *= (uint64_t)b->shape[d];
        } else {
            view->extent[rank++] = (uint64_t)b->shape[d];
        }
        view->stride[rank - 1] = strides[d];
    }
    view->rank = rank;
    if (rank == 0)
        make_flat(view, b->count);
}

static int64_t gcd(int64_t a, int64_t b)
{
    while (b) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Exact for one or two dimensions at a time; an overlap that takes three to make goes unseen. */
static rng_status check_self_overlap(rng_generator *gen, const box *b)
{
    for (int d = 0; d < b->rank; d++) {
        if (b->shape[d] < 2)
            continue;
        if (b->strides[d] == 0)
            return REFUSE("out overlaps itself: dimension %d has stride 0", d);
        for (int e = 0; e < d; e++) {
            if (b->shape[e] < 2)
                continue;
            const int64_t one = llabs(b->strides[d]), other = llabs(b->strides[e]);
            const int64_t common = gcd(one, other);
            if (other / common < b->shape[d] && one / common < b->shape[e])
                return REFUSE("out overlaps itself: dimensions %d and %d reach the same element", e,
                              d);
        }
    }
    return RNG_OK;
}

static rng_status place_in_stream(rng_generator *gen, const rng_array *out, const box *b,
                                  rngi_job *job)
{
    if (out->shared >> b->rank)
        return REFUSE("out: shared dimension %d is past the rank, %d",
                      31 - __builtin_clz(out->shared), b->rank);
    if (!out->whole != !out->origin)
        return REFUSE("out: a shard needs both the whole shape and an origin");
    if (rngi_is_batched(out) && !out->batch)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "out: the batch is null");
    if (rngi_is_batched(out) && (b->rank == 0 || out->shared & 1))
        return REFUSE("out: a batch needs a first dimension, and one that is not shared");
    /* Every entry has the same places, each in its own stream. */
    int64_t strides[RNG_MAX_RANK];
    const rng_status status =
        count_elements(gen, "out's whole array", b->rank, out->whole ? out->whole : b->shape,
                       out->shared | rngi_is_batched(out), strides, &job->demand.values);
    if (status != RNG_OK)
        return status;
    for (int d = 0; out->whole && d < b->rank; d++) {
        if (out->origin[d] < 0 || out->origin[d] > out->whole[d] - b->shape[d])
            return REFUSE("out: in dimension %d, a shard of %" PRId64 " at %" PRId64
                          " does not lie within %" PRId64,
                          d, b->shape[d], out->origin[d], out->whole[d]);
        job->origin += (uint64_t)out->origin[d] * (uint64_t)strides[d];
    }
    merge(&job->stream, b, strides);
    return RNG_OK;
}

/* Threads write whole bytes, and each makes consecutive values of the stream. */
static rng_status check_packed(rng_generator *gen, const rngi_job *job)
{
    const rngi_view *stream = &job->stream;
    if (!rngi_view_is_flat(&job->out))
        return REFUSE("out: packed bits must be contiguous and in C order");
    if (!rngi_view_is_flat(stream) &&
        (rngi_view_row_stride(stream) != 1 || stream->extent[stream->rank - 1] % 8))
        return REFUSE(
            "out: packed bits of a shard, a batch or a shared mask need an unshared last dimension "
            "that is a multiple of 8");
    return RNG_OK;
}

/* Apart, so that a plain vector does not pay for its stack frame. */
__attribute__((noinline)) static rng_status describe_tensor(rng_generator *gen,
                                                            const rng_array *out, rngi_job *job)
{
    box b;
    rng_status status = read_box(gen, "out", out, &b);
    if (status == RNG_OK && b.count > 0)
        status = check_self_overlap(gen, &b);
    if (status == RNG_OK)
        status = place_in_stream(gen, out, &b, job);
    if (status != RNG_OK)
        return status;
    job->count = b.count;
    merge(&job->out, &b, b.strides);
    return out->type == RNG_PACKED_BIT ? check_packed(gen, job) : RNG_OK;
}

rng_status rngi_describe_output(rng_generator *gen, const rng_array *out, rngi_job *job)
{
    const rng_status status = check_header(gen, "out", out);
    if (status != RNG_OK)
        return status;
    if (out->size & RNG_ARRAY_READ_ONLY)
        return REFUSE("out is read-only");
    job->out.data = out->data;
    job->out.type = out->type;
    job->origin = job->entries.length = 0;
    if (out->rank != 1 || out->shape || out->strides || out->whole || out->origin || out->shared ||
        rngi_is_batched(out) || out->count > RNG_MAX_COUNT / 2)
        return describe_tensor(gen, out, job);
    job->count = job->demand.values = out->count;
    make_flat(&job->out, out->count);
    make_flat(&job->stream, out->count);
    return out->count ? check_data(gen, "out", out) : RNG_OK;
}

rng_status rngi_describe_unbatched(rng_generator *gen, const rng_array *out, rngi_job *job)
{
    if (!out)
        return check_header(gen, "out", out);
    if (rngi_is_batched(out))
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED, "this call takes no batch");
    return rngi_describe_output(gen, out, job);
}

static bool same_places(const rngi_view *a, const rngi_view *b)
{
    return a->data == b->data && a->rank == b->rank &&
           rng_type_size(a->type) == rng_type_size(b->type) &&
           memcmp(a->extent, b->extent, a->rank * sizeof *a->extent) == 0 &&
           memcmp(a->stride, b->stride, a->rank * sizeof *a->stride) == 0;
}

/* Whether `view` begins in an element of `other`. From other's lowest address, step towards it by
 * the longest stride first: that finds it in any slice or transpose of a dense array. */
static bool starts_inside(const rngi_view *view, const rngi_view *other)
{
    const uint64_t size = rng_type_size(other->type);
    uint64_t distance = (uintptr_t)view->data - (uintptr_t)other->data;
    if (other->type == RNG_PACKED_BIT)
        return distance < (other->extent[0] + 7) / 8;
    uint64_t steps[RNG_MAX_RANK] = {0};
    for (uint32_t d = 0; d < other->rank; d++) {
        steps[d] = (uint64_t)llabs(other->stride[d]) * size;
        distance += other->stride[d] < 0 ? steps[d] * (other->extent[d] - 1) : 0;
    }
    for (;;) {
        uint32_t longest = 0;
        for (uint32_t d = 1; d < other->rank; d++)
            longest = steps[d] > steps[longest] ? d : longest;
        if (steps[longest] == 0)
            return distance < size;
        const uint64_t index = distance / steps[longest], last = other->extent[longest] - 1;
        distance -= (index < last ? index : last) * steps[longest];
        steps[longest] = 0;
    }
}

rng_status rngi_describe_input(rng_generator *gen, const char *name, const rng_array *input,
                               const rng_array *out, const rngi_job *job, rngi_view *view)
{
    box given, target;
    rng_status status = check_header(gen, name, input);
    if (status == RNG_OK)
        status = read_box(gen, name, input, &given);
    if (status == RNG_OK)
        status = read_box(gen, "out", out, &target);
    if (status != RNG_OK)
        return status;
    if (input->type == RNG_PACKED_BIT)
        return rngi_fail(gen, RNG_ERROR_TYPE, "%s: packed bits cannot be an input", name);
    if (rngi_is_batched(input) && !(rngi_is_batched(out) && out->batch == input->batch))
        return REFUSE("%s has a batch, which belongs on out", name);
    if (given.rank > target.rank)
        return REFUSE("%s: its rank, %d, is more than out's, %d", name, given.rank, target.rank);

    int64_t strides[RNG_MAX_RANK] = {0};
    for (int d = 0; d < given.rank; d++) {
        const int e = d + target.rank - given.rank;
        if (given.shape[d] != 1 && given.shape[d] != target.shape[e])
            return REFUSE("%s: dimension %d, of extent %" PRId64
                          ", cannot be broadcast to out's dimension %d, of extent %" PRId64,
                          name, d, given.shape[d], e, target.shape[e]);
        strides[e] = given.shape[d] == 1 ? 0 : given.strides[d];
    }
    view->data = input->data;
    view->type = input->type;
    merge(view, &target, strides);
    if (job->count > 0 && (!same_places(view, &job->out) || out->type == RNG_PACKED_BIT) &&
        (starts_inside(view, &job->out) || starts_inside(&job->out, view)))
        return REFUSE("%s overlaps out without being the same elements", name);
    return RNG_OK;
}
