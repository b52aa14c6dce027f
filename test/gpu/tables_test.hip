// Alias tables in GPU memory: host fills and a user's kernel equal host fills on the CPU.
#include "gpu/check.h"
#include <rng/kernel.h>

#include <functional>

using namespace check;

namespace
{

constexpr uint64_t seed = 77;
size_t count;

using Create = std::function<rng_status(rng_generator *, rng_table **)>;

// A generator, and a table on its back end.
struct Side {
    Generator gen;
    rng_table *table = nullptr;

    Side(rng_engine engine, rng_backend backend, const Create &create) : gen(engine, backend, seed)
    {
        MUST(create(gen, &table));
    }
    Side(const Side &) = delete;
    ~Side() { MUST(rng_destroy_table(gen, table)); }

    Bytes fill(rng_distribution distribution, rng_type type, int64_t stride) const
    {
        const Memory memory(gen, count * stride * rng_type_size(type));
        const auto length = static_cast<int64_t>(count);
        const rng_array out = rng_tensor(type, memory.data(), 1, &length, &stride);
        const rng_param param = rng_from_table(table);
        MUST(rng_fill(gen, distribution, &out, &param, 1));
        return memory.read();
    }
};

struct Draws {
    rng_alias alias;
    uint64_t *out;
    size_t count;
};

__global__ void draw(Draws d)
{
    const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
    rng_philox4x32_10 s;
    rng_init(&s, seed, 0, 2 * i);
    if (i < d.count)
        d.out[i] = rng_choice(&s, d.alias);
}

void check_fills(Row &row, rng_distribution distribution, rng_type type, const Create &create)
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_XORWOW}) {
        const Side cpu(engine, RNG_BACKEND_CPU, create), gpu(engine, RNG_BACKEND_GPU, create);
        for (const int64_t stride : {1, 2})
            row.expect(gpu.fill(distribution, type, stride) == cpu.fill(distribution, type, stride),
                       std::string(rng_engine_name(engine)) + ", " + rng_type_name(type));
    }
}

void check_indices(Row &row, rng_distribution distribution, const Create &create)
{
    for (const rng_type type : {RNG_U32, RNG_F32})
        check_fills(row, distribution, type, create);

    const Side cpu(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, create);
    const Side gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, create);
    const Memory got(gpu.gen, count * sizeof(uint64_t));
    Draws d = {{}, got.data<uint64_t>(), count};
    rng_get_alias(gpu.table, &d.alias);
    MUST(rngi::launch(draw, count / 64 + 1, 64, nullptr, d));
    row.expect(got.read() == cpu.fill(distribution, RNG_U64, 1), "kernel");

    const rng_param foreign = rng_from_table(cpu.table);
    const rng_array out = rng_u64(d.out, count);
    row.expect(rng_fill(gpu.gen, distribution, &out, &foreign, 1) == RNG_ERROR_POINTER &&
                   rng_destroy_table(gpu.gen, cpu.table) == RNG_ERROR_POINTER,
               "a CPU's table is refused");
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): gpu-check reports a failure outside the rows
int main(int argc, char **argv)
{
    start(argc, argv);
    count = sized(1001, 1000003);
    const size_t entries = sized(100, 1000000);
    const Generator source(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, seed + 1);
    std::vector<double> numbers(entries), items(entries);
    MUST(rng_fill_uniform(source, rng_f64(numbers.data(), entries), 0, 1));
    row("choice, in fills and in a kernel", [&](Row &row) {
        check_indices(row, RNG_CHOICE, [&](rng_generator *gen, rng_table **table) {
            return rng_create_choice(gen, table, numbers.data(), entries);
        });
    });
    row("poisson_binomial, in fills and in a kernel", [&](Row &row) {
        check_indices(row, RNG_POISSON_BINOMIAL, [&](rng_generator *gen, rng_table **table) {
            return rng_create_poisson_binomial(gen, table, numbers.data(), entries / 10);
        });
    });
    row("choice of items", [&](Row &row) {
        for (const rng_type type : {RNG_I16, RNG_BF16, RNG_F64}) {
            const rng_array array = rng_vector(type, items.data(), entries);
            MUST(type == RNG_I16 ? rng_fill_bits(source, array)
                                 : rng_fill_normal(source, array, 0, 1));
            check_fills(row, RNG_CHOICE, type, [&](rng_generator *gen, rng_table **table) {
                return rng_create_choice_of(gen, table, numbers.data(), entries, type, array.data);
            });
        }
    });
}
