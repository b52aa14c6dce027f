// What the back end assumes of the runtime: which memory a GPU reaches, and what spoils a capture.
#include "gpu/check.h"

#include <sys/mman.h>
#include <thread>

using namespace check;

namespace
{

constexpr size_t count = 1024, bytes = count * sizeof(float);
constexpr uint64_t seed = 8;

Bytes expected_values()
{
    const Generator cpu(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, seed);
    const Memory memory(cpu, bytes);
    MUST(rng_fill_normal(cpu, rng_f32(memory.data<float>(), count), 0, 1));
    return memory.read();
}

// A fill of `memory` gives the CPU's values if the GPU can reach it, and is otherwise refused.
void expect_fill(Row &row, const Generator &gpu, void *memory, bool reachable, const char *what)
{
    MUST(rng_set_offset(gpu, 0));
    const Record start = gpu.save();
    const rng_status status = rng_fill_normal(gpu, rng_vector(RNG_F32, memory, count), 0, 1);
    Bytes got(bytes);
    if (status == RNG_OK)
        MUST(rng_synchronize(gpu) || rng_copy_to_host(gpu, got.data(), memory, bytes));
    row.expect(reachable ? status == RNG_OK && got == expected_values()
                         : status == RNG_ERROR_POINTER && gpu.save() == start,
               std::string(what) + " gave: " + rng_status_string(status));
}

void check_host_memory(Row &row)
{
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, seed);
    std::vector<float> ordinary(count);
    expect_fill(row, gpu, ordinary.data(), reaches_pageable(), "memory from malloc");

    void *memory = nullptr;
    MUST(hipHostMalloc(&memory, bytes, hipHostMallocMapped));
    expect_fill(row, gpu, memory, true, "pinned memory");
    MUST(hipHostFree(memory));
    MUST(hipMallocManaged(&memory, bytes, hipMemAttachGlobal));
    expect_fill(row, gpu, memory, true, "managed memory");
    MUST(hipFree(memory));
}

void check_registered_memory(Row &row)
{
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, seed);
    void *on_host = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    void *on_device = nullptr;
    if (rngi::succeeded(hipHostRegister(on_host, bytes, hipHostRegisterMapped))) {
        MUST(hipHostGetDevicePointer(&on_device, on_host, 0));
        expect_fill(row, gpu, on_device, true, "the device's address");
        expect_fill(row, gpu, on_host, on_host == on_device || reaches_pageable(), "the host's");
        MUST(hipHostUnregister(on_host));
    } else {
        row.skipped = "this system cannot register memory";
    }
    MUST(munmap(on_host, bytes));
}

// Under CUDA, such a thread has no context.
void check_new_thread(Row &row)
{
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, seed);
    const Memory memory(gpu, bytes);
    std::thread([&] { expect_fill(row, gpu, memory.data(), true, "the fill"); }).join();
}

void check_second_gpu(Row &row)
{
    int devices = 0, current = -1;
    MUST(hipGetDeviceCount(&devices));
    if (devices < 2) {
        row.skipped = "there is one GPU";
        return;
    }
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, seed);
    const Memory own(gpu, bytes);
    void *foreign = nullptr;
    MUST(hipSetDevice(1) || hipMalloc(&foreign, bytes));
    expect_fill(row, gpu, own.data(), true, "its own memory, with the other GPU current");
    expect_fill(row, gpu, foreign, false, "the other's memory");
    MUST(hipGetDevice(&current) || hipSetDevice(0));
    row.expect(current == 1, "the caller's device was not restored");
    if (rngi::succeeded(hipDeviceEnablePeerAccess(1, 0))) {
        expect_fill(row, gpu, foreign, true, "a peer's memory");
        MUST(hipDeviceDisablePeerAccess(1));
    }
    MUST(hipFree(foreign));
}

// Every call that allocates, frees or waits.
void live_and_die(Row &row)
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_MT19937, RNG_SOBOL32}) {
        const Generator gen(engine, RNG_BACKEND_GPU, seed);
        const Memory memory(gen, bytes);
        const rng_array out = rng_f32(memory.data<float>(), count);
        const double weights[] = {1, 2};
        rng_table *table = nullptr;
        const bool failed = rng_create_choice(gen, &table, weights, 2) ||
                            rng_destroy_table(gen, table) ||
                            rng_keep_position_on_device(gen, engine != RNG_MT19937) ||
                            rng_fill_uniform(gen, out, 0, 1) ||
                            (rng_engine_is_quasi(engine) ? rng_set_dimensions(gen, 3)
                                                         : rng_shuffle(gen, out, nullptr, 0)) ||
                            rng_synchronize(gen);
        row.expect(!failed, rng_message(gen));
    }
}

void check_life_beside_a_capture(Row &row)
{
    const Stream stream;
    const Generator gpu(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, seed);
    const Memory out(gpu, bytes);
    MUST(rng_set_stream(gpu, stream) || rng_keep_position_on_device(gpu, 1));
    const Graph graph(stream, [&] {
        MUST(rng_fill_normal(gpu, rng_f32(out.data<float>(), count), 0, 1));
        live_and_die(row);
        std::thread([&] { live_and_die(row); }).join();
        hipStreamCaptureMode mode = hipStreamCaptureModeGlobal;
        MUST(hipThreadExchangeStreamCaptureMode(&mode));
        row.expect(mode == hipStreamCaptureModeGlobal, "the thread's mode was not restored");
    });
    graph.replay();
    row.expect(out.read() == expected_values(), "the replay");
}

} // namespace

int main(int argc, char **argv)
{
    start(argc, argv);
    row("ordinary, pinned and managed host memory", check_host_memory);
    row("registered host memory", check_registered_memory);
    row("a fill as a new thread's first call", check_new_thread);
    row("a second GPU", check_second_gpu);
    row("generators come and go without spoiling a capture", check_life_beside_a_capture);
}
