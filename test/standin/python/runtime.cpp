// The stand-in runtime for ctypes, and so for the mock of CuPy beside this file.
#include <hip/hip_runtime.h>

#include <cstring>

using standin::machine;

namespace
{

template <typename Pointer>
Pointer as(uintptr_t word)
{
    return reinterpret_cast<Pointer>(word);
}

intptr_t call(const char *name, uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d)
{
    const auto is = [&](const char *other) { return std::strcmp(name, other) == 0; };
    void *memory = nullptr;
    hipStream_t stream = nullptr;
    hipGraph_t graph = nullptr;
    hipGraphExec_t runnable = nullptr;
    int device = 0;
    const auto unless = [](hipError_t error, auto &result) {
        return error == hipSuccess ? (intptr_t)result : -intptr_t{error};
    };
    if (is("malloc"))
        return unless(hipMalloc(&memory, a), memory);
    if (is("copy"))
        return -hipMemcpyAsync(as<void *>(a), as<void *>(b), c, hipMemcpyDefault,
                               as<hipStream_t>(d));
    if (is("get_device"))
        return unless(hipGetDevice(&device), device);
    if (is("set_device"))
        return -hipSetDevice(static_cast<int>(a));
    if (is("new_stream"))
        return unless(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking), stream);
    if (is("synchronize"))
        return -hipStreamSynchronize(as<hipStream_t>(a));
    if (is("begin_capture"))
        return -hipStreamBeginCapture(as<hipStream_t>(a), hipStreamCaptureModeRelaxed);
    if (is("end_capture")) {
        const hipError_t error = hipStreamEndCapture(as<hipStream_t>(a), &graph);
        return unless(error ? error : hipGraphInstantiateWithFlags(&runnable, graph, 0), runnable);
    }
    if (is("launch"))
        return -hipGraphLaunch(as<hipGraphExec_t>(a), as<hipStream_t>(b));
    if (is("be_cuda"))
        machine.runtime = standin::Runtime::cuda12;
    return is("be_cuda")        ? 0
           : is("waits")        ? machine.waits
           : is("live_objects") ? machine.live_objects
                                : -hipErrorInvalidValue;
}

} // namespace

// Returns a result, or minus an error.
extern "C" __attribute__((visibility("default"))) intptr_t
standin_call(const char *name, uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d)
{
    return call(name, a, b, c, d);
}
