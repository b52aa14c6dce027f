/* Whether a kernel on the current device may use an address. The drop-in layers share this. */
#ifndef RNG_SRC_PLATFORM_GPU_REACH_H
#define RNG_SRC_PLATFORM_GPU_REACH_H

#include "platform/gpu/guards.h"

namespace rngi
{

enum class Reach {
    yes,
    ordinary_memory, /* from malloc, or on a stack */
    other_address,   /* registered host memory, which the device sees at an address of its own */
    other_gpu        /* without peer access */
};

/* HIP cannot be asked this, but it refuses to turn on what is on already. */
inline bool has_peer_access(int owner)
{
    const hipError_t error = hipDeviceEnablePeerAccess(owner, 0);
    if (succeeded(error))
        succeeded(hipDeviceDisablePeerAccess(owner));
    return error == hipErrorPeerAccessAlreadyEnabled;
}

/* The GPU in whose own memory a pointer lies, or -1. */
inline int owner_of(const hipPointerAttribute_t &attributes)
{
#if defined(__CUDACC__)
    return attributes.type == cudaMemoryTypeDevice ? attributes.device : -1;
#else /* HIP 6 renamed the field for the type */
    const bool on_host = attributes.hostPointer || attributes.isManaged || attributes.device < 0;
    return on_host ? -1 : attributes.device;
#endif
}

struct Whereabouts {
    int owner;
    const void *device_address; /* CUDA's is null unless the current device can use it */
};

inline Whereabouts locate(const void *data)
{
    hipPointerAttribute_t attributes = {};
    if (!succeeded(hipPointerGetAttributes(&attributes, data))) /* HIP 5, on ordinary memory */
        return {-1, nullptr};
    return {owner_of(attributes), attributes.devicePointer};
}

/* `home` must be current. */
inline Reach reach(const rngi_home &home, const void *data)
{
    const Whereabouts found = locate(data);
    if (found.owner >= 0 && found.owner != home.device) {
        const bool mapped = is_cuda() ? found.device_address == data : has_peer_access(found.owner);
        return mapped ? Reach::yes : Reach::other_gpu;
    }
    if (found.device_address == data || home.reaches_pageable)
        return Reach::yes;
    return found.device_address ? Reach::other_address : Reach::ordinary_memory;
}

} // namespace rngi

#endif
