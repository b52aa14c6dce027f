#include "readme_kernel.h"

#ifndef __cplusplus
#define __host__
#define __device__
#endif

static __host__ __device__ void snippet(uint64_t seed, uint64_t thread_id, float *values)
{
#include "readme_kernel.inc"
    values[0] = u;
    values[1] = z.x;
    values[2] = z.y;
}

#include "philox_zero.h"

int main(void)
{
    float zero[3], other_seed[3], other_thread[3];
    snippet(0, 0, zero);
    snippet(1, 0, other_seed);
    snippet(0, 1, other_thread);
    return !is_uniform_of(zero[0], zero_block[0]) ||
           !is_normal_pair_of(zero[1], zero[2], zero_block[1]) || other_seed[0] == zero[0] ||
           other_thread[0] == zero[0];
}
