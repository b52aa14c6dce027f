// Permutations in graphs, and on memory out of reach. tensors.hip checks their values.
#include "gpu/check.h"
#include <rng/kernel.h>

using namespace check;

namespace
{

constexpr size_t count = on_standin ? 1001 : 300001;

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

template <typename Work>
hipGraph_t capture(hipStream_t stream, const Work &work)
{
    hipGraph_t graph = nullptr;
    MUST(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    work();
    MUST(hipStreamEndCapture(stream, &graph));
    return graph;
}

void check_replays(Row &row, hipStream_t stream, rng_engine engine)
{
    const Side cpu(engine, RNG_BACKEND_CPU), gpu(engine, RNG_BACKEND_GPU);
    MUST(rng_set_stream(gpu.gen, stream));
    MUST(rng_keep_position_on_device(gpu.gen, 1));
    for (const Side *side : {&cpu, &gpu})
        MUST(rng_fill_permutation(side->gen, side->indices()));
    hipGraph_t graph = capture(stream, [&] { MUST(gpu.shuffle()); });
    hipGraphExec_t exec = nullptr;
    MUST(hipGraphInstantiateWithFlags(&exec, graph, 0));
    for (int replay = 0; replay < 3; replay++) {
        MUST(hipGraphLaunch(exec, stream));
        MUST(cpu.shuffle());
        row.expect(gpu.order.read() == cpu.order.read() &&
                       saved_position(gpu.gen) == saved_position(cpu.gen),
                   rng_engine_name(engine));
    }
    MUST(hipGraphExecDestroy(exec));
    MUST(hipGraphDestroy(graph));
}

void check_refusals(hipStream_t stream)
{
    Row row("permutations refuse bad captures and pointers");
    const Side gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU);
    const rng_array weights = rng_u8(gpu.workspace.data(), 9);
    const rng_array two = rng_u32(gpu.order.data<uint32_t>(), 2);
    const Bytes before = gpu.order.read(), start = saved_position(gpu.gen);
    std::vector<uint32_t> host(count);
    const rng_array far = rng_u32(host.data(), count), far_two = rng_u32(host.data(), 2);
    MUST(rng_set_stream(gpu.gen, stream));
    for (const int on_device : {0, 1}) {
        MUST(rng_keep_position_on_device(gpu.gen, on_device));
        MUST(hipGraphDestroy(capture(stream, [&] {
            if (!on_device)
                row.expect(gpu.shuffle() == RNG_ERROR_CAPTURE, "a position on the host");
            row.expect(rng_shuffle(gpu.gen, two, nullptr, 0) == RNG_ERROR_CAPTURE, "allocating");
            row.expect(rng_sample(gpu.gen, two, weights, gpu.workspace.data() + 16, count) ==
                           RNG_ERROR_CAPTURE,
                       "sampling");
        })));
        row.expect(rng_fill_permutation(gpu.gen, far) == RNG_ERROR_POINTER, "out");
        row.expect(rng_permute(gpu.gen, gpu.indices(), far) == RNG_ERROR_POINTER, "x");
        row.expect(rng_shuffle(gpu.gen, two, host.data(), 8) == RNG_ERROR_POINTER, "a workspace");
        row.expect(rng_sample(gpu.gen, two, far, nullptr, 0) == RNG_ERROR_POINTER, "weights");
        row.expect(rng_sample(gpu.gen, far_two, weights, nullptr, 0) == RNG_ERROR_POINTER,
                   "a sample's out");
        row.expect(gpu.order.read() == before && saved_position(gpu.gen) == start, "no change");
    }
}

} // namespace

int main()
{
    hipStream_t stream = nullptr;
    MUST(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    {
        Row row("replays of a shuffle equal ordinary calls");
#define CHECK_REPLAYS(name, constant) check_replays(row, stream, constant);
        RNGI_ENGINES(CHECK_REPLAYS)
    }
    check_refusals(stream);
    MUST(hipStreamDestroy(stream));
    return finish();
}
