/* For the checks only. HIP 5.2's headers reach these through symbols that clang 19 and ROCm 6's
 * device libraries no longer have; ROCm 6's own headers need no such help. */
#include <hip/hip_runtime.h>

#define __threadfence() __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent")
#define __syncthreads()                                                                   \
    (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(), \
     __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))
#define atomicInc(at, limit) __builtin_amdgcn_atomic_inc32(at, limit, __ATOMIC_RELAXED, "agent")
