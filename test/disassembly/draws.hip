// Kernels for scripts/disassembly/gpu_cost.py to read; they are never run. Each task is written
// once, for our header (ours_*) and for the vendor's device API (vendor_*).
#if defined(__HIP__)
#include <hip/hip_runtime.h>
#include <rocrand/rocrand_kernel.h>
#define R123_CUDA_DEVICE __host__ __device__
#define R123_USE_SSE 0
#define R123_ASSERT(condition)
#include <Random123/threefry.h>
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

#if defined(__HIP__)
// The rocRAND that is installed has no Threefry, so the authors' Random123 takes its place, in the
// same loop. As in rocRAND's engine, the counter steps with every carry, and a uniform is one fma.
// It is spared that engine's test of the place in a block, and uses all of a 64-bit output.
static __device__ uint4 bits32(uint4 w)
{
    return w;
}

static __device__ float4 uniform_f32(uint4 w)
{
    const auto unit = [](unsigned word) { return fmaf(word, 0x1p-32F, 0x1p-32F); };
    return {unit(w.x), unit(w.y), unit(w.z), unit(w.w)};
}

static __device__ double2 uniform_f64(uint4 w)
{
    const auto unit = [](uint64_t words) { return fma(double(words >> 11), 0x1p-53, 0x1p-53); };
    return {unit(rng_join(w.x, w.y)), unit(rng_join(w.z, w.w))};
}

// Each turn makes one block, or two if they are of 8 bytes.
template <typename Threefry, typename Vector>
static __device__ void threefry_fill(Vector *out, size_t count, typename Threefry::key_type key,
                                     Vector convert(uint4))
{
    using Block = typename Threefry::ctr_type;
    constexpr int blocks = sizeof(Block) < 16 ? 2 : 1, groups = blocks * sizeof(Block) / 16;
    Block counter = {};
    counter[counter.size() / 2] = thread_id();
    const size_t stride = gridDim.x * blockDim.x;
#pragma unroll 1
    for (size_t i = thread_id(); i < count; i += stride) {
        Block made[blocks];
        for (Block &block : made) {
            block = Threefry()(counter, key);
            bool carry = true;
            for (auto &lane : counter.v)
                carry = (lane += carry) == 0 && carry;
        }
        uint4 words[groups];
        __builtin_memcpy(words, made, sizeof words);
        for (int g = 0; g < groups; g++)
            out[i * groups + g] = convert(words[g]);
    }
}

#define THREEFRY_FILL(size, name, Vector)                                             \
    KERNEL vendor_fill_threefry##size##_20_##name(Vector *out, size_t count,          \
                                                  r123::Threefry##size::key_type key) \
    {                                                                                 \
        threefry_fill<r123::Threefry##size>(out, count, key, name);                   \
    }
#define THREEFRY_FILLS(size)                 \
    THREEFRY_FILL(size, bits32, uint4)       \
    THREEFRY_FILL(size, uniform_f32, float4) \
    THREEFRY_FILL(size, uniform_f64, double2)
THREEFRY_FILLS(2x32)
THREEFRY_FILLS(2x64)
THREEFRY_FILLS(4x32)
THREEFRY_FILLS(4x64)
#endif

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
