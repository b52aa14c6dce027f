/* From items to the output's elements: parameters, the sampler's loop, conversion and strides. */
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"

/* Shorter rows are cheaper to make in one piece, and copy. */
enum { SHORTEST_DIRECT_ROW = 64 };

static void spread_scalars(rngi_worker *worker)
{
    const rngi_job *job = worker->job;
    const rng_type type = worker->sampler->param_type;
    const size_t count = rngi_least(job->count, RNGI_CHUNK);
    for (uint32_t p = 0; p < worker->sampler->params; p++) {
        const float narrow = rngi_scalar_as_float(job->scalars[p]);
        const void *scalar = type == RNG_F32 ? (const void *)&narrow : &job->scalars[p];
        if (!(job->arrays >> p & 1))
            rngi_copy_strided(worker->params[p], 1, scalar, 0, count, rng_type_size(type));
    }
    worker->has_scalars = true;
}

/* A chunk of parameter p in the sampler's type; in the caller's own memory, if that will do. */
static const void *param_chunk(rngi_worker *worker, uint32_t p, uint64_t first, size_t count)
{
    const rngi_job *job = worker->job;
    const rngi_view *view = &job->params[p];
    if (!(job->arrays >> p & 1))
        return worker->params[p];
    rng_type type = worker->sampler->param_type;
    if (type == RNG_U64 && !(job->context.integers >> p & 1))
        type = RNG_F64;
    const bool ready = rngi_same_bits(view->type, type);
    uint64_t gathered[RNGI_CHUNK];
    const void *from = ready ? worker->params[p] : gathered;
    if (rngi_view_row_stride(view) == 1 && rngi_view_row_left(view, first) >= count)
        from = rngi_view_address(view, first);
    else
        rngi_gather(ready ? worker->params[p] : gathered, view, first, count);
    if (ready)
        return from;
    worker->gen->isa->load(worker->params[p], type, from, view->type, count);
    return worker->params[p];
}

/* At most a chunk of contiguous elements. */
static void make_chunk(rngi_worker *worker, const char *items, uint64_t first, size_t count,
                       void *to)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    const uint32_t wanted = job->varying ? sampler->params : sampler->inputs;
    if (wanted && !worker->has_scalars)
        spread_scalars(worker);
    const void *params[RNGI_MAX_PARAMS];
    for (uint32_t p = 0; p < wanted; p++)
        params[p] = param_chunk(worker, p, first, count);

    _Alignas(64) uint64_t unconverted[RNGI_CHUNK];
    void *values = rngi_same_bits(sampler->value_type, job->out.type) ? to : unconverted;
    if (job->varying)
        worker->faults |= sampler->each_loop(job->context, items, params, values, count);
    else
        sampler->loop(&job->setup, items, params, values, count);
    if (values != to)
        worker->gen->isa->store(to, job->out.type, values, sampler->value_type, count);
}

static void make_contiguous(rngi_worker *worker, const char *items, uint64_t first, size_t count,
                            char *to)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    if (!job->varying && !sampler->inputs && rngi_same_bits(sampler->value_type, job->out.type)) {
        sampler->loop(&job->setup, items, NULL, to, count);
        return;
    }
    const size_t bits = job->out.type == RNG_PACKED_BIT ? 1 : 8 * rng_type_size(job->out.type);
    for (size_t i = 0; i < count; i += RNGI_CHUNK)
        make_chunk(worker, items + i * rngi_item_size(sampler), first + i,
                   rngi_least(count - i, RNGI_CHUNK), to + i * bits / 8);
}

__attribute__((noinline)) static void make_scattered(rngi_worker *worker, const char *items,
                                                     uint64_t first, size_t count)
{
    _Alignas(64) uint64_t elements[RNGI_CHUNK];
    make_chunk(worker, items, first, count, elements);
    rngi_scatter(&worker->job->out, first, count, elements);
}

void rngi_make_values(rngi_worker *worker, const char *items, uint64_t first, size_t count,
                      char *staging)
{
    if (staging) {
        make_contiguous(worker, items, first, count, staging);
        return;
    }
    const rngi_view *out = &worker->job->out;
    const bool direct = rngi_view_row_stride(out) == 1 &&
                        (out->rank == 1 || out->extent[out->rank - 1] >= SHORTEST_DIRECT_ROW);
    while (count > 0) {
        const size_t n = rngi_least(count, direct ? rngi_view_row_left(out, first) : RNGI_CHUNK);
        if (direct)
            make_contiguous(worker, items, first, n, rngi_view_address(out, first));
        else
            make_scattered(worker, items, first, n);
        items += n * rngi_item_size(worker->sampler);
        first += n;
        count -= n;
    }
}
