/* The HIP runtime. For NVIDIA its names stand for CUDA's, even under hipcc, whose own wrappers lack
 * some of these calls and fail on managed memory. */
#ifndef RNG_SRC_PLATFORM_GPU_RUNTIME_H
#define RNG_SRC_PLATFORM_GPU_RUNTIME_H

#include <rng/compiler.h>

#if defined(__CUDACC__)
#include <cuda_runtime.h>
#include <dlfcn.h>
#define hipDeviceAttributeMultiprocessorCount cudaDevAttrMultiProcessorCount
#define hipDeviceAttributePageableMemoryAccess cudaDevAttrPageableMemoryAccess
#define hipDeviceDisablePeerAccess cudaDeviceDisablePeerAccess
#define hipDeviceEnablePeerAccess cudaDeviceEnablePeerAccess
#define hipDeviceGetAttribute cudaDeviceGetAttribute
#define hipDeviceProp_t cudaDeviceProp
#define hipDeviceSynchronize cudaDeviceSynchronize
#define hipErrorNoDevice cudaErrorNoDevice
#define hipErrorOutOfMemory cudaErrorMemoryAllocation
#define hipErrorPeerAccessAlreadyEnabled cudaErrorPeerAccessAlreadyEnabled
#define hipErrorStreamCaptureImplicit cudaErrorStreamCaptureImplicit
#define hipError_t cudaError_t
#define hipEventCreateWithFlags cudaEventCreateWithFlags
#define hipEventDestroy cudaEventDestroy
#define hipEventDisableTiming cudaEventDisableTiming
#define hipEventRecord cudaEventRecord
#define hipEvent_t cudaEvent_t
#define hipFree cudaFree
#define hipFuncAttributes cudaFuncAttributes
#define hipFuncGetAttributes cudaFuncGetAttributes
#define hipGetDevice cudaGetDevice
#define hipGetDeviceCount cudaGetDeviceCount
#define hipGetDeviceProperties cudaGetDeviceProperties
#define hipGetErrorString cudaGetErrorString
#define hipGetLastError cudaGetLastError
#define hipHostFree cudaFreeHost
#define hipHostMalloc cudaHostAlloc
#define hipHostMallocMapped cudaHostAllocMapped
#define hipLaunchKernel cudaLaunchKernel
#define hipMalloc cudaMalloc
#define hipMemcpy cudaMemcpy
#define hipMemcpyAsync cudaMemcpyAsync
#define hipMemcpyDefault cudaMemcpyDefault
#define hipMemsetAsync cudaMemsetAsync
#define hipPointerAttribute_t cudaPointerAttributes
#define hipPointerGetAttributes cudaPointerGetAttributes
#define hipSetDevice cudaSetDevice
#define hipStreamCaptureMode cudaStreamCaptureMode
#define hipStreamCaptureModeRelaxed cudaStreamCaptureModeRelaxed
#define hipStreamCaptureStatus cudaStreamCaptureStatus
#define hipStreamCaptureStatusNone cudaStreamCaptureStatusNone
#define hipStreamIsCapturing cudaStreamIsCapturing
#define hipStreamSynchronize cudaStreamSynchronize
#define hipStreamWaitEvent cudaStreamWaitEvent
#define hipStream_t cudaStream_t
#define hipSuccess cudaSuccess
#define hipThreadExchangeStreamCaptureMode cudaThreadExchangeStreamCaptureMode
#else
#include <hip/hip_runtime.h>
#endif

/* A kernel's argument that is read in place, even through pointers or run-time indices. */
#if defined(__CUDACC__) && (!defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700)
#define RNGI_IN_PLACE __grid_constant__ const
#else
#define RNGI_IN_PLACE const
#endif

/* A kernel's threads, and the blocks that must fit a multiprocessor. Given 0 for those, nvcc may
 * spill registers to fit more. */
#if defined(__CUDACC__)
#define RNGI_BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)
#else
#define RNGI_BOUNDS(threads, blocks) __launch_bounds__(threads)
#endif

#define RNGI_DEVICE __device__ __forceinline__
#define RNGI_CALLED inline __device__ __attribute__((noinline))

#ifndef RNGI_KERNEL_ADDRESS /* the tests' stand-in needs the kernel's type */
#define RNGI_KERNEL_ADDRESS(kernel) reinterpret_cast<const void *>(kernel)
#endif

namespace rngi
{

/* Whose rules the runtime follows. */
inline bool is_cuda()
{
#if defined(__CUDACC__)
    return true;
#elif defined(RNG_STANDIN)
    return standin::machine.runtime == standin::Runtime::cuda12;
#else
    return false;
#endif
}

/* A function of CUDA's driver, which the runtime has loaded. Linking the driver instead would keep
 * the library from loading where there is none. */
inline void *driver_function(const char *name)
{
#if defined(__CUDACC__)
    return dlsym(dlopen("libcuda.so.1", RTLD_LAZY), name);
#elif defined(RNG_STANDIN)
    return standin::driver_function(name);
#else
    return nullptr;
#endif
}

/* Returns this launch's own error, where <<<>>> would leave it mixed with the caller's. */
template <typename Argument>
hipError_t launch(void (*kernel)(Argument), uint32_t blocks, uint32_t threads, hipStream_t stream,
                  const Argument &argument)
{
    void *arguments[] = {const_cast<Argument *>(&argument)};
    return hipLaunchKernel(RNGI_KERNEL_ADDRESS(kernel), dim3(blocks), dim3(threads), arguments, 0,
                           stream);
}

/* The next lane's word, among 32 lanes that all call this; the last lane gets its own. */
RNGI_DEVICE uint32_t from_next_lane(uint32_t word)
{
#if defined(__CUDACC__)
    return __shfl_down_sync(0xffffffffU, word, 1);
#else
    return __shfl_down(word, 1, 32);
#endif
}

template <typename Integer>
RNG_INLINE Integer least(Integer a, Integer b)
{
    return a < b ? a : b;
}

RNG_INLINE uint64_t divide_up(uint64_t a, uint64_t b)
{
    return (a + b - 1) / b;
}

} // namespace rngi

#endif
