// Draws in a user's kernel equal host fills on the CPU, for every engine and distribution.
#include "backends/gpu/start.h"
#include "gpu/calls.h"
#include "gpu/check.h"

#if defined(CHECK_FAST_MATH)
#define CHECK_FLAVOUR " with fast math"
#else
#define CHECK_FLAVOUR ""
#endif

using namespace check;

namespace
{

// Any engine behind one type, so that the code compiled is engines plus cases, not their product.
struct AnyEngine {
    rng_engine engine;
    rngi::SmallState state;
};

__device__ __attribute__((noinline)) uint32_t rng_next32(AnyEngine *any)
{
#define NEXT(name, constant)       \
    if (any->engine == (constant)) \
        return ::rng_next32(&any->state.name);
    RNGI_ENGINES(NEXT)
    return 0;
}

__device__ uint64_t rng_next64(AnyEngine *any)
{
    const uint32_t low = rng_next32(any);
    return rng_join(low, rng_next32(any));
}

__device__ rng_u64x2 rng_next128(AnyEngine *any)
{
    const uint64_t low = rng_next64(any);
    return {low, rng_next64(any)};
}

constexpr uint64_t seed = 0x123456789abcdef, offset = 1000003;
constexpr uint32_t threads = on_standin ? 2 : 32, draws = on_standin ? 100 : 4096;

__host__ __device__ constexpr uint64_t subsequence_of(uint32_t thread)
{
    return uint64_t{thread} * 12345677;
}

struct Draws {
    rng_engine engine;
    uint32_t number; // of the case
    void *out;
};

__global__ void draw(Draws d)
{
    AnyEngine any, *s = &any;
    any.engine = d.engine;
#define INIT(name, constant)    \
    if (d.engine == (constant)) \
        rng_init(&any.state.name, seed, subsequence_of(threadIdx.x), offset);
    RNGI_ENGINES(INIT)
    uint32_t number = 0;
#define DRAW(label, distribution, type, element, values, count, params, ...)                  \
    if (number++ == d.number) {                                                               \
        for (size_t i = 0; i < draws; i++) {                                                  \
            auto *out =                                                                       \
                static_cast<element *>(d.out) + (size_t{threadIdx.x} * draws + i) * (values); \
            __VA_ARGS__;                                                                      \
        }                                                                                     \
    }
    RNG_CASES(DRAW)
}

void check_engine(rng_engine engine)
{
    Row row(std::string("draws in a kernel" CHECK_FLAVOUR ", ") + rng_engine_name(engine));
    const Generator cpu(engine, RNG_BACKEND_CPU, seed), gpu(engine, RNG_BACKEND_GPU, seed);
    MUST(rng_set_offset(cpu, offset));
    uint32_t number = 0;
    for (const Call &call : case_calls()) {
        const size_t values = draws * call.values_a_draw, bytes = values * rng_type_size(call.type);
        const Memory expected(cpu, threads * bytes), got(gpu, threads * bytes);
        MUST(rngi::launch(draw, 1, threads, nullptr, Draws{engine, number++, got.data()}));
        for (uint32_t thread = 0; thread < threads; thread++) {
            MUST(rng_set_subsequence(cpu, subsequence_of(thread)));
            MUST(call.fill(cpu, expected.data() + thread * bytes, values));
        }
        row.expect(got.read() == expected.read(), call.label);
    }
}

// Counts the floats from 2^-96 up whose short square root is not the rounded exact one.
__global__ void count_wrong_roots(uint32_t *wrong)
{
    const uint32_t step = on_standin ? 65537 : gridDim.x * blockDim.x;
    for (uint32_t bits = 0x0f800000 + blockIdx.x * blockDim.x + threadIdx.x; bits < 0x7f800000;
         bits += step) {
        const float x = rngi_from_bitsf(bits);
        if (rngi_sqrtf(x) != rngi_narrow(rngi_sqrt(rngi_widen(x))))
            atomicAdd(wrong, 1U);
    }
}

void check_roots()
{
    Row row("the f32 square root, on every input" CHECK_FLAVOUR);
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 0);
    const Memory wrong(gpu, 4);
    const Bytes none(4, 0);
    wrong.write(none.data());
    MUST(rngi::launch(count_wrong_roots, on_standin ? 1 : 4096, on_standin ? 1 : 256, nullptr,
                      wrong.data<uint32_t>()));
    row.expect(wrong.read() == none, "some are wrong");
}

} // namespace

int main()
{
#define CHECK_ENGINE(name, constant) check_engine(constant);
    RNGI_ENGINES(CHECK_ENGINE)
    check_roots();
    return finish();
}
