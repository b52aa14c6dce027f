// What only the stand-in can show: which calls the back end makes, and what it does when they fail.
#include <hip/hip_runtime.h>
#include <rng/rng.h>

#include <gtest/gtest.h>
#include <vector>

using standin::machine;

namespace
{

constexpr size_t count = 301;

class Runtime : public testing::Test
{
protected:
    void SetUp() override
    {
        machine = {};
        ASSERT_EQ(hipSetDevice(0), hipSuccess);
        ASSERT_EQ(rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_GPU, 5), RNG_OK);
        ASSERT_EQ(rng_alloc(gen, reinterpret_cast<void **>(&out), 2 * count * sizeof *out), RNG_OK);
    }

    void TearDown() override
    {
        EXPECT_EQ(rng_free(gen, out), RNG_OK);
        rng_destroy(gen);
        EXPECT_EQ(machine.live_objects, 0);
        EXPECT_EQ(hipGetLastError(), hipSuccess);
    }

    void expect_one_call()
    {
        std::vector<float> expected(2 * count), got(2 * count);
        rng_generator *cpu = nullptr;
        ASSERT_EQ(rng_create(&cpu, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 5), RNG_OK);
        EXPECT_EQ(rng_fill_normal(cpu, rng_f32(expected.data(), 2 * count), 0, 1), RNG_OK);
        rng_destroy(cpu);
        EXPECT_EQ(rng_copy_to_host(gen, got.data(), out, 2 * count * sizeof *out), RNG_OK);
        EXPECT_EQ(got, expected);
    }

    rng_generator *gen = nullptr;
    float *out = nullptr;
};

// Fails each runtime call that `call` makes in turn, until it succeeds. Returns the failures.
template <typename Call>
int fail_until_success(const Call &call)
{
    for (int failing = 0;; failing++) {
        machine.calls_until_failure = failing;
        const rng_status status = call();
        const bool injected = machine.calls_until_failure < 0;
        machine.calls_until_failure = -1;
        if (status == RNG_OK || !injected) {
            EXPECT_EQ(status, RNG_OK);
            return failing;
        }
    }
}

TEST_F(Runtime, AFillIsOneLaunchOnItsStreamWithNoAllocationOrWait)
{
    hipStream_t stream = nullptr;
    ASSERT_EQ(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking), hipSuccess);
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_XORWOW, RNG_THREEFRY4X64_20}) {
        for (const int on_device : {0, 1}) {
            rng_generator *other = nullptr;
            ASSERT_EQ(rng_create(&other, engine, RNG_BACKEND_GPU, 5), RNG_OK);
            rng_set_stream(other, stream);
            ASSERT_EQ(rng_set_device_position(other, on_device), RNG_OK);
            const standin::Machine before = machine;
            EXPECT_EQ(rng_fill_normal(other, rng_f32(out + 1, count), 0, 1), RNG_OK);
            EXPECT_EQ(rng_poll(other), RNG_OK);
            EXPECT_EQ(machine.launches, before.launches + 1);
            EXPECT_EQ(machine.allocations, before.allocations);
            EXPECT_EQ(machine.waits, before.waits);
            rng_destroy(other);
        }
    }
    EXPECT_EQ(machine.default_stream_work, 0);
    hipStreamDestroy(stream);
}

TEST_F(Runtime, AGeneratorStaysOnItsDeviceAndRestoresTheCallers)
{
    ASSERT_EQ(hipSetDevice(1), hipSuccess);
    EXPECT_EQ(rng_fill_uniform(gen, rng_f32(out, count), 0, 1), RNG_OK);
    EXPECT_EQ(machine.device_of_last_launch, 0);
    EXPECT_EQ(rng_get_device(gen), 0);

    rng_generator *second = nullptr;
    ASSERT_EQ(rng_create(&second, RNG_XORWOW, RNG_BACKEND_AUTO, 5), RNG_OK);
    EXPECT_EQ(rng_get_device(second), 1);
    EXPECT_EQ(rng_fill_uniform(second, rng_f32(out, count), 0, 1), RNG_ERROR_POINTER);
    rng_destroy(second);
}

TEST_F(Runtime, WithNoDeviceAutoTakesTheCpuAndGpuSaysWhy)
{
    machine.devices = 0;
    rng_generator *other = nullptr;
    EXPECT_EQ(rng_create(&other, RNG_XORWOW, RNG_BACKEND_GPU, 5), RNG_ERROR_NO_GPU);
    EXPECT_EQ(other, nullptr);
    ASSERT_EQ(rng_create(&other, RNG_XORWOW, RNG_BACKEND_AUTO, 5), RNG_OK);
    EXPECT_EQ(rng_get_backend(other), RNG_BACKEND_CPU);
    rng_destroy(other);
}

TEST_F(Runtime, AutoPassesOverADeviceThatTheBuildHasNoCodeFor)
{
    machine.has_code = false;
    rng_generator *other = nullptr;
    ASSERT_EQ(rng_create(&other, RNG_XORWOW, RNG_BACKEND_AUTO, 5), RNG_OK);
    EXPECT_EQ(rng_get_backend(other), RNG_BACKEND_CPU);
    rng_destroy(other);
}

TEST_F(Runtime, AFailedCreateLeaksNothing)
{
    const long before = machine.live_objects;
    rng_generator *other = nullptr;
    EXPECT_GT(fail_until_success([&] {
                  EXPECT_EQ(machine.live_objects, before);
                  return rng_create(&other, RNG_XORWOW, RNG_BACKEND_GPU, 5);
              }),
              2);
    rng_destroy(other);
}

TEST_F(Runtime, FailedCallsLeaveTheStreamOfValuesUnbroken)
{
    EXPECT_GT(fail_until_success([&] { return rng_fill_normal(gen, rng_f32(out, count), 0, 1); }),
              2);
    EXPECT_GT(fail_until_success([&] { return rng_set_device_position(gen, 1); }), 2);
    EXPECT_GT(
        fail_until_success([&] { return rng_fill_normal(gen, rng_f32(out + count, count), 0, 1); }),
        2);
    EXPECT_GT(fail_until_success([&] { return rng_set_device_position(gen, 0); }), 2);
    EXPECT_STRNE(rng_message(gen), "");
    expect_one_call();
}

TEST_F(Runtime, TooMuchMemoryIsAStatus)
{
    void *memory = out;
    EXPECT_EQ(rng_alloc(gen, &memory, size_t{1} << 50), RNG_ERROR_MEMORY);
    EXPECT_EQ(memory, nullptr);
}

} // namespace
