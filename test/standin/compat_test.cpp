// The drop-in layers on the stand-in runtime: failures, graphs and devices.
#include "compat/host.h"
#include "failing.h"
#include "gpu/check.h"

#include <thread>

namespace
{

using compat::Bytes;
using compat::Call;

struct Layer {
    bool curand;
    const char *engine;
};

// A vendor's generator, and memory that it can fill.
struct Rig {
    Rig(const Layer &layer, bool host, size_t bytes)
        : allocator(RNG_PHILOX4X32_10, host ? RNG_BACKEND_CPU : RNG_BACKEND_GPU, 0),
          memory(allocator, bytes), gen(compat::create(layer.curand, layer.engine, host))
    {
    }

    int fill(const Call &call) const { return gen->fill(call, memory.data()); }

    Bytes values(const Call &call) const
    {
        MUST(fill(call));
        return memory.read();
    }

    check::Generator allocator;
    check::Memory memory;
    std::unique_ptr<compat::Generator> gen;
};

// Makes `call` again if it fails, after `recover` if given. It and a later call must then give the
// values of an undisturbed generator.
int try_fill(const Layer &layer, bool host, const Call &call,
             const std::function<void(const Rig &)> &recover = {})
{
    SCOPED_TRACE(std::string(layer.engine) + (layer.curand ? " of cuRAND, " : " of rocRAND, ") +
                 call.text());
    const Rig undisturbed(layer, true, call.bytes());
    const Bytes first = undisturbed.values(call), second = undisturbed.values(call);
    return fail_each_in_turn([&](Failure &failure) {
        const Rig rig(layer, host, call.bytes());
        if (failure.during([&] { return rig.fill(call); }) != 0) {
            if (recover)
                recover(rig);
            ASSERT_EQ(rig.fill(call), 0);
        }
        EXPECT_EQ(hipGetLastError(), hipSuccess);
        EXPECT_EQ(rig.memory.read(), first);
        EXPECT_EQ(rig.values(call), second);
    });
}

TEST(CompatFailures, CreatingGivesNoGenerator)
{
    const auto trial = [](auto create, auto destroy, auto type, auto none) {
        EXPECT_GT(fail_each_in_turn([&](Failure &failure) {
                      auto gen = none;
                      const bool made = failure.during([&] { return create(&gen, type); }) == 0;
                      EXPECT_EQ(made, gen != nullptr);
                      destroy(gen);
                  }),
                  0); // a host generator is one allocation
    };
    for (const auto create : {curandCreateGenerator, curandCreateGeneratorHost})
        trial(create, curandDestroyGenerator, CURAND_RNG_PSEUDO_DEFAULT, curandGenerator_t());
    for (const auto create : {rocrand_create_generator, rocrand_create_generator_host})
        trial(create, rocrand_destroy_generator, ROCRAND_RNG_PSEUDO_DEFAULT, rocrand_generator());
}

TEST(CompatFailures, DestroyingFreesAllTheSame)
{
    fail_each_in_turn([](Failure &failure) {
        Rig rig({false, "sobol32"}, false, 4);
        MUST(rig.fill({"poisson", 1, 10}));
        failure.during([&] {
            rig.gen.reset();
            return 0;
        });
    });
}

// A first fill makes the states, and a Poisson fill its table. One engine stands for each order.
TEST(CompatFailures, AFailedFillConsumesNothing)
{
    for (const bool host : {true, false}) {
        EXPECT_GT(try_fill({true, "xorwow"}, host, {"u32", 9}), 0);
        EXPECT_GT(try_fill({true, "philox4x32_10"}, host, {"u32", 9}), 0);
        EXPECT_GT(try_fill({true, "sobol32"}, host, {"u32", 9}), 0);
        EXPECT_GT(try_fill({false, "philox4x32_10"}, host, {"poisson", 9, 10}), 2);
    }
    EXPECT_GT(try_fill({true, "mtgp32"}, true, {"u32", 9}), 0);
    EXPECT_GT(try_fill({false, "mt19937"}, true, {"u32", 9}), 0);
}

// MT19937's states reach a GPU in the same way, but after seconds of seeding for each try.
TEST(SlowCompatFailures, AFailedFillOfMtgp32ConsumesNothing)
{
    EXPECT_GT(try_fill({true, "mtgp32"}, false, {"u32", 9}), 2);
}

// These move their states in two launches, so a failure of the second leaves them part of the way.
TEST(SlowCompatFailures, AFillOfTwoLaunchesIsRightAfterARestart)
{
    try_fill({true, "xorwow"}, false, {"poisson", 9, 2000},
             [](const Rig &rig) { MUST(rig.gen->offset(0)); });
    try_fill({false, "mtgp32"}, false, {"normal_f32", 9},
             [](const Rig &rig) { MUST(rig.gen->seed(0)); });
}

TEST(CompatFailures, Tables)
{
    using Table = rocrand_discrete_distribution;
    const double weights[] = {1, 2, 3};
    const std::function<int(Table *)> makers[] = {
        [](Table *table) { return curandCreatePoissonDistribution(10, table); },
        [](Table *table) { return rocrand_create_poisson_distribution(10, table); },
        [&](Table *table) { return rocrand_create_discrete_distribution(weights, 3, 0, table); }};
    for (const auto &make : makers)
        EXPECT_GT(fail_each_in_turn([&](Failure &failure) {
                      Table table = nullptr;
                      const bool made = failure.during([&] { return make(&table); }) == 0;
                      ASSERT_EQ(made, table != nullptr);
                      MUST(made && rocrand_destroy_discrete_distribution(table));
                  }),
                  5);
    fail_each_in_turn([&](Failure &failure) {
        Table table = nullptr;
        MUST(makers[0](&table));
        if (failure.during([&] { return curandDestroyDistribution(table); }) != 0)
            MUST(curandDestroyDistribution(table));
    });
}

TEST(CompatFailures, ALastingTableIsBuiltAtTheNextTry)
{
    const unsigned int *constants = nullptr;
    Failure failure(given.calls_until_failure, 0);
    EXPECT_EQ(failure.during([&] { return rocrand_get_scramble_constants32(&constants); }),
              ROCRAND_STATUS_ALLOCATION_FAILED);
    ASSERT_EQ(rocrand_get_scramble_constants32(&constants), ROCRAND_STATUS_SUCCESS);
    EXPECT_EQ(constants[0], std::mt19937()());
}

// The values of two replays of a fill that was captured after an ordinary one, and of two more
// ordinary fills in their place.
struct Replays {
    Bytes replayed[2], ordinary[2];

    Replays(const Layer &layer, size_t count, bool seeds_in_graph = false)
    {
        const Call call = {"u32", count};
        const Rig rig(layer, false, call.bytes()), other(layer, true, call.bytes());
        EXPECT_EQ(rig.values(call), other.values(call));
        MUST(seeds_in_graph && (rig.gen->seed(1) || other.gen->seed(1)));
        const check::Stream stream;
        MUST(rig.gen->stream(stream));
        const check::Graph graph(stream, [&] { MUST(rig.fill(call)); });
        for (int i = 0; i < 2; i++) {
            graph.replay();
            MUST(hipStreamSynchronize(stream));
            replayed[i] = rig.memory.read();
            ordinary[i] = other.values(call);
        }
    }
};

TEST(CompatGraphs, StatesInDeviceMemoryGoOnAtEachReplay)
{
    const Replays r({true, "xorwow"}, 4096);
    EXPECT_EQ(r.replayed[0], r.ordinary[0]);
    EXPECT_EQ(r.replayed[1], r.ordinary[1]);
}

TEST(CompatGraphs, CurandsPhiloxRepeatsAPartialGroup)
{
    const Replays r({true, "philox4x32_10"}, 5);
    EXPECT_EQ(r.replayed[0], r.ordinary[0]);
    const Call call = {"u32", 5};
    for (size_t i = 0; i < call.count; i++)
        EXPECT_EQ(call.bits(r.replayed[1], i) == call.bits(r.replayed[0], i), i >= 3) << i;
}

TEST(CompatGraphs, CapturedSeedingRepeatsAtEachReplay)
{
    const Replays r({true, "xorwow"}, 9, true);
    EXPECT_EQ(r.replayed[0], r.ordinary[0]);
    EXPECT_EQ(r.replayed[1], r.ordinary[0]);
}

TEST(CompatGraphs, APositionOnTheHostRepeatsAtEachReplay)
{
    for (const Layer layer : {Layer{false, "philox4x32_10"}, {true, "sobol32"}}) {
        const Replays r(layer, 9);
        EXPECT_EQ(r.replayed[0], r.ordinary[0]);
        EXPECT_EQ(r.replayed[1], r.ordinary[0]);
    }
}

TEST(CompatGraphs, NoCallSpoilsACaptureOfAnotherStream)
{
    const check::Stream stream;
    const check::Graph graph(stream, [] {
        const Rig rig({true, "xorwow"}, false, 36);
        EXPECT_EQ(rig.fill({"poisson", 9, 10}), 0);
        curandDiscreteDistribution_t table = nullptr;
        EXPECT_EQ(curandCreatePoissonDistribution(10, &table), CURAND_STATUS_SUCCESS);
        EXPECT_EQ(curandDestroyDistribution(table), CURAND_STATUS_SUCCESS);
    });
}

class CompatDevices : public testing::TestWithParam<standin::Runtime>
{
protected:
    void SetUp() override { standin::machine = {GetParam()}; }

    void TearDown() override
    {
        EXPECT_EQ(hipGetLastError(), hipSuccess);
        standin::machine = {};
        MUST(hipSetDevice(0));
    }
};

INSTANTIATE_TEST_SUITE_P(, CompatDevices,
                         testing::Values(standin::Runtime::hip6, standin::Runtime::cuda12));

TEST_P(CompatDevices, AGeneratorRunsWhereItsStatesAre)
{
    const Call call = {"u32", 9};
    MUST(hipSetDevice(1));
    for (const Layer layer : {Layer{true, "xorwow"}, {true, "sobol32"}, {false, "philox4x32_10"}}) {
        const check::Stream stream;
        Rig rig(layer, false, call.bytes());
        MUST(rig.gen->stream(stream));
        std::thread([&] { // which is on device 0
            EXPECT_EQ(rig.fill(call), 0);
            rig.gen.reset();
            int device = -1;
            MUST(hipGetDevice(&device));
            EXPECT_EQ(device, 0);
        })
            .join();
        EXPECT_EQ(standin::machine.device_of_last_launch, 1);
        EXPECT_EQ(rig.memory.read(), Rig(layer, true, call.bytes()).values(call));
    }
    EXPECT_EQ(standin::machine.contexts & 1, 0U);
}

TEST_P(CompatDevices, OnlyAGeneratorWithNoStatesFillsAnotherGpu)
{
    const Call call = {"u32", 9};
    const Layer stateless = {false, "philox4x32_10"}, stateful = {true, "xorwow"};
    const Rig philox(stateless, false, call.bytes()), xorwow(stateful, false, call.bytes());
    MUST(hipSetDevice(1));
    const Rig other(stateless, false, call.bytes());
    EXPECT_EQ(philox.gen->fill(call, other.memory.data()), 0);
    EXPECT_EQ(standin::machine.device_of_last_launch, 1);
    EXPECT_EQ(other.memory.read(), Rig(stateless, true, call.bytes()).values(call));

    EXPECT_NE(philox.gen->fill({"poisson", 9, 10}, other.memory.data()), 0) << "its table is on 0";
    EXPECT_EQ(xorwow.gen->fill(call, other.memory.data()), CURAND_STATUS_LAUNCH_FAILURE);
    EXPECT_EQ(xorwow.values(call), Rig(stateful, true, call.bytes()).values(call));
}

} // namespace
