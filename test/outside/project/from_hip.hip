// The C program as HIP's host code, beside a kernel that must compile.
#include <hip/hip_runtime.h>

#include "from_c.c"

__global__ void draw(float *out)
{
    rng_xorwow s;
    rng_init(&s, 42, threadIdx.x, 0);
    out[threadIdx.x] = rng_normal_f32(&s);
}
