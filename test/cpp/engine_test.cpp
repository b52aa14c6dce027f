// The engine classes, against the kernel API and the standard library.
#include "draws.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <numeric>
#include <random>
#include <vector>

namespace
{

template <class Engine>
void check_engine(const char *name)
{
    SCOPED_TRACE(name);
    static_assert(std::uniform_random_bit_generator<Engine> && std::equality_comparable<Engine>);
    static_assert(std::is_trivially_copyable_v<Engine> && Engine::min() == 0);
    static_assert(Engine::max() == std::numeric_limits<typename Engine::result_type>::max());

    Engine stepped(42, 3, 5);
    typename Engine::state_type s;
    rng_init(&s, 42, 3, 5);
    const bool wide = sizeof stepped() == sizeof(uint64_t);
    bool same = true, discards = true, differs = true;
    Engine jumped = stepped;
    // Over the ends of blocks, and of a twister's state.
    for (const int count : {0, 1, 2, 5, 8, 700}) {
        for (int i = 0; i < count; i++)
            same &= stepped() == (wide ? rng_next64(&s) : rng_next32(&s));
        differs &= (jumped != stepped) == (count > 0);
        jumped.discard(count);
        discards &= jumped == stepped && Engine(jumped)() == Engine(stepped)();
    }
    EXPECT_TRUE(same && discards && differs) << same << discards << differs;
    EXPECT_TRUE(Engine(42, 3) != Engine(43, 3) && Engine(42, 3) != Engine(42, 4));
}

TEST(Engine, EachIsAStandardGeneratorOfItsKernelStream)
{
#define CHECK_ENGINE(name, constant) check_engine<librng::name>(#name);
    RNGI_PSEUDO_ENGINES(CHECK_ENGINE)
}

TEST(Engine, EveryDrawHasTheKernelApisBits)
{
    const uint64_t entries[] = {0x4000000000000002, 0x9000000000000000, 0xc000000000000001};
    for (uint64_t subsequence = 0; subsequence < 100; subsequence++)
        ASSERT_STREQ(first_difference(subsequence, {entries, 10, 2, 3}), nullptr);
}

TEST(Engine, HasThePublishedOutputs)
{
    EXPECT_EQ(librng::philox4x32_10(0)(), 0x6627e8d5U); // Random123's known answers
    EXPECT_EQ(librng::threefry2x64_20(0)(), 0xc2b6e3a8c2c69865U);
    librng::mt19937 twister(5489);
    twister.discard(9999);
    EXPECT_EQ(twister(), 4123659995U); // the C++ standard's, [rand.predef]
    EXPECT_EQ(librng::fold_in(0x0123456789abcdef, 77), 0x43ff19433539a218U); // JAX's
    EXPECT_EQ(librng::mix_seed(0), 0xe220a8397b1dcdafU);                     // SplitMix64's
}

TEST(Engine, ServesTheStandardLibraryAsItsOwnDoes)
{
    std::mt19937 theirs(7);
    librng::mt19937 ours(7);
    std::vector<int> a(100), b(100);
    std::iota(a.begin(), a.end(), 0);
    std::iota(b.begin(), b.end(), 0);
    std::shuffle(a.begin(), a.end(), ours);
    std::shuffle(b.begin(), b.end(), theirs);
    EXPECT_EQ(a, b);
    EXPECT_FALSE(std::is_sorted(a.begin(), a.end()));
    EXPECT_EQ(std::normal_distribution<>()(ours), std::normal_distribution<>()(theirs));
}

TEST(Engine, ResumesFromItsOffset)
{
    librng::threefry2x64_20 g(42, 1);
    g.skip_subsequences(2);
    g.skip(6);
    g.next128();
    g.next_output();
    EXPECT_FALSE(g.is_mid_output());
    EXPECT_TRUE(g == librng::threefry2x64_20(42, 3, 9));
    rng_next32(&g.state());
    EXPECT_TRUE(g.is_mid_output());
    EXPECT_EQ(g.state_offset(), 9U);
}

TEST(Engine, BoundsThatTheTypeCannotHoldAreInvalid)
{
    librng::xorwow g(1), twin(1);
    EXPECT_EQ(g.integers<uint32_t>(-1, 5), UINT32_MAX);
    EXPECT_EQ(g.integers<int32_t>(1, 0x100000005), -1);
    EXPECT_EQ(g.integers<int8_t>(-129, -100), -1);
    EXPECT_EQ(g.integers<uint8_t>(0, 257), 255);
    EXPECT_EQ(g.integers<uint8_t>(5, 5), 255);
    EXPECT_EQ(g.integers_inclusive<uint8_t>(5, 4), 255);
    EXPECT_EQ(g.integers<int64_t>(0, UINT64_MAX), -1);
    EXPECT_EQ(g.integers<int64_t>(0, INT64_MIN), -1);
    EXPECT_EQ(g.binomial(-5, 0.5), UINT64_MAX);
    EXPECT_EQ(g.hypergeometric(-5, 10, 2), UINT64_MAX);
    twin.discard(6 * 2 + 4 * 4);
    EXPECT_TRUE(g == twin);
    EXPECT_EQ(g.integers<uint8_t>(0, 256), twin.integers<uint32_t>(0, 256));
    EXPECT_EQ(g.integers<uint32_t>(0, 0x100000000), twin.integers_inclusive<uint32_t>(0, ~0U));
}

template <class T, class Bound>
constexpr bool draws_integers = requires(librng::xorwow g, Bound b)
{
    g.integers<T>(b, b);
};
template <class T>
constexpr bool draws_normals = requires(librng::xorwow g)
{
    g.normal<T>();
};

template <class Engine>
constexpr bool takes_a_list = requires
{
    Engine({1, 2, 3, 4});
};

static_assert(!takes_a_list<librng::mt19937>, "it would become the state's first words");
static_assert(draws_integers<int, long> && draws_normals<float>);
static_assert(!draws_integers<int, double> && !draws_integers<bool, int>);
static_assert(!draws_normals<int> && !draws_normals<long double>);
static_assert(std::is_constructible_v<librng::xorwow, int>);
static_assert(!std::is_constructible_v<librng::xorwow, double>);
static_assert(!std::is_default_constructible_v<librng::xorwow>);
static_assert(!std::is_convertible_v<int, librng::xorwow>);

} // namespace
