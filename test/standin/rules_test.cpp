// The back end under the rules of each real runtime: pointers, captures and contexts.
// test/gpu/runtime_test.hip has what can be tried on a real one.
#include "gpu/check.h"

#include <gtest/gtest.h>
#include <sys/mman.h>
#include <thread>

using check::Generator;
using standin::machine;
using standin::Runtime;

namespace
{

constexpr size_t count = 100, bytes = count * sizeof(float);

class Rules : public testing::TestWithParam<Runtime>
{
protected:
    void SetUp() override
    {
        machine = {GetParam()};
        MUST(hipSetDevice(0));
    }

    void TearDown() override
    {
        EXPECT_EQ(machine.live_objects, 0);
        EXPECT_EQ(hipGetLastError(), hipSuccess);
        machine = {};
        MUST(hipSetDevice(0));
    }
};

INSTANTIATE_TEST_SUITE_P(, Rules, testing::Values(Runtime::hip5, Runtime::hip6, Runtime::cuda12));

// The status that every kind of call gives for this memory: as an output, an input or a workspace.
rng_status status_for(void *memory)
{
    const Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
    const check::Memory own(gen, bytes);
    const rng_array it = rng_vector(RNG_F32, memory, count),
                    other = rng_f32(own.data<float>(), count);
    const long launches = machine.launches;
    const rng_status status = rng_fill_uniform(gen, it, 0, 1);
    EXPECT_EQ(rng_scaled_dropout(gen, other, it, 0.5), status);
    EXPECT_EQ(rng_permute(gen, other, it), status);
    EXPECT_EQ(rng_shuffle(gen, other, memory, bytes), status);
    EXPECT_EQ(machine.launches == launches, status != RNG_OK);
    return status;
}

// Memory that was allocated while device 1 was current.
template <typename Allocate>
std::unique_ptr<void, hipError_t (*)(void *)> from_device_1(const Allocate &allocate)
{
    void *memory = nullptr;
    MUST(hipSetDevice(1) || allocate(&memory) || hipSetDevice(0));
    return {memory, hipFree};
}

TEST_P(Rules, AnotherGpusMemoryNeedsPeerAccess)
{
    const auto memory = from_device_1([](void **made) { return hipMalloc(made, bytes); });
    for (const bool pageable : {false, true}) {
        machine.reaches_pageable = pageable;
        EXPECT_EQ(status_for(memory.get()), RNG_ERROR_POINTER);
        ASSERT_EQ(hipDeviceEnablePeerAccess(1, 0), hipSuccess) << "the library left it on";
        EXPECT_EQ(status_for(memory.get()), RNG_OK);
        ASSERT_EQ(hipDeviceDisablePeerAccess(1), hipSuccess) << "the library turned it off";
    }
    machine.can_be_peers = false;
    EXPECT_EQ(status_for(memory.get()), RNG_ERROR_POINTER);
}

TEST_P(Rules, PinnedAndManagedMemoryServeEveryGpu)
{
    const auto pinned = from_device_1([](void **made) { return hipHostMalloc(made, bytes, 0); });
    const auto managed = from_device_1(
        [](void **made) { return hipMallocManaged(made, bytes, hipMemAttachGlobal); });
    EXPECT_EQ(status_for(pinned.get()), RNG_OK);
    EXPECT_EQ(status_for(managed.get()), RNG_OK);
}

TEST_P(Rules, RegisteredMemoryIsTakenByItsDeviceAddress)
{
    void *on_host = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    void *on_device = nullptr;
    MUST(hipHostRegister(on_host, bytes, hipHostRegisterMapped));
    MUST(hipHostGetDevicePointer(&on_device, on_host, 0));
    EXPECT_EQ(status_for(on_host), RNG_ERROR_POINTER);
    EXPECT_EQ(status_for(on_device), RNG_OK);
    machine.reaches_pageable = true;
    EXPECT_EQ(status_for(on_host), RNG_OK);
    MUST(hipHostUnregister(on_host) || munmap(on_host, bytes));
}

TEST_P(Rules, OrdinaryMemoryIsTakenWhereTheGpuCanReachIt)
{
    std::vector<float> memory(count);
    EXPECT_EQ(status_for(memory.data()), RNG_ERROR_POINTER);
    machine.reaches_pageable = true;
    EXPECT_EQ(status_for(memory.data()), RNG_OK);
}

TEST_P(Rules, TheDefaultStreamIsRefusedWhileABlockingStreamIsCaptured)
{
    const Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
    const check::Memory memory(gen, bytes);
    const check::Stream blocking(0);
    for (const int on_device : {0, 1}) {
        MUST(rng_keep_position_on_device(gen, on_device));
        const check::Graph graph(blocking, [&] {
            EXPECT_EQ(rng_fill_uniform(gen, rng_f32(memory.data<float>(), count), 0, 1),
                      RNG_ERROR_CAPTURE);
            EXPECT_EQ(rng_synchronize(gen), RNG_ERROR_CAPTURE);
            rng_generator *sobol = nullptr;
            EXPECT_EQ(rng_create(&sobol, RNG_SOBOL32, RNG_BACKEND_GPU, 0), RNG_ERROR_CAPTURE);
        });
    }
}

TEST_P(Rules, AFillMayBeANewThreadsFirstCall)
{
    const Generator gen(RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 1);
    const check::Memory memory(gen, bytes);
    std::thread([&] {
        EXPECT_EQ(rng_fill_uniform(gen, rng_f32(memory.data<float>(), count), 0, 1), RNG_OK);
    }).join();
}

// A new thread is on device 0 by default, though it has no context there.
TEST_P(Rules, AGeneratorMayBeMadeOnAGpuThatIsNotCurrent)
{
    EXPECT_STREQ(rng_gpu_vendor(), GetParam() == Runtime::cuda12 ? "NVIDIA" : "AMD");
    rng_generator *gen = nullptr;
    ASSERT_EQ(rng_create_on_gpu(&gen, RNG_PHILOX4X32_10, 1, 7), RNG_OK);
    int current = -1;
    void *memory = nullptr;
    MUST(hipGetDevice(&current) || rng_alloc(gen, &memory, bytes));
    EXPECT_EQ(current, 0);
    EXPECT_EQ(rng_get_device(gen), 1);
    EXPECT_EQ(rng_fill_uniform(gen, rng_vector(RNG_F32, memory, count), 0, 1), RNG_OK);
    EXPECT_EQ(machine.device_of_last_launch, 1);
    MUST(rng_free(gen, memory));
    rng_destroy(gen);
    EXPECT_EQ(rng_create_on_gpu(&gen, RNG_PHILOX4X32_10, machine.devices, 7), RNG_ERROR_NO_GPU);
    EXPECT_EQ(gen, nullptr);
    EXPECT_EQ(rng_create_on_gpu(&gen, RNG_PHILOX4X32_10, -1, 7), RNG_ERROR_ARGUMENT);
}

TEST_P(Rules, AThreadThatUsesDevice1GetsNoContextOnDevice0)
{
    machine.contexts = 0;
    MUST(hipSetDevice(1));
    rng_generator *gen = nullptr;
    MUST(rng_create(&gen, RNG_SOBOL32, RNG_BACKEND_GPU, 0));
    std::thread([gen] {
        {
            const check::Memory memory(gen, bytes);
            EXPECT_EQ(rng_keep_position_on_device(gen, 1), RNG_OK);
            EXPECT_EQ(rng_fill_uniform(gen, rng_f32(memory.data<float>(), count), 0, 1), RNG_OK);
        }
        rng_destroy(gen);
        int device = -1;
        MUST(hipGetDevice(&device));
        EXPECT_EQ(device, 0);
    }).join();
    EXPECT_EQ(machine.device_of_last_launch, 1);
    EXPECT_EQ(machine.contexts & 1, 0U);
}

} // namespace
