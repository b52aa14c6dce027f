// Kernels for scripts/disassembly/gpu_cost.py to read; they are never run. Each task is written
// once, for our header (ours_*) and for the vendor's device API (vendor_*).
#if defined(__HIP__)
#include <hip/hip_runtime.h>
#include <rocrand/rocrand_kernel.h>
#define VENDOR(name) rocrand##name
#define NORMAL2_F64 rocrand_normal_double2
using vendor_philox = rocrand_state_philox4x32_10;
#else
#include <curand_kernel.h>
#define VENDOR(name) curand##name
#define NORMAL2_F64 curand_normal2_double
using vendor_philox = curandStatePhilox4_32_10_t;
#endif

#include <rng/kernel.h>

#define KERNEL extern "C" __global__ void

static __device__ unsigned thread_id()
{
    return blockIdx.x * blockDim.x + threadIdx.x;
}

// A fill as the vendor's users write it, with 16-byte stores in a grid-stride loop.
#define VENDOR_FILL(name, Vector, draw)                                                   \
    KERNEL vendor_fill_##name(Vector *out, size_t count, uint64_t seed)                   \
    {                                                                                     \
        vendor_philox s;                                                                  \
        VENDOR(_init)(seed, thread_id(), 0, &s);                                          \
        const size_t stride = gridDim.x * blockDim.x;                                     \
        _Pragma("unroll 1") for (size_t i = thread_id(); i < count; i += stride) out[i] = \
            draw(&s);                                                                     \
    }
VENDOR_FILL(bits32, uint4, VENDOR(4))
VENDOR_FILL(uniform_f32, float4, VENDOR(_uniform4))
VENDOR_FILL(normal_f32, float4, VENDOR(_normal4))
VENDOR_FILL(normal_f64, double2, NORMAL2_F64)

KERNEL ours_four_uniforms(float4 *out, uint64_t seed)
{
    rng_philox4x32_10 s;
    rng_init(&s, seed, thread_id(), 0);
    out[thread_id()] = {rng_uniform_f32(&s), rng_uniform_f32(&s), rng_uniform_f32(&s),
                        rng_uniform_f32(&s)};
}

KERNEL vendor_four_uniforms(float4 *out, uint64_t seed)
{
    vendor_philox s;
    VENDOR(_init)(seed, thread_id(), 0, &s);
    out[thread_id()] = VENDOR(_uniform4)(&s);
}

KERNEL ours_four_normals(float4 *out, uint64_t seed)
{
    rng_philox4x32_10 s;
    rng_init(&s, seed, thread_id(), 0);
    const rng_f32x2 a = rng_normal2_f32(&s), b = rng_normal2_f32(&s);
    out[thread_id()] = {a.x, a.y, b.x, b.y};
}

KERNEL vendor_four_normals(float4 *out, uint64_t seed)
{
    vendor_philox s;
    VENDOR(_init)(seed, thread_id(), 0, &s);
    out[thread_id()] = VENDOR(_normal4)(&s);
}

#define INIT(name, constant)                                          \
    KERNEL init_##name(uint32_t *out, uint64_t seed, uint64_t offset) \
    {                                                                 \
        rng_##name s;                                                 \
        rng_init(&s, seed, thread_id(), offset);                      \
        out[thread_id()] = rng_next32(&s);                            \
    }
RNGI_ENGINES(INIT)
