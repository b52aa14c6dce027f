// The README's kernel snippet as C++. A GPU compiler also makes device code, which is not run.
#include "../../examples/gpu.h"

#include "readme_kernel_test.c"

#ifdef GPU
#include <rng/engine.hpp>

#include "cpp_kernel.inc"
#include "kernel_walk.inc"

__global__ void readme(uint64_t seed, float *values)
{
    snippet(seed, threadIdx.x, values + 3 * threadIdx.x);
}
#endif
