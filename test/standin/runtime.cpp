// Devices, memory, streams, events and graphs of the stand-in runtime.
#include <hip/hip_runtime.h>

#include <cfenv>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <map>
#include <memory>
#include <utility>
#include <vector>

using Work = std::function<void()>;
using standin::machine;

struct Queue {
    std::deque<Work> waiting;
    size_t queued = 0, done = 0;

    void run_until(size_t count)
    {
        while (done < count) {
            const Work work = std::move(waiting.front());
            waiting.pop_front();
            work();
            done++;
        }
    }
};

struct ihipGraph {
    std::vector<Work> nodes;
};

struct ihipStream_t {
    std::shared_ptr<Queue> queue = std::make_shared<Queue>();
    std::unique_ptr<ihipGraph> capture;
};

struct ihipEvent_t {
    std::shared_ptr<Queue> queue;
    size_t count = 0;
};

standin::Machine standin::machine;

namespace
{

struct Allocation {
    size_t bytes;
    int device; // -1 for mapped host memory
};

ihipStream_t default_stream;
std::vector<std::shared_ptr<Queue>> queues = {default_stream.queue};
std::map<const char *, Allocation> allocations;
int current_device;
hipError_t last_error = hipSuccess;

hipError_t fail(hipError_t error)
{
    return last_error = error;
}

// Every call goes through this, which may inject a failure in its place.
template <typename Call>
hipError_t attempt(const Call &call)
{
    if (machine.calls_until_failure >= 0 && machine.calls_until_failure-- == 0)
        return fail(hipErrorUnknown);
    const hipError_t error = call();
    return error == hipSuccess ? error : fail(error);
}

template <typename Call>
hipError_t perform(const Call &call)
{
    return attempt([&] {
        call();
        return hipSuccess;
    });
}

ihipStream_t &resolve(hipStream_t stream)
{
    return stream ? *stream : default_stream;
}

void push(hipStream_t stream, Work work)
{
    ihipStream_t &target = resolve(stream);
    machine.default_stream_work += stream == nullptr;
    if (target.capture) {
        target.capture->nodes.push_back(std::move(work));
    } else {
        target.queue->waiting.push_back(std::move(work));
        target.queue->queued++;
    }
}

// Newest stream first, the order least likely to hide a missing wait.
void drain()
{
    machine.waits++;
    for (size_t i = queues.size(); i-- > 0;)
        queues[i]->run_until(queues[i]->queued);
}

hipError_t allocate(void **memory, size_t bytes, int device)
{
    return attempt([&] {
        if (bytes >> 40 || posix_memalign(memory, 256, bytes) != 0)
            return hipErrorOutOfMemory;
        std::memset(*memory, 0xa5, bytes);
        allocations[static_cast<char *>(*memory)] = {bytes, device};
        machine.allocations++;
        machine.live_objects++;
        return hipSuccess;
    });
}

template <typename Object>
hipError_t create(Object **made, Object &&object)
{
    return perform([&] {
        *made = new Object(std::forward<Object>(object));
        machine.live_objects++;
    });
}

template <typename Object>
hipError_t destroy(Object *object)
{
    delete object;
    machine.live_objects--;
    return hipSuccess;
}

} // namespace

const char *hipGetErrorString(hipError_t error)
{
    return error == hipErrorOutOfMemory ? "out of memory" : "stand-in error";
}

hipError_t hipGetLastError()
{
    return std::exchange(last_error, hipSuccess);
}

hipError_t hipGetDeviceCount(int *count)
{
    return attempt([&] { return (*count = machine.devices) ? hipSuccess : hipErrorNoDevice; });
}

hipError_t hipGetDevice(int *device)
{
    return perform([&] { *device = current_device; });
}

hipError_t hipSetDevice(int device)
{
    return device >= machine.devices ? fail(hipErrorInvalidValue)
                                     : perform([&] { current_device = device; });
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t, int)
{
    return perform([&] { *value = machine.multiprocessors; });
}

hipError_t hipDeviceSynchronize()
{
    return perform(drain);
}

hipError_t hipMalloc(void **memory, size_t bytes)
{
    return allocate(memory, bytes, current_device);
}

hipError_t hipHostMalloc(void **memory, size_t bytes, unsigned)
{
    return allocate(memory, bytes, -1);
}

hipError_t hipFree(void *memory)
{
    if (!memory)
        return hipSuccess;
    if (!allocations.erase(static_cast<char *>(memory)))
        return fail(hipErrorInvalidValue);
    drain();
    std::free(memory);
    machine.live_objects--;
    return hipSuccess;
}

hipError_t hipHostFree(void *memory)
{
    return hipFree(memory);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer)
{
    return attempt([&] {
        const char *address = static_cast<const char *>(pointer);
        auto found = allocations.upper_bound(address);
        if (found == allocations.begin())
            return hipErrorInvalidValue;
        const auto &[start, allocation] = *--found;
        if (address >= start + allocation.bytes)
            return hipErrorInvalidValue;
        const bool reachable = allocation.device < 0 || allocation.device == current_device;
        *attributes = {allocation.device, reachable ? const_cast<void *>(pointer) : nullptr};
        return hipSuccess;
    });
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind,
                          hipStream_t stream)
{
    return perform([&] { push(stream, [=] { std::memcpy(to, from, bytes); }); });
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind)
{
    const hipError_t error = hipMemcpyAsync(to, from, bytes, kind, nullptr);
    return error != hipSuccess ? error : hipStreamSynchronize(nullptr);
}

hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream)
{
    return perform([&] { push(stream, [=] { std::memset(to, byte, bytes); }); });
}

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned)
{
    const hipError_t error = create(stream, ihipStream_t());
    if (error == hipSuccess)
        queues.push_back((*stream)->queue);
    return error;
}

hipError_t hipStreamDestroy(hipStream_t stream)
{
    return destroy(stream);
}

hipError_t hipStreamSynchronize(hipStream_t stream)
{
    ihipStream_t &target = resolve(stream);
    if (target.capture)
        return fail(hipErrorStreamCaptureUnsupported);
    // Even a wait that fails leaves nothing behind to touch the caller's memory later.
    machine.waits++;
    target.queue->run_until(target.queue->queued);
    return perform([] {});
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned)
{
    return create(event, ihipEvent_t());
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream)
{
    const ihipStream_t &target = resolve(stream);
    if (target.capture)
        return fail(hipErrorStreamCaptureUnsupported);
    return perform([&] { *event = {target.queue, target.queue->queued}; });
}

hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned)
{
    if (resolve(stream).capture)
        return fail(hipErrorStreamCaptureUnsupported);
    return perform([&] {
        if (event->queue)
            push(stream, [mark = *event] { mark.queue->run_until(mark.count); });
    });
}

hipError_t hipEventDestroy(hipEvent_t event)
{
    return destroy(event);
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status)
{
    return perform([&] {
        *status =
            resolve(stream).capture ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone;
    });
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode)
{
    return perform([&] { stream->capture = std::make_unique<ihipGraph>(); });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph)
{
    const std::unique_ptr<ihipGraph> captured = std::move(stream->capture);
    return create(graph, std::move(*captured));
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *exec, hipGraph_t graph, uint64_t)
{
    return create(exec, ihipGraph(*graph));
}

hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream)
{
    return perform([&] {
        for (const Work &node : exec->nodes)
            push(stream, node);
    });
}

hipError_t hipGraphDestroy(hipGraph_t graph)
{
    return destroy(graph);
}

hipError_t hipGraphExecDestroy(hipGraphExec_t exec)
{
    return destroy(exec);
}

hipError_t standin::enqueue_kernel(Work thread, dim3 blocks, dim3 threads, hipStream_t stream)
{
    if (blocks.x == 0 || threads.x == 0 || threads.x > 1024)
        return fail(hipErrorInvalidConfiguration);
    return perform([&] {
        machine.launches++;
        machine.device_of_last_launch = current_device;
        push(stream, [thread = std::move(thread), blocks, threads] {
            // A GPU knows nothing of the host's rounding mode.
            std::fenv_t hosts;
            std::fegetenv(&hosts);
            std::fesetenv(FE_DFL_ENV);
            run_grid(thread, blocks, threads);
            std::fesetenv(&hosts);
        });
    });
}
