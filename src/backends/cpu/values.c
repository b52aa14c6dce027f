/* From variates to the output's elements: parameters, the sampler's loop, conversion and strides.
 */
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"

/* Shorter rows are cheaper to make in one piece, and copy. */
enum { SHORTEST_DIRECT_ROW = 64 };

/* Where a row shares its parameters, a shorter one does not repay a set-up of its own. */
enum { SHORTEST_ROW_OF_ONE_SETUP = 256 };

/* Fewer elements do not repay an array loop. */
enum { FEWEST_FOR_VECTORS = 8 };

static void *param_buffer(const rngi_worker *worker, uint32_t p)
{
    return rngi_buffer_of(worker, RNGI_PARAMS + 8 * p);
}

static void spread_scalars(rngi_worker *worker)
{
    const rngi_job *job = worker->job;
    const rng_type type = worker->sampler->param_type;
    const size_t count = rngi_least(job->count, worker->chunk);
    for (uint32_t p = 0; p < worker->sampler->params; p++) {
        const float narrow = rngi_scalar_as_float(job->scalars[p]);
        const void *scalar = type == RNG_F32 ? (const void *)&narrow : &job->scalars[p];
        if (!(job->arrays >> p & 1))
            rngi_copy_strided(param_buffer(worker, p), 1, scalar, 0, count, rng_type_size(type));
    }
    worker->has_scalars = true;
}

/* A chunk of parameter p in the sampler's type; in the caller's own memory, if that will do. */
static const void *param_chunk(rngi_worker *worker, uint32_t p, uint64_t first, size_t count)
{
    const rngi_job *job = worker->job;
    const rngi_view *view = &job->params[p];
    void *buffer = param_buffer(worker, p);
    if (!(job->arrays >> p & 1))
        return buffer;
    rng_type type = worker->sampler->param_type;
    if (type == RNG_U64 && !(job->context.integers >> p & 1))
        type = RNG_F64;
    const bool ready = rngi_same_bits(view->type, type);
    void *from = ready ? buffer : rngi_buffer_of(worker, RNGI_GATHERED);
    if (rngi_view_row_stride(view) == 1 && rngi_view_row_left(view, first) >= count)
        from = rngi_view_address(view, first);
    else
        rngi_gather(from, view, first, count);
    if (ready)
        return from;
    if (job->not_negative >> p & 1)
        worker->gen->loops->load_not_negative(buffer, from, count);
    else
        worker->gen->loops->load(buffer, type, from, view->type, count);
    return buffer;
}

/* `params` gets the element's parameters, as the caller gave them. */
uint32_t rngi_prepare_element(const rng_generator *gen, const rngi_job *job, uint64_t index,
                              rngi_scalar *params, rngi_setup *setup)
{
    const rngi_sampler *sampler = &gen->samplers[job->sampler];
    rngi_scalar seen[RNGI_MAX_PARAMS];
    for (uint32_t p = 0; p < sampler->params; p++) {
        const rngi_view *view = &job->params[p];
        params[p] = job->scalars[p];
        if (job->arrays >> p & 1)
            gen->loops->load(&params[p], job->context.integers >> p & 1 ? RNG_U64 : RNG_F64,
                             rngi_view_address(view, index), view->type, 1);
        seen[p] = params[p];
        if (job->not_negative >> p & 1)
            seen[p].real = rngi_expose_negative(seen[p].real);
    }
    return sampler->prepare(setup, seen, job->context);
}

bool rngi_params_repeat(const rngi_job *job, const rngi_sampler *sampler, uint64_t length)
{
    for (uint32_t p = sampler->inputs; p < sampler->params; p++) {
        const rngi_view *view = &job->params[p];
        if (job->arrays >> p & 1 &&
            (rngi_view_row_stride(view) != 0 || view->extent[view->rank - 1] < length))
            return false;
    }
    return true;
}

/* A loop says only that a chunk has a fault, since to say where would stop it vectorising. */
__attribute__((cold, noinline)) static void find_invalid(rngi_worker *worker, uint64_t first,
                                                         size_t count)
{
    for (size_t i = 0; i < count && first + i < worker->invalid.index; i++) {
        rngi_invalid found = {first + i};
        rngi_setup unused;
        found.fault =
            rngi_prepare_element(worker->gen, worker->job, first + i, found.params, &unused);
        if (found.fault)
            worker->invalid = found;
    }
}

/* Whether values would replace a parameter that find_invalid may yet have to read. */
static bool overwrites_a_param(const rngi_worker *worker)
{
    const rngi_job *job = worker->job;
    for (uint32_t p = worker->sampler->inputs; p < worker->sampler->params; p++)
        if (job->arrays >> p & 1 && job->params[p].data == job->out.data)
            return true;
    return false;
}

/* Returns the faults that it met. */
static uint32_t make_each(const rngi_worker *worker, const char *variates,
                          const void *const *params, void *values, size_t count)
{
    const rngi_job *job = worker->job;
    if (worker->loops->array_loop && worker->array_scratch && count >= FEWEST_FOR_VECTORS)
        return worker->gen->loops->make_by_arrays(job->sampler, job->context, variates, params,
                                                  values, count, worker->array_scratch);
    return worker->loops->each_loop(job->context, variates, params, values, count);
}

/* At most a chunk of contiguous elements. Here and below, `setup` is null if each has its own. */
static void make_chunk(rngi_worker *worker, const rngi_setup *setup, const char *variates,
                       uint64_t first, size_t count, void *to)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    const uint32_t wanted = setup ? sampler->inputs : sampler->params;
    if (wanted && !worker->has_scalars)
        spread_scalars(worker);
    const void *params[RNGI_MAX_PARAMS];
    for (uint32_t p = 0; p < wanted; p++)
        params[p] = param_chunk(worker, p, first, count);

    void *unconverted = rngi_buffer_of(worker, RNGI_UNCONVERTED);
    void *values = rngi_same_bits(sampler->value_type, job->out.type) ? to : unconverted;
    if (setup)
        worker->loops->loop(setup, variates, params, values, count,
                            rngi_buffer_of(worker, RNGI_SCRATCH));
    else if (make_each(worker, variates, params, values, count))
        find_invalid(worker, first, count);
    if (values != to)
        worker->gen->loops->store(to, job->out.type, values, sampler->value_type, count);
}

static void make_contiguous(rngi_worker *worker, const rngi_setup *setup, const char *variates,
                            uint64_t first, size_t count, char *to)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    if (setup && !sampler->inputs && rngi_same_bits(sampler->value_type, job->out.type)) {
        worker->loops->loop(setup, variates, NULL, to, count, rngi_buffer_of(worker, RNGI_SCRATCH));
        return;
    }
    const size_t bits = job->out.type == RNG_PACKED_BIT ? 1 : 8 * rng_type_size(job->out.type);
    for (size_t i = 0; i < count; i += worker->chunk)
        make_chunk(worker, setup, variates + i * rngi_variate_size(sampler), first + i,
                   rngi_least(count - i, worker->chunk), to + i * bits / 8);
}

RNG_INLINE void make_elements(rngi_worker *worker, const rngi_setup *setup, const char *variates,
                              uint64_t first, size_t count, char *staging)
{
    if (staging) {
        make_contiguous(worker, setup, variates, first, count, staging);
        return;
    }
    const rngi_view *out = &worker->job->out;
    const bool direct = rngi_view_row_stride(out) == 1 && (setup || !overwrites_a_param(worker)) &&
                        (out->rank == 1 || out->extent[out->rank - 1] >= SHORTEST_DIRECT_ROW);
    while (count > 0) {
        const size_t n = rngi_least(count, direct ? rngi_view_row_left(out, first) : worker->chunk);
        if (direct) {
            make_contiguous(worker, setup, variates, first, n, rngi_view_address(out, first));
        } else {
            void *elements = rngi_buffer_of(worker, RNGI_UNSCATTERED);
            make_chunk(worker, setup, variates, first, n, elements);
            rngi_scatter(out, first, n, elements);
        }
        variates += n * rngi_variate_size(worker->sampler);
        first += n;
        count -= n;
    }
}

/* With one set-up for each stretch over which no parameter changes. */
__attribute__((noinline)) static void make_by_rows(rngi_worker *worker, const char *variates,
                                                   uint64_t first, size_t count, char *staging)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    for (size_t done = 0, n; done < count; done += n) {
        n = count - done;
        for (uint32_t p = sampler->inputs; p < sampler->params; p++)
            if (job->arrays >> p & 1)
                n = rngi_least(n, rngi_view_row_left(&job->params[p], first + done));
        rngi_scalar params[RNGI_MAX_PARAMS];
        rngi_setup setup;
        const bool valid = !rngi_prepare_element(worker->gen, job, first + done, params, &setup);
        make_elements(worker, valid ? &setup : NULL, variates + done * rngi_variate_size(sampler),
                      first + done, n,
                      staging ? staging + done * rng_type_size(job->out.type) : NULL);
        worker->has_scalars = false; /* a loop's scratch memory overlays them */
    }
}

/* With no vector loop for scalars, a sampler is faster if it takes them as arrays. */
static bool needs_arrays(const rngi_worker *worker)
{
    return worker->loops->array_loop && worker->array_scratch &&
           !(worker->sampler->traits & (RNGI_BRANCH_FREE | RNGI_OWN_LOOP));
}

void rngi_make_values(rngi_worker *worker, const char *variates, uint64_t first, size_t count,
                      char *staging)
{
    const rngi_job *job = worker->job;
    const bool as_arrays = count >= FEWEST_FOR_VECTORS && needs_arrays(worker);
    if (job->varying && !as_arrays && job->out.type != RNG_PACKED_BIT &&
        rngi_params_repeat(job, worker->sampler, SHORTEST_ROW_OF_ONE_SETUP))
        make_by_rows(worker, variates, first, count, staging);
    else
        make_elements(worker, job->varying || as_arrays ? NULL : &job->setup, variates, first,
                      count, staging);
}
