/* The GPU's side of back_end.h. */
#include "back_end.h"
#include "platform/gpu/guards.h"
#include <rng/compiler.h>

namespace
{

/* It has code for the same architectures as every other kernel. */
__global__ void do_nothing(int) {}

mirror_status status_of(hipError_t error)
{
    return rngi::succeeded(error)         ? MIRROR_OK
           : error == hipErrorOutOfMemory ? MIRROR_NO_MEMORY
                                          : MIRROR_NO_BACK_END;
}

[[maybe_unused]] mirror_status open_gpu(rngi_home *home)
{
    int devices = 0;
    if (!rngi::succeeded(hipGetDeviceCount(&devices)) || devices < 1)
        return MIRROR_NO_BACK_END;
    const rngi::RelaxedCapture relaxed; /* loading code allocates */
    hipFuncAttributes attributes;
    const hipError_t error = hipFuncGetAttributes(&attributes, RNGI_KERNEL_ADDRESS(do_nothing));
    return status_of(error == hipSuccess ? rngi::find_home(*home) : error);
}

[[maybe_unused]] mirror_status allocate(const mirror_back_end *back_end, void **memory,
                                        size_t bytes)
{
    const rngi::AtHome guard(back_end->home);
    const rngi::RelaxedCapture relaxed;
    return status_of(guard.error == hipSuccess ? hipMalloc(memory, bytes) : guard.error);
}

/* It frees even if the device cannot be selected: most callers have no way to try again. */
[[maybe_unused]] mirror_status release(const mirror_back_end *back_end, void *memory)
{
    const rngi::AtHome guard(back_end->home);
    rngi::succeeded(guard.error);
    const rngi::RelaxedCapture relaxed;
    return status_of(hipFree(memory));
}

[[maybe_unused]] mirror_status upload(const mirror_back_end *back_end, void *to, const void *from,
                                      size_t bytes)
{
    const auto stream = static_cast<hipStream_t>(back_end->stream);
    const rngi::AtHome guard(back_end->home);
    const rngi::RelaxedCapture relaxed;
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    hipError_t error =
        guard.error == hipSuccess ? hipStreamIsCapturing(stream, &capture) : guard.error;
    if (capture != hipStreamCaptureStatusNone) /* such a stream cannot be waited for */
        return MIRROR_NO_BACK_END;
    if (error == hipSuccess)
        error = hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
    return status_of(error == hipSuccess ? hipStreamSynchronize(stream) : error);
}

} // namespace

#if !defined(RNGI_AMD) && !defined(RNGI_NVIDIA) /* the device's pass has no host functions */
#if defined(__CUDACC__)
const mirror_gpu rngi_mirror_gpu = {"NVIDIA", open_gpu, allocate, release, upload};
#else
const mirror_gpu rngi_mirror_gpu = {"AMD", open_gpu, allocate, release, upload};
#endif
#endif
