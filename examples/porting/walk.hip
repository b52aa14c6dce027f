// An ordinary rocRAND program, which knows nothing of rng. docs/porting.md builds it both ways.
#include <hip/hip_runtime.h>
#include <rocrand/rocrand.h>
#include <rocrand/rocrand_kernel.h>

#include <cstdio>

// Brownian motion, from positions that the host generator drew.
__global__ void walk(float *positions, int steps)
{
    const unsigned int id = blockIdx.x * blockDim.x + threadIdx.x;
    rocrand_state_philox4x32_10 state;
    rocrand_init(1234, id, 0, &state);
    for (int i = 0; i < steps; i++)
        positions[id] += rocrand_normal(&state);
}

int main()
{
    static float ends[4096];
    float *positions = nullptr;
    rocrand_generator gen = nullptr;
    bool failed = hipMalloc(&positions, sizeof ends) != hipSuccess ||
                  rocrand_create_generator(&gen, ROCRAND_RNG_PSEUDO_XORWOW) ||
                  rocrand_set_seed(gen, 42) || rocrand_generate_normal(gen, positions, 4096, 0, 1);
    if (!failed) {
        walk<<<16, 256>>>(positions, 99);
        failed = hipMemcpy(ends, positions, sizeof ends, hipMemcpyDeviceToHost) != hipSuccess;
    }
    rocrand_destroy_generator(gen);
    double squares = 0;
    for (const float end : ends)
        squares += end * end;
    if (failed)
        std::fputs("no result: a GPU call failed\n", stderr);
    else
        std::printf("variance %.2f, expected 100\n", squares / 4096);
    return failed;
}
