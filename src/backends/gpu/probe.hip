/* Whether this build can use the current device, and if not, why. */
#include "backends/gpu/device.h"
#include <stdio.h>

#ifndef RNGI_GPU_ARCHITECTURES
#include <rngi_gpu_architectures.h>
#endif

namespace rngi
{
namespace
{

/* It has code for the same architectures as every other kernel. */
__global__ void do_nothing(int) {}

/* "GPU 0, NVIDIA H200 (sm_90)" */
void name_device(char *text, size_t size)
{
    int device = 0;
    hipDeviceProp_t facts;
    if (!succeeded(hipGetDevice(&device)) || !succeeded(hipGetDeviceProperties(&facts, device))) {
        snprintf(text, size, "the GPU");
        return;
    }
#if defined(__CUDACC__)
    snprintf(text, size, "GPU %d, %.40s (sm_%d%d)", device, facts.name, facts.major, facts.minor);
#else
    snprintf(text, size, "GPU %d, %.40s (%.30s)", device, facts.name, facts.gcnArchName);
#endif
}

} // namespace

rng_status probe(char *text, size_t size, bool describe_success)
{
    const char *built = "this build has code for " RNGI_GPU_ARCHITECTURES;
    int devices = 0;
    hipError_t error = hipGetDeviceCount(&devices);
    if (!succeeded(error) || devices < 1) {
        snprintf(text, size, "no %s GPU was found: %s; %s", rng_gpu_vendor(),
                 hipGetErrorString(error != hipSuccess ? error : hipErrorNoDevice), built);
        return RNG_ERROR_NO_GPU;
    }
    const RelaxedCapture relaxed; /* loading code allocates */
    hipFuncAttributes attributes;
    error = hipFuncGetAttributes(&attributes, RNGI_KERNEL_ADDRESS(do_nothing));
    if (succeeded(error) && !describe_success)
        return RNG_OK;
    char device[96];
    name_device(device, sizeof device);
    if (error == hipSuccess)
        snprintf(text, size, "%s; %s", device, built);
    else
        snprintf(text, size, "%s, cannot be used: %s; %s", device, hipGetErrorString(error), built);
    return error == hipSuccess ? RNG_OK : RNG_ERROR_NO_GPU;
}

} // namespace rngi

rng_status rngi_describe_gpu(char *text, size_t size)
{
    return rngi::probe(text, size, true);
}

const char *rng_gpu_vendor(void)
{
    return rngi::is_cuda() ? "NVIDIA" : "AMD";
}
