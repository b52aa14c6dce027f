// A stand-in for the HIP runtime that runs the real kernels on the CPU, under any sanitizer.
//
// Work on a stream runs only when something waits for it, so missing waits show. Blocks run one at
// a time, last first; their threads are fibers that switch at barriers. Where HIP's and CUDA's
// runtimes differ, standin::machine chooses whose rule holds. Host threads must take turns.
#ifndef RNG_TEST_STANDIN_HIP_RUNTIME_H
#define RNG_TEST_STANDIN_HIP_RUNTIME_H

#include <cstddef>
#include <cstdint>
#include <functional>
#include <typeinfo>

#define RNG_STANDIN 1
#define __host__
#define __device__
#define __global__
#define __forceinline__ inline
#define __shared__ static
#define __launch_bounds__(...)

struct dim3 {
    uint32_t x, y, z;
    dim3(uint32_t along = 1) : x(along), y(1), z(1) {}
};
extern dim3 threadIdx, blockIdx, blockDim, gridDim;

void __syncthreads();
// Every thread of the block must call it.
uint32_t __shfl_down(uint32_t word, uint32_t delta, int width);
inline void __threadfence() {}

inline uint32_t atomicInc(uint32_t *at, uint32_t limit)
{
    const uint32_t old = *at;
    *at = old >= limit ? 0 : old + 1;
    return old;
}

template <typename T>
T atomicAdd(T *at, T amount)
{
    return __atomic_fetch_add(at, amount, __ATOMIC_RELAXED);
}

template <typename T>
T atomicOr(T *at, T bits)
{
    return __atomic_fetch_or(at, bits, __ATOMIC_RELAXED);
}

enum hipError_t {
    hipSuccess = 0,
    hipErrorInvalidValue = 1,
    hipErrorOutOfMemory = 2,
    hipErrorInvalidConfiguration = 9,
    hipErrorNoDevice = 100,
    hipErrorInvalidDevice = 101,
    hipErrorNoBinaryForGpu = 209,
    hipErrorInvalidHandle = 400,
    hipErrorPeerAccessAlreadyEnabled = 704,
    hipErrorPeerAccessNotEnabled = 705,
    hipErrorStreamCaptureUnsupported = 900,
    hipErrorStreamCaptureInvalidated = 901,
    hipErrorStreamCaptureImplicit = 906,
    hipErrorUnknown = 999
};
enum hipStreamCaptureStatus {
    hipStreamCaptureStatusNone,
    hipStreamCaptureStatusActive,
    hipStreamCaptureStatusInvalidated
};
enum hipStreamCaptureMode {
    hipStreamCaptureModeGlobal,
    hipStreamCaptureModeThreadLocal,
    hipStreamCaptureModeRelaxed
};
enum hipMemcpyKind { hipMemcpyHostToDevice = 1, hipMemcpyDeviceToHost = 2, hipMemcpyDefault = 4 };
enum hipDeviceAttribute_t {
    hipDeviceAttributeMultiprocessorCount,
    hipDeviceAttributePageableMemoryAccess
};
constexpr unsigned hipHostMallocMapped = 2, hipHostRegisterMapped = 2, hipMemAttachGlobal = 1,
                   hipEventDisableTiming = 2, hipStreamNonBlocking = 1;

using hipStream_t = struct ihipStream_t *;
using hipEvent_t = struct ihipEvent_t *;
using hipGraph_t = struct ihipGraph *;
using hipGraphExec_t = hipGraph_t;

struct hipPointerAttribute_t {
    int device;
    void *devicePointer, *hostPointer;
    int isManaged;
};

struct hipDeviceProp_t {
    char name[256], gcnArchName[256];
};

const char *hipGetErrorString(hipError_t error);
hipError_t hipGetLastError();
hipError_t hipGetDeviceCount(int *count);
hipError_t hipGetDevice(int *device);
hipError_t hipSetDevice(int device);
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device);
hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device);
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags);
hipError_t hipDeviceDisablePeerAccess(int peer);
hipError_t hipDeviceSynchronize();

hipError_t hipMalloc(void **memory, size_t bytes);
hipError_t hipFree(void *memory);
hipError_t hipHostMalloc(void **memory, size_t bytes, unsigned flags);
hipError_t hipHostFree(void *memory);
hipError_t hipMallocManaged(void **memory, size_t bytes, unsigned flags);
hipError_t hipHostRegister(void *memory, size_t bytes, unsigned flags);
hipError_t hipHostUnregister(void *memory);
hipError_t hipHostGetDevicePointer(void **on_device, void *on_host, unsigned flags);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer);
hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind);
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream);
hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream);

hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags);
hipError_t hipStreamDestroy(hipStream_t stream);
hipError_t hipStreamSynchronize(hipStream_t stream);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags);
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream);
hipError_t hipEventSynchronize(hipEvent_t event);
hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t stop);
hipError_t hipEventDestroy(hipEvent_t event);

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status);
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *exec, hipGraph_t graph, uint64_t flags);
hipError_t hipGraphLaunch(hipGraphExec_t exec, hipStream_t stream);
hipError_t hipGraphDestroy(hipGraph_t graph);
hipError_t hipGraphExecDestroy(hipGraphExec_t exec);

// What tests can set and observe.
namespace standin
{

enum class Runtime { hip5, hip6, cuda12 };

struct Machine {
    Runtime runtime = Runtime::hip6;
    int devices = 2, multiprocessors = 3;
    bool has_code = true;
    bool can_be_peers = true;
    bool reaches_pageable = false; // as on an MI300A, or under XNACK, HMM or ATS
    long calls_until_failure = -1; // that call fails, once
    long launches = 0, waits = 0, allocations = 0, live_objects = 0, default_stream_work = 0;
    int device_of_last_launch = -1;
    unsigned contexts = 0; // bit d: CUDA has made one on device d, for some 500 MB
};
extern Machine machine;

hipError_t enqueue_kernel(std::function<void()> thread, dim3 blocks, dim3 threads,
                          hipStream_t stream);
void run_grid(const std::function<void()> &thread, dim3 blocks, dim3 threads);
hipError_t load_kernels();

// Every kernel that the program could launch is listed at its start, by its argument's type.
struct Kernel {
    explicit Kernel(const char *its_argument) noexcept;
    const char *argument; // mangled
    const Kernel *next;
    bool launched = false;
};
extern const Kernel *first_kernel;

template <typename Argument>
inline Kernel kernel_taking(typeid(Argument).name());

// cuCtxGetCurrent and cuCtxSetCurrent, by name.
void *driver_function(const char *name);

} // namespace standin

#define RNGI_KERNEL_ADDRESS(kernel) kernel
#define RNGI_GPU_ARCHITECTURES "the stand-in"

struct hipFuncAttributes {
};

template <typename Argument>
hipError_t hipFuncGetAttributes(hipFuncAttributes *, void (*)(Argument))
{
    return standin::load_kernels();
}

template <typename Argument>
hipError_t hipLaunchKernel(void (*kernel)(Argument), dim3 blocks, dim3 threads, void **arguments,
                           size_t /* shared bytes */, hipStream_t stream)
{
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the argument may be a pointer
    static_assert(sizeof(Argument) <= 4096, "the limit of a kernel's arguments");
    standin::kernel_taking<Argument>.launched = true;
    return standin::enqueue_kernel(
        [kernel, argument = *static_cast<Argument *>(arguments[0])] { kernel(argument); }, blocks,
        threads, stream);
}

#endif
