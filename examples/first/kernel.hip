// A kernel that draws its own numbers: each thread walks at random, in a subsequence of its own.
// Without a GPU it walks on the CPU, and prints the same numbers.
#include "../gpu.h"
#include <rng/kernel.h>
#include <stdio.h>

enum { WALKERS = 4096, STEPS = 1000, SEED = 42 };

static __host__ __device__ rng_f32x2 walk(unsigned walker)
{
    rng_philox4x32_10 s;
    rng_init(&s, SEED, walker, 0); // seed, subsequence, offset
    rng_f32x2 place = {0, 0};
    for (int i = 0; i < STEPS; i++) {
        const rng_f32x2 step = rng_normal2_f32(&s);
        place.x += step.x;
        place.y += step.y;
    }
    return place;
}

#ifdef GPU
static __global__ void walk_all(rng_f32x2 *ends)
{
    const unsigned walker = blockIdx.x * blockDim.x + threadIdx.x;
    ends[walker] = walk(walker);
}

static bool walk_on_gpu(rng_f32x2 *ends)
{
    const size_t bytes = WALKERS * sizeof *ends;
    rng_f32x2 *on_gpu;
    if (GPU(Malloc)(&on_gpu, bytes) != GPU(Success))
        return false;
    walk_all<<<WALKERS / 256, 256>>>(on_gpu);
    const bool done = GPU(GetLastError)() == GPU(Success) &&
                      GPU(Memcpy)(ends, on_gpu, bytes, GPU(MemcpyDeviceToHost)) == GPU(Success);
    return GPU(Free)(on_gpu) == GPU(Success) && done;
}
#else
static bool walk_on_gpu(rng_f32x2 *)
{
    return false;
}
#endif

int main()
{
    static rng_f32x2 ends[WALKERS];
    const bool on_gpu = walk_on_gpu(ends);
    for (unsigned walker = 0; !on_gpu && walker < WALKERS; walker++)
        ends[walker] = walk(walker);

    double squares = 0;
    for (const rng_f32x2 &end : ends)
        squares += (double)end.x * end.x + (double)end.y * end.y;
    printf("%d random walks of %d normal steps, on the %s\n", WALKERS, STEPS,
           on_gpu ? "GPU" : "CPU");
    printf("the first ends at (%.9g, %.9g)\n", ends[0].x, ends[0].y);
    printf("mean squared distance %.1f (theory: %d, give or take 31)\n", squares / WALKERS,
           2 * STEPS);
    return 0;
}
