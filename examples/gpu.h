// Lets one source build with hipcc, with nvcc -x cu, or with a plain compiler (c++ -x c++).
// GPU(Malloc) is hipMalloc or cudaMalloc; a plain compiler has no GPU macro.
#ifndef RNG_EXAMPLES_GPU_H
#define RNG_EXAMPLES_GPU_H

#if defined(__HIP__) || defined(__HIPCC__)
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
#elif defined(__CUDACC__)
#define GPU(name) cuda##name
#else
#define __host__
#define __device__
#endif

#endif
