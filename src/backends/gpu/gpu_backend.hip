/* The GPU back end: the device, its memory, and the choice of a kernel for each fill. */
#include "backends/gpu/device.h"
#include "backends/gpu/kernels.h"
#include "platform/gpu/reach.h"
#include <initializer_list>
#include <stdlib.h>

#if !defined(RNGI_AMD) && !defined(RNGI_NVIDIA) /* nothing here runs on the device */

namespace rngi
{

rng_status check(rng_generator *gen, hipError_t error, const char *doing)
{
    if (succeeded(error))
        return RNG_OK;
    if (error == hipErrorStreamCaptureImplicit)
        return rngi_fail(gen, RNG_ERROR_CAPTURE,
                         "the default stream cannot be used while a blocking stream is being "
                         "captured: see rng_set_stream");
    return rngi_fail(gen, error == hipErrorOutOfMemory ? RNG_ERROR_MEMORY : RNG_ERROR_GPU,
                     "GPU error while %s: %s", doing, hipGetErrorString(error));
}

rng_status check_reachable(rng_generator *gen, const char *name, const void *data)
{
    const Reach verdict = reach(gen->home, data);
    if (verdict == Reach::yes)
        return RNG_OK;
    const char *remedy = verdict == Reach::other_gpu ? "it is another GPU's, and peer access is off"
                         : verdict == Reach::other_address
                             ? "pass the device's address of this registered memory"
                             : "rng_alloc gives some";
    return rngi_fail(gen, RNG_ERROR_POINTER, "%s is not memory that GPU %d can reach; %s", name,
                     gen->home.device, remedy);
}

rng_status refuse_capture(rng_generator *gen, const char *remedy)
{
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    const rng_status status =
        check(gen, hipStreamIsCapturing(stream_of(gen), &capture), "examining the stream");
    if (status != RNG_OK || capture == hipStreamCaptureStatusNone)
        return status;
    return rngi_fail(gen, RNG_ERROR_CAPTURE, "the stream is being captured: %s", remedy);
}

namespace
{

/* Host memory that kernels can write, so that rng_poll needs no copy and no wait. */
rng_status allocate_findings(rng_generator *gen)
{
    void *findings = nullptr;
    const rng_status status =
        check(gen, hipHostMalloc(&findings, sizeof gen->cpu_findings, hipHostMallocMapped),
              "allocating host memory");
    if (status == RNG_OK)
        gen->findings = static_cast<uint32_t *>(memset(findings, 0, sizeof gen->cpu_findings));
    return status;
}

rng_status open_current(rng_generator *gen)
{
    rng_status status = probe(gen->message, sizeof gen->message, false);
    if (status != RNG_OK)
        return status;
    rngi_home home;
    int multiprocessors = 0;
    hipError_t error = find_home(home);
    if (error == hipSuccess)
        error = hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount,
                                      home.device);
    if (error != hipSuccess)
        return check(gen, error, "opening the device");
    gen->gpu = static_cast<rngi_gpu *>(calloc(1, sizeof *gen->gpu));
    if (!gen->gpu)
        return RNG_ERROR_MEMORY;
    gen->home = home;
    gen->gpu->multiprocessors = multiprocessors;
    const RelaxedCapture relaxed;
    status = allocate_findings(gen);
    if (status != RNG_OK)
        ::free(gen->gpu);
    else if (gen->engine->large_state && (status = allocate_twister(gen)) != RNG_OK)
        gen->backend->close(gen);
    return status;
}

rng_status open(rng_generator *gen)
{
    if (gen->home.device < 0)
        return open_current(gen);
    const AtHome guard(gen->home.device);
    return succeeded(guard.error) ? open_current(gen) : RNG_ERROR_NO_GPU;
}

/* Runs `work` even if the device cannot be selected: most callers have no way to try again. Freeing
 * device or mapped memory waits for the kernels that may still use it. */
template <typename Work>
auto freeing(const rng_generator *gen, const Work &work)
{
    const AtHome guard(gen->home);
    succeeded(guard.error);
    const RelaxedCapture relaxed;
    return work();
}

void close(rng_generator *gen)
{
    rngi_gpu *gpu = gen->gpu;
    freeing(gen, [&] {
        if (gpu->last_use)
            succeeded(hipEventDestroy(gpu->last_use));
        if (gpu->position)
            succeeded(hipFree(gpu->position));
        if (gpu->twister)
            succeeded(hipFree(gpu->twister));
        succeeded(hipHostFree(const_cast<uint32_t *>(gen->findings)));
    });
    ::free(gpu);
}

rng_status alloc(rng_generator *gen, void **memory, size_t bytes)
{
    return on_device_relaxed(gen,
                             [&] { return check(gen, hipMalloc(memory, bytes), "allocating"); });
}

rng_status release(rng_generator *gen, void *memory)
{
    return freeing(gen, [&] { return check(gen, hipFree(memory), "freeing"); });
}

rng_status synchronize(rng_generator *gen)
{
    return on_device_relaxed(gen, [&] {
        const rng_status status = refuse_capture(gen, "it cannot be waited for");
        return status != RNG_OK ? status
                                : check(gen, hipStreamSynchronize(stream_of(gen)), "waiting");
    });
}

rng_status copy(rng_generator *gen, void *to, const void *from, size_t bytes)
{
    return on_device_relaxed(gen, [&] {
        const rng_status status = refuse_capture(gen, "a copy would have to wait for it");
        if (status != RNG_OK)
            return status;
        const hipError_t error = hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream_of(gen));
        return check(gen, error != hipSuccess ? error : hipStreamSynchronize(stream_of(gen)),
                     "copying");
    });
}

rng_status check_memory(rng_generator *gen, const rngi_job &job)
{
    rng_status status = check_reachable(gen, "out", job.out.data);
    for (uint32_t p = 0; p < RNGI_MAX_PARAMS && status == RNG_OK; p++)
        if (job.arrays >> p & 1)
            status = check_reachable(gen, "an input or parameter array", job.params[p].data);
    for (const rngi_by_entry *numbers :
         {&job.entries.seeds, &job.entries.subsequences, &job.entries.offsets})
        if (status == RNG_OK && job.entries.length && numbers->data)
            status = check_reachable(gen, "an array of the batch", numbers->data);
    return status;
}

rng_status describe_position(rng_generator *gen, const rngi_job &job, KernelPosition &position)
{
    position.demand = job.demand;
    if (gen->on_device) {
        position.on_device = gen->gpu->position;
        return await_position(gen);
    }
    rngi_seek(gen, rngi_word_of(&gen->position) - job.move.back);
    if (!gen->engine->large_state)
        memcpy(&position.anchor, &gen->cursor.state, gen->engine->state_size);
    position.skipped = job.move.skipped;
    return refuse_capture(gen, "each replay would repeat the same values; call "
                               "rng_keep_position_on_device before the capture");
}

/* It has no use for the generator's position, so a graph may capture it wherever that is. */
rng_status fill_batch(Launch &launch)
{
    launch.position.demand = launch.job.demand;
    launch_general(launch);
    return check(launch.gen, launch.error, "launching a fill");
}

rng_status fill(rng_generator *gen, const rngi_job *job)
{
    return on_device(gen, [&] {
        Launch launch = {gen,       *job,           gen->samplers[job->sampler],
                         {},        stream_of(gen), gen->gpu->multiprocessors,
                         hipSuccess};
        rng_status status = job->count ? check_memory(gen, *job) : RNG_OK;
        if (status == RNG_OK && job->entries.length)
            return fill_batch(launch);
        if (status == RNG_OK)
            status = describe_position(gen, *job, launch.position);
        if (status != RNG_OK || (job->count == 0 && !gen->on_device))
            return status;
        if (gen->engine->large_state)
            return fill_twister(launch);
        if (!launch_counter_aligned(launch) && !launch_counter_flat(launch) &&
            !launch_runs_plain(launch) && !launch_sobol_plain(launch))
            launch_general(launch);
        if (launch.error == hipSuccess && gen->on_device)
            release_position(gen);
        return check(gen, launch.error, "launching a fill");
    });
}

} // namespace
} // namespace rngi

const rngi_backend rngi_gpu_backend = {
    RNG_BACKEND_GPU,      rngi::open,           rngi::close,       rngi::alloc,
    rngi::release,        rngi::copy,           rngi::synchronize, rngi::fill,
    rngi::store_position, rngi::fetch_position, rngi::launch_pass, rngi::admit_rows,
    rngi::launch_rows};

#endif
