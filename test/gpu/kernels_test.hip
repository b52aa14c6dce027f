// Draws in a user's kernel equal host fills on the CPU, for every engine and distribution.
#include "backends/gpu/first_draw.h"
#include "gpu/calls.h"
#include "gpu/check.h"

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

__host__ __device__ constexpr uint64_t subsequence_of(uint32_t thread)
{
    return uint64_t{thread} * 12345677;
}

struct Draws {
    rng_engine engine;
    uint32_t number; // of the case
    uint32_t draws;  // of each thread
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
#define DRAW(label, distribution, type, element, values, count, params, ...)                    \
    if (number++ == d.number) {                                                                 \
        for (size_t i = 0; i < d.draws; i++) {                                                  \
            auto *out =                                                                         \
                static_cast<element *>(d.out) + (size_t{threadIdx.x} * d.draws + i) * (values); \
            __VA_ARGS__;                                                                        \
        }                                                                                       \
    }
    RNG_CASES(DRAW)
}

void check_engine(Row &row, rng_engine engine)
{
    const Generator cpu(engine, RNG_BACKEND_CPU, seed), gpu(engine, RNG_BACKEND_GPU, seed);
    MUST(rng_set_offset(cpu, offset));
    const uint32_t threads = sized(2, 32), draws = sized(100, 4096);
    uint32_t number = 0;
    for (const Call &call : case_calls()) {
        const size_t values = draws * call.values_per_draw,
                     bytes = values * rng_type_size(call.type);
        const Memory expected(cpu, threads * bytes), got(gpu, threads * bytes);
        MUST(rngi::launch(draw, 1, threads, nullptr, Draws{engine, number++, draws, got.data()}));
        for (uint32_t thread = 0; thread < threads; thread++) {
            MUST(rng_set_subsequence(cpu, subsequence_of(thread)));
            MUST(call.fill(cpu, expected.data() + thread * bytes, values));
        }
        row.expect(got.read() == expected.read(), call.label);
    }
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
#define CONSTANT(name, constant) constant,
    engine_rows("draws in a kernel" + flavour(), {RNGI_ENGINES(CONSTANT)}, check_engine);
}
