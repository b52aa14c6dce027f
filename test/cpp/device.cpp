// The engine classes in device code: a HIP or CUDA kernel, or an OpenMP target region. It is only
// compiled, since no GPU is at hand.
#include "../../examples/gpu.h"
#include "draws.h"

#include <rng/rng.hpp>

template <class Engine>
__host__ __device__ double draw_from(uint64_t id)
{
    Engine g(42, id);
    const Engine start = g;
    g.discard(id);
    return g.template normal<double>() + (g() - Engine::min() < Engine::max() / 2) + (g != start);
}

#define DRAW_FROM(name, constant) +draw_from<librng::name>(id)

__host__ __device__ double draw_all(uint64_t id, rng_alias table)
{
    return (first_difference(id, table) != nullptr) RNGI_PSEUDO_ENGINES(DRAW_FROM);
}

#if defined(GPU)
__global__ void draw(double *out, rng_alias table)
{
    out[threadIdx.x] = draw_all(threadIdx.x, table);
}
#else
void draw(double *out, rng_alias table)
{
#pragma omp target teams distribute parallel for map(from : out [0:64])
    for (int i = 0; i < 64; i++)
        out[i] = draw_all(i, table);
}
#endif

// The host class must get through the same compilers.
void fill(librng::generator &gen, const std::vector<float> &means)
{
    librng::buffer<float> values = gen.alloc<float>(3 * means.size());
    gen.normal(librng::array(values, {3, means.size()}).batched(7), means, 1.0);
}
