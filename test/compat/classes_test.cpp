// What rocrand.hpp and hiprand.hpp have gained since the release that binaries_test.py compares
// with, against the C calls.
#include "host.h"

#include <gtest/gtest.h>
#include <hiprand/hiprand.hpp>
#include <rocrand/rocrand.hpp>

namespace
{

using namespace compat;

template <class Engine>
void expect_stream(Engine &&engine, Generator &gen)
{
    using Output = typename std::decay_t<Engine>::result_type;
    std::vector<Output> ours(600), expected(600);
    engine(ours.data(), ours.size());
    ASSERT_EQ(gen.fill({sizeof(Output) == 8 ? "u64" : "u32", 600}, expected.data()), 0);
    EXPECT_EQ(ours, expected);
}

template <class Engine>
void expect_seeded(const char *name)
{
    Rocrand gen(name, true);
    gen.seed(11), gen.offset(12);
    expect_stream(Engine(11, 12, typename Engine::order_type(103)), gen);
}

template <class Engine>
void expect_points(const char *name)
{
    Rocrand gen(name, true);
    gen.dimensions(3), gen.offset(12);
    expect_stream(Engine(3, 12), gen);
}

TEST(Classes, EachEngineIsItsGenerator)
{
    expect_seeded<rocrand_cpp::mrg31k3p>("mrg31k3p");
    expect_seeded<rocrand_cpp::threefry2x32>("threefry2x32_20");
    expect_seeded<rocrand_cpp::threefry2x64>("threefry2x64_20");
    expect_seeded<rocrand_cpp::threefry4x32>("threefry4x32_20");
    expect_seeded<rocrand_cpp::threefry4x64>("threefry4x64_20");
    expect_seeded<hiprand_cpp::philox4x32_10>("philox4x32_10");
    expect_points<rocrand_cpp::scrambled_sobol32>("scrambled_sobol32");
    expect_points<rocrand_cpp::sobol64>("sobol64");
    expect_points<hiprand_cpp::scrambled_sobol32>("scrambled_sobol32");
    expect_points<hiprand_cpp::sobol64>("sobol64");
    expect_points<hiprand_cpp::scrambled_sobol64>("scrambled_sobol64");

    Rocrand twister("mt19937", true);
    twister.seed(5);
    expect_stream(hiprand_cpp::mt19937(5, HIPRAND_ORDERING_PSEUDO_LEGACY), twister);
}

TEST(Classes, Lfsr113TakesEitherKindOfSeed)
{
    Rocrand gen("lfsr113", true);
    expect_stream(rocrand_cpp::lfsr113(), gen);
    gen.seed(0x123456789abcdef);
    expect_stream(rocrand_cpp::lfsr113(0x123456789abcdef), gen);
    ASSERT_EQ(rocrand_set_seed_uint4(gen.gen, {300, 400, 500, 600}), 0);
    expect_stream(rocrand_cpp::lfsr113(uint4{300, 400, 500, 600}), gen);
}

TEST(Classes, AnEngineTakesOverAGeneratorAndCanBeMoved)
{
    static_assert(!std::is_copy_constructible_v<rocrand_cpp::xorwow>);
    Rocrand gen("xorwow", true);
    rocrand_generator handle = nullptr;
    ASSERT_EQ(rocrand_create_generator_host(&handle, ROCRAND_RNG_PSEUDO_XORWOW), 0);
    rocrand_cpp::xorwow first(handle), last(99);
    EXPECT_EQ(handle, nullptr);
    expect_stream(first, gen);
    rocrand_cpp::xorwow second(std::move(first));
    expect_stream(second, gen);
    last = std::move(second);
    expect_stream(last, gen);
    EXPECT_THROW(rocrand_cpp::xorwow{handle}, rocrand_cpp::error);
}

TEST(Classes, ArgumentsAreDeducedAndRefusalsSayWhy)
{
    hiprand_cpp::sobol32_engine points(3);
    hiprand_cpp::normal_distribution normal(0.0, 2.0);
    double out[4];
    try {
        normal(points, out, 4);
        FAIL();
    } catch (const hiprand_cpp::error &refusal) {
        EXPECT_EQ(refusal, hiprand_cpp::error(HIPRAND_STATUS_LENGTH_NOT_MULTIPLE));
        EXPECT_NE(refusal.error_string().find("multiple"), std::string::npos);
    }
}

} // namespace
