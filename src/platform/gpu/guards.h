/* The calling thread's device and capture mode: set for a call of ours, and then put back. The
 * drop-in layers share these. */
#ifndef RNG_SRC_PLATFORM_GPU_GUARDS_H
#define RNG_SRC_PLATFORM_GPU_GUARDS_H

#include "platform/gpu/home.h"
#include "platform/gpu/runtime.h"

namespace rngi
{

/* Whether a call succeeded. If not, this clears its error, or the caller's next check would find
 * it. */
inline bool succeeded(hipError_t error)
{
    if (error != hipSuccess)
        static_cast<void>(hipGetLastError());
    return error == hipSuccess;
}

/* Null on HIP, and in a thread that has not used a GPU. */
inline void *current_context()
{
    void *context = nullptr;
    if (is_cuda()) {
        static const auto get =
            reinterpret_cast<int (*)(void **)>(driver_function("cuCtxGetCurrent"));
        get(&context);
    }
    return context;
}

inline hipError_t set_context(void *context)
{
    static const auto set = reinterpret_cast<int (*)(void *)>(driver_function("cuCtxSetCurrent"));
    return static_cast<hipError_t>(set(context)); /* the driver's numbers are the runtime's */
}

/* Describes the current device. An earlier call must have used it, so that it has a context. */
inline hipError_t find_home(rngi_home &home)
{
    int pageable = 0;
    hipError_t error = hipGetDevice(&home.device);
    if (error == hipSuccess)
        error =
            hipDeviceGetAttribute(&pageable, hipDeviceAttributePageableMemoryAccess, home.device);
    home.reaches_pageable = pageable != 0;
    home.context = current_context();
    return error;
}

/* Lets the thread allocate, free and wait. In the default mode, each of those would spoil any
 * capture that is under way, even another thread's. */
class RelaxedCapture
{
public:
    RelaxedCapture() : entered(succeeded(hipThreadExchangeStreamCaptureMode(&mode))) {}
    RelaxedCapture(const RelaxedCapture &) = delete;
    ~RelaxedCapture()
    {
        if (entered)
            succeeded(hipThreadExchangeStreamCaptureMode(&mode));
    }

private:
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    bool entered;
};

/* Makes `home` current, unless `error` says otherwise. On CUDA it exchanges contexts: a thread that
 * never chose a device is on device 0 without one, and cudaSetDevice(0) would create it, at a cost
 * of some 500 MB. */
class AtHome
{
public:
    explicit AtHome(const rngi_home &home)
    {
        error = hipGetDevice(&callers_device);
        callers_context = current_context();
        const bool has_context = callers_context || !is_cuda(); /* or no pointer could be checked */
        if (error != hipSuccess || (callers_device == home.device && has_context))
            return;
        error = is_cuda() ? set_context(home.context) : hipSetDevice(home.device);
        moved = error == hipSuccess;
    }
    /* For a device that is about to become a home, and may have no context yet. */
    explicit AtHome(int device)
    {
        error = hipGetDevice(&callers_device);
        if (error != hipSuccess)
            return;
        callers_context = current_context();
        const RelaxedCapture relaxed; /* making a context allocates */
        error = hipSetDevice(device);
        moved = error == hipSuccess;
    }
    AtHome(const AtHome &) = delete;
    ~AtHome()
    {
        if (moved)
            succeeded(is_cuda() ? set_context(callers_context) : hipSetDevice(callers_device));
    }

    hipError_t error;

private:
    int callers_device = 0;
    void *callers_context = nullptr;
    bool moved = false;
};

} // namespace rngi

#endif
