// An ordinary cuRAND program, which knows nothing of rng. docs/porting.md builds it both ways.
#include <curand.h>
#include <curand_kernel.h>

#include <cstdio>
#include <vector>

constexpr int walkers = 1 << 16;

// Each thread starts from a height that the host generator drew, and throws darts at a circle.
__global__ void throw_darts(const float *heights, int *hits)
{
    const int id = blockIdx.x * blockDim.x + threadIdx.x;
    curandState state;
    curand_init(1234, id, 0, &state);
    float y = heights[id];
    hits[id] = 0;
    for (int i = 0; i < 100; i++, y = curand_uniform(&state)) {
        const float x = curand_uniform(&state);
        hits[id] += fmaf(x, x, y * y) <= 1;
    }
}

int main()
{
    float *heights;
    int *hits;
    curandGenerator_t gen;
    std::vector<int> counts(walkers);
    if (cudaMalloc(&heights, walkers * sizeof(float)) || cudaMalloc(&hits, walkers * sizeof(int)) ||
        curandCreateGenerator(&gen, CURAND_RNG_PSEUDO_DEFAULT) ||
        curandSetPseudoRandomGeneratorSeed(gen, 42) || curandGenerateUniform(gen, heights, walkers))
        return std::fputs("the GPU could not be prepared\n", stderr), 1;
    throw_darts<<<walkers / 256, 256>>>(heights, hits);
    if (cudaMemcpy(counts.data(), hits, walkers * sizeof(int), cudaMemcpyDeviceToHost))
        return std::fputs("the kernel failed\n", stderr), 1;
    long total = 0;
    for (const int count : counts)
        total += count;
    std::printf("%ld hits; pi is about %.4f\n", total, total / (25.0 * walkers));
    return curandDestroyGenerator(gen);
}
