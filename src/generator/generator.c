/* A generator's life, settings and memory. */
#include "generator/generator.h"
#include <stdlib.h>

static rng_status open_backend(rng_generator *gen, const rngi_backend *backend, int device)
{
    gen->backend = backend;
    gen->home.device = device;
    gen->findings = gen->cpu_findings;
    return backend->open(gen);
}

static void clear(rng_generator *gen, rng_engine engine, rngi_isa isa)
{
    memset(gen, 0, offsetof(rng_generator, message));
    gen->message[0] = gen->first_invalid[0] = '\0';
    gen->checked.distribution = NULL;
    gen->isa = isa;
    gen->engine = (*RNGI_COPY_FOR(isa, rngi_engines))[engine];
    gen->samplers = *RNGI_COPY_FOR(isa, rngi_samplers);
    gen->engine_id = engine;
    gen->cursor.at = RNGI_NOWHERE;
    gen->cursor.state.sobol.table = NULL;
}

rng_status rngi_open_on_cpu(rng_generator *gen, rng_engine engine, rngi_isa isa)
{
    clear(gen, engine, isa);
    return open_backend(gen, &rngi_cpu_backend, -1);
}

static rng_status create(rng_generator **created, rng_engine engine, rng_backend backend,
                         int device, uint64_t seed)
{
    if (!created)
        return RNG_ERROR_ARGUMENT;
    *created = NULL;
    if (!rng_engine_name(engine) || (unsigned)backend > RNG_BACKEND_GPU)
        return RNG_ERROR_ARGUMENT;
    const rngi_isa isa = rngi_choose_isa();
    if (isa == RNGI_ISA_UNKNOWN)
        return RNG_ERROR_ENVIRONMENT;
    rng_generator *gen = malloc(sizeof *gen);
    if (!gen)
        return RNG_ERROR_MEMORY;
    clear(gen, engine, isa);

    rng_status status = open_backend(
        gen, backend == RNG_BACKEND_CPU ? &rngi_cpu_backend : &rngi_gpu_backend, device);
    if (backend == RNG_BACKEND_AUTO &&
        (status == RNG_ERROR_NO_GPU || status == RNG_ERROR_NOT_BUILT))
        status = open_backend(gen, &rngi_cpu_backend, -1);
    if (status != RNG_OK) {
        free(gen);
        return status;
    }
    const rng_position first = {.seed = seed, .dimensions = 1};
    status = rng_set_position(gen, &first);
    if (status == RNG_OK)
        *created = gen;
    else
        rng_destroy(gen);
    return status;
}

rng_status rng_create(rng_generator **gen, rng_engine engine, rng_backend backend, uint64_t seed)
{
    return create(gen, engine, backend, -1, seed);
}

rng_status rng_create_on_gpu(rng_generator **gen, rng_engine engine, int device, uint64_t seed)
{
    if (gen)
        *gen = NULL;
    return device < 0 ? RNG_ERROR_ARGUMENT : create(gen, engine, RNG_BACKEND_GPU, device, seed);
}

void rng_destroy(rng_generator *gen)
{
    if (!gen)
        return;
    if (gen->engine->quasi)
        rng_free(gen, gen->cursor.state.sobol.table);
    gen->backend->close(gen);
    free(gen);
}

rng_status rng_describe_gpu(char *text, size_t size)
{
    return text || !size ? rngi_describe_gpu(text, size) : RNG_ERROR_ARGUMENT;
}

uint32_t rng_engine_output_bits(rng_engine engine)
{
    return rng_engine_name(engine) ? 32 * rngi_engines_generic[engine]->pieces_per_output : 0;
}

int rng_engine_is_quasi(rng_engine engine)
{
    return rng_engine_name(engine) && rngi_engines_generic[engine]->quasi;
}

rng_backend rng_get_backend(const rng_generator *gen)
{
    return gen ? gen->backend->kind : RNG_BACKEND_CPU;
}

int rng_get_device(const rng_generator *gen)
{
    return gen ? gen->home.device : -1;
}

const char *rng_get_isa(const rng_generator *gen)
{
    return gen ? rngi_isa_name(gen->isa) : NULL;
}

rng_status rng_set_threads(rng_generator *gen, int threads)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (threads < 0 || threads > RNG_MAX_THREADS)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "threads must be from 0 to %d, not %d",
                         RNG_MAX_THREADS, threads);
    gen->threads = threads;
    return RNG_OK;
}

rng_status rng_set_stream(rng_generator *gen, void *stream)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    gen->stream = stream;
    return RNG_OK;
}

rng_status rng_alloc(rng_generator *gen, void **memory, size_t bytes)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!memory)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "memory is null");
    *memory = NULL;
    return bytes ? gen->backend->alloc(gen, memory, bytes) : RNG_OK;
}

rng_status rng_free(rng_generator *gen, void *memory)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    return memory ? gen->backend->free(gen, memory) : RNG_OK;
}

/* GPU runtimes tell the direction from the addresses. */
static rng_status copy(rng_generator *gen, void *to, const void *from, size_t bytes)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (bytes && (!to || !from))
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "the copy's %s is null",
                         to ? "source" : "destination");
    return bytes ? gen->backend->copy(gen, to, from, bytes) : RNG_OK;
}

rng_status rng_copy_to_host(rng_generator *gen, void *to, const void *from, size_t bytes)
{
    return copy(gen, to, from, bytes);
}

rng_status rng_copy_from_host(rng_generator *gen, void *to, const void *from, size_t bytes)
{
    return copy(gen, to, from, bytes);
}

rng_status rng_synchronize(rng_generator *gen)
{
    return gen ? gen->backend->synchronize(gen) : RNG_ERROR_ARGUMENT;
}

/* Clears a finding only after seeing it, so that one arriving meanwhile is not lost. */
static bool take_finding(rng_generator *gen, rngi_finding finding)
{
    if (!gen->findings[finding])
        return false;
    gen->findings[finding] = 0;
    return true;
}

rng_status rng_poll(rng_generator *gen)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (take_finding(gen, RNGI_FOUND_LIMIT))
        return rngi_fail(gen, RNG_ERROR_POSITION,
                         "a fill wrote nothing, because the position in device memory would have "
                         "passed its limit; or left out an entry of a batch whose position would");
    if (take_finding(gen, RNGI_FOUND_INVALID))
        return rngi_fail(
            gen, RNG_ERROR_PARAMETER, "%s",
            gen->first_invalid[0]
                ? gen->first_invalid
                : "a parameter array had an invalid element, whose value is NaN, or all "
                  "ones in an integer");
    return RNG_OK;
}
