// Rows against the CPU's: for each size of team, rows cut into parts, graphs and bad pointers.
#include "gpu/check.h"
#include "rows/problem.h"
#include <rng/kernel.h>

using namespace check;
using rows::Call;
using rows::Layout;
using rows::Problem;

namespace
{

void compare(Row &row, const Problem &p, rng_engine engine = RNG_PHILOX4X32_10)
{
    const Generator cpu(engine, RNG_BACKEND_CPU, 7), gpu(engine, RNG_BACKEND_GPU, 7);
    const int64_t first = p.rows / 4; // a shard
    row.expect(Call(gpu, p, first, p.rows - first).make() ==
                   Call(cpu, p, first, p.rows - first).make(),
               p.name());
    row.expect(gpu.save() == cpu.save(), p.name() + ": the position");
    row.expect(rng_poll(gpu) == rng_poll(cpu), p.name() + ": rng_poll");
}

void check_sizes(Row &row, const Problem &kind)
{
    const int64_t elements = sized(1500, 400000), longest = sized(9001, 1000003);
    const int64_t lengths[] = {1, 2, 3, 5, 16, 33, 100, 256, 513, 1025, 2048, 2049, longest};
    int turn = 0;
    for (const int64_t length : lengths) {
        Problem p = kind.sized(elements / length + 3, length);
        compare(row, p);
        p.layout = turn % 2 ? Layout::transposed : Layout::reversed;
        p.broadcasts = turn % 3 == 1;
        p.spoiled = turn++ % 3 == 0 && p.can_be_spoiled();
        compare(row, p);
    }
    if (small)
        return;
    compare(row, kind.sized(3000, 5000)); // too many rows to cut
    compare(row, kind.sized(300, 50257));
}

void check_engine(Row &row, rng_engine engine)
{
    compare(row, Problem{RNG_MULTIVARIATE_NORMAL, RNG_F64, RNG_F64, 301, 5}, engine);
    if (!rng_engine_is_quasi(engine))
        compare(row, Problem{RNG_DIRECTION, RNG_F64, RNG_F64, 301, 5}, engine);
}

void check_replays(Row &row)
{
    for (const Problem &kind : rows::kinds()) {
        const Stream stream;
        const Generator cpu(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 7);
        const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 7);
        const Call on_cpu(cpu, kind.sized(1, 2100)), on_gpu(gpu, kind.sized(1, 2100));
        MUST(rng_set_stream(gpu, stream) || rng_keep_position_on_device(gpu, 1));
        const Graph graph(stream, [&] { MUST(on_gpu.run()); });
        for (int replay = 0; replay < 2; replay++) {
            graph.replay();
            row.expect(on_gpu.result() == on_cpu.make(), kind.name());
        }
        row.expect(gpu.save() == cpu.save(), kind.name() + ": the position");
    }
}

// Entry 1 has a subsequence that the engine lacks, so its row has no draws.
void check_batches(Row &row)
{
    const uint64_t subsequences[] = {5, UINT64_MAX, 0};
    for (const Problem &kind : rows::kinds()) {
        Bytes results[2];
        for (const rng_backend backend : {RNG_BACKEND_CPU, RNG_BACKEND_GPU}) {
            const Generator gen(RNG_THREEFRY2X32_20, backend, 7);
            const Memory memory(gen, sizeof subsequences);
            memory.write(subsequences);
            const rng_array each = rng_u64(memory.data<uint64_t>(), 3);
            const rng_batch batch = {rng_uint(1), rng_each(&each), rng_uint(2)};
            Call call(gen, kind.sized(3, 9));
            call.out = rng_batched(call.out, &batch);
            results[backend == RNG_BACKEND_GPU] = call.make();
            row.expect(rng_poll(gen) == RNG_ERROR_POSITION, kind.name() + ": the limit");
            row.expect(rng_poll(gen) == RNG_OK, kind.name() + ": nothing else");
        }
        row.expect(results[0] == results[1], kind.name());
    }
}

struct Directions {
    rng_f64x2 a;
    rng_f64x3 b;
    rng_f32x2 c;
    rng_f32x3 d, e; // two, so that nothing is padding
};

__host__ __device__ Directions directions_of(uint32_t thread)
{
    rng_philox4x32_10 s;
    rng_init(&s, 7, thread, 0);
    return {rng_direction2_f64(&s), rng_direction3_f64(&s), rng_direction2_f32(&s),
            rng_direction3_f32(&s), rng_direction3_f32(&s)};
}

__global__ void draw_directions(Directions *out)
{
    const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
    out[thread] = directions_of(thread);
}

void check_kernel_draws(Row &row)
{
    const uint32_t count = sized(256, 1 << 18);
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 7);
    const Memory out(gpu, count * sizeof(Directions));
    MUST(rngi::launch(draw_directions, count / 256, 256, nullptr, out.data<Directions>()));
    const Bytes got = out.read();
    for (uint32_t thread = 0; thread < count; thread++) {
        const Directions expected = directions_of(thread);
        row.expect(std::memcmp(&got[thread * sizeof expected], &expected, sizeof expected) == 0,
                   "thread " + std::to_string(thread));
    }
}

void check_refusals(Row &row)
{
    const Stream stream;
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 7);
    const Call call(gpu, Problem{RNG_DIRICHLET, RNG_F64, RNG_F64, 2, 3});
    const Bytes before = call.result();
    const Record start = gpu.save();
    const rng_array alpha = *call.params[0].value.array;
    MUST(rng_set_stream(gpu, stream));
    for (const int on_device : {0, 1}) {
        MUST(rng_keep_position_on_device(gpu, on_device));
        const Graph graph(stream, [&] {
            if (!on_device)
                row.expect(call.run() == RNG_ERROR_CAPTURE, "a position on the host");
            row.expect(rng_fill_dirichlet(gpu, call.out, alpha, nullptr, 0) == RNG_ERROR_CAPTURE,
                       "allocating");
        });
        double host[8] = {1, 1, 1};
        const rng_array three = rng_f64(host, 3);
        if (!reaches_pageable())
            for (const rng_status status :
                 {rng_fill_direction(gpu, three, nullptr, 0),
                  rng_fill_dirichlet(gpu, call.out, three, nullptr, 0),
                  rng_fill_dirichlet(gpu, call.out, alpha, host, sizeof host)})
                row.expect(status == RNG_ERROR_POINTER, "ordinary memory");
        row.expect(call.result() == before && gpu.save() == start, "no change");
    }
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    for (const Problem &kind : rows::kinds())
        row(std::string(rng_row_operation_name(kind.operation)) + " from " + rng_type_name(kind.in),
            [&](Row &row) { check_sizes(row, kind); });
    engine_rows("rows", engines(), check_engine);
    row("replays of rows equal ordinary calls", check_replays);
    row("directions in a kernel", check_kernel_draws);
    row("batches of rows", check_batches);
    row("rows refuse bad captures and pointers", check_refusals);
}
