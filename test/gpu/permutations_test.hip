// Permutations in graphs, and on memory out of reach. tensors_test.hip checks their values.
#include "gpu/check.h"
#include <rng/kernel.h>

using namespace check;

namespace
{

size_t count;

// A generator, with room for indices and for a workspace.
struct Side {
    Generator gen;
    Memory order, workspace;

    Side(rng_engine engine, rng_backend backend)
        : gen(engine, backend, 5), order(gen, count * 4), workspace(gen, count * 4)
    {
    }
    rng_array indices() const { return rng_u32(order.data<uint32_t>(), count); }
    rng_status shuffle() const { return rng_shuffle(gen, indices(), workspace.data(), count * 4); }
};

void check_replays(Row &row, rng_engine engine)
{
    const Stream stream;
    const Side cpu(engine, RNG_BACKEND_CPU), gpu(engine, RNG_BACKEND_GPU);
    MUST(rng_set_stream(gpu.gen, stream));
    MUST(rng_keep_position_on_device(gpu.gen, 1));
    for (const Side *side : {&cpu, &gpu})
        MUST(rng_fill_permutation(side->gen, side->indices()));
    const Graph graph(stream, [&] { MUST(gpu.shuffle()); });
    for (int replay = 0; replay < 3; replay++) {
        graph.replay();
        MUST(cpu.shuffle());
        row.expect(gpu.order.read() == cpu.order.read() && gpu.gen.save() == cpu.gen.save(),
                   rng_engine_name(engine));
    }
}

void refuse_captures(Row &row, const Side &gpu, hipStream_t stream, bool on_device)
{
    const rng_array weights = rng_u8(gpu.workspace.data(), 9);
    const rng_array two = rng_u32(gpu.order.data<uint32_t>(), 2);
    const Graph graph(stream, [&] {
        if (!on_device)
            row.expect(gpu.shuffle() == RNG_ERROR_CAPTURE, "a position on the host");
        row.expect(rng_shuffle(gpu.gen, two, nullptr, 0) == RNG_ERROR_CAPTURE, "allocating");
        row.expect(rng_sample(gpu.gen, two, weights, gpu.workspace.data() + 16, count) ==
                       RNG_ERROR_CAPTURE,
                   "sampling");
    });
}

void refuse_ordinary_memory(Row &row, const Side &gpu)
{
    const rng_array weights = rng_u8(gpu.workspace.data(), 9);
    const rng_array two = rng_u32(gpu.order.data<uint32_t>(), 2);
    std::vector<uint32_t> host(count);
    const rng_array all = rng_u32(host.data(), count), pair = rng_u32(host.data(), 2);
    row.expect(rng_fill_permutation(gpu.gen, all) == RNG_ERROR_POINTER, "out");
    row.expect(rng_permute(gpu.gen, gpu.indices(), all) == RNG_ERROR_POINTER, "x");
    row.expect(rng_shuffle(gpu.gen, two, host.data(), 8) == RNG_ERROR_POINTER, "a workspace");
    row.expect(rng_sample(gpu.gen, two, all, nullptr, 0) == RNG_ERROR_POINTER, "weights");
    row.expect(rng_sample(gpu.gen, pair, weights, nullptr, 0) == RNG_ERROR_POINTER,
               "a sample's out");
}

void check_refusals(Row &row)
{
    const Stream stream;
    const Side gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU);
    const Bytes before = gpu.order.read();
    const Record start = gpu.gen.save();
    MUST(rng_set_stream(gpu.gen, stream));
    for (const int on_device : {0, 1}) {
        MUST(rng_keep_position_on_device(gpu.gen, on_device));
        refuse_captures(row, gpu, stream, on_device);
        if (!reaches_pageable())
            refuse_ordinary_memory(row, gpu);
        row.expect(gpu.order.read() == before && gpu.gen.save() == start, "no change");
    }
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    count = sized(1001, 300001);
    row("replays of a shuffle equal ordinary calls", [](Row &row) {
#define CHECK_REPLAYS(name, constant) check_replays(row, constant);
        RNGI_ENGINES(CHECK_REPLAYS)
    });
    row("permutations refuse bad captures and pointers", check_refusals);
}
