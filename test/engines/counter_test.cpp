// Philox and Threefry against their authors' library, Random123.
#include "support/kernel_stream.h"
#include <Random123/philox.h>
#include <Random123/threefry.h>
#include <cstring>
#include <gtest/gtest.h>
#include <random>
#include <rng/kernel.h>

namespace
{

// All zeros, all ones, then random bits.
template <class Ours, class Theirs>
void choose(int trial, std::mt19937_64 &random, Ours &ours, Theirs &theirs)
{
    static_assert(sizeof ours == sizeof theirs);
    for (auto &lane : theirs.v)
        lane = static_cast<typename Theirs::value_type>(trial < 2 ? -trial : random());
    std::memcpy(&ours, theirs.v, sizeof ours);
}

template <class Key, class Block, class TheirKey, class TheirBlock>
void expect_same_blocks(Block (*ours)(Key, Block, uint32_t),
                        TheirBlock (*theirs)(unsigned, TheirBlock, TheirKey), uint32_t most_rounds)
{
    std::mt19937_64 random(2);
    for (uint32_t rounds = 0; rounds <= most_rounds; rounds++) {
        for (int trial = 0; trial < 20; trial++) {
            Key key;
            Block counter;
            TheirKey their_key;
            TheirBlock their_counter;
            choose(trial, random, key, their_key);
            choose(trial, random, counter, their_counter);
            const Block block = ours(key, counter, rounds);
            const TheirBlock expected = theirs(rounds, their_counter, their_key);
            ASSERT_EQ(std::memcmp(&block, expected.v, sizeof block), 0)
                << rounds << " rounds, trial " << trial;
        }
    }
}

// The seeding is rocRAND's: key lane j is the seed shifted by 16 j bits, and the subsequence is
// the upper half of the counter.
template <class Lane, class Block>
void expect_published_threefry4(const char *name, Block (*theirs)(unsigned, Block, Block))
{
    std::mt19937_64 random(3);
    const auto upper = [](uint64_t x) { return Lane(sizeof(Lane) == 4 ? x >> 32 : 0); };
    for (int trial = 0; trial < 300; trial++) {
        const uint64_t seed = random(), subsequence = random();
        const uint64_t offset = trial < 9 ? (UINT64_C(1) << 34) - trial : random() >> trial % 64;
        const Block key = {{Lane(seed), Lane(seed >> 16), Lane(seed >> 32), Lane(seed >> 48)}};
        std::vector<uint64_t> expected;
        for (uint64_t i = offset; i < offset + 9; i++) {
            const Block counter = {
                {Lane(i / 4), upper(i / 4), Lane(subsequence), upper(subsequence)}};
            expected.push_back(theirs(20, counter, key).v[i % 4]);
        }
        ASSERT_EQ(Stream(engine_named(name), seed, subsequence, offset).outputs(9), expected)
            << "trial " << trial;
    }
}

} // namespace

TEST(Blocks, PhiloxIsRandom123sAtEveryRoundCount)
{
    expect_same_blocks(rng_philox4x32_block, philox4x32_R, 16);
}

TEST(Blocks, Threefry2IsRandom123sAtEveryRoundCount)
{
    expect_same_blocks(rng_threefry2x32_block, threefry2x32_R, 32);
    expect_same_blocks(rng_threefry2x64_block, threefry2x64_R, 32);
}

TEST(Blocks, Threefry4IsRandom123sAtEveryRoundCount)
{
    expect_same_blocks(rng_threefry4x32_block, threefry4x32_R, 72);
    expect_same_blocks(rng_threefry4x64_block, threefry4x64_R, 72);
}

TEST(Threefry4, EnginesAreThePublishedFunction)
{
    expect_published_threefry4<uint32_t>("threefry4x32_20", threefry4x32_R);
    expect_published_threefry4<uint64_t>("threefry4x64_20", threefry4x64_R);
}

template <class State>
void check_checkpoints()
{
    for (const uint64_t offset :
         {uint64_t{0}, uint64_t{7}, (uint64_t{1} << 32) - 5, (uint64_t{1} << 33) - 99}) {
        State s, resumed;
        rng_init(&s, 9, 3, offset);
        const uint64_t words_an_output = sizeof(rng_next_output(&s)) / 4;
        for (uint64_t words = 0; words < 40; words++) {
            ASSERT_EQ(rng_state_offset(&s), offset + words / words_an_output);
            rng_init(&resumed, 9, 3, rng_state_offset(&s));
            if (rng_is_mid_output(&s))
                rng_next32(&resumed);
            ASSERT_EQ(rng_next32(&resumed), rng_next32(&s));
        }
    }
}

TEST(Counter, AStateTellsWhereToResume)
{
#define CHECK_CHECKPOINTS(name, constant) check_checkpoints<rng_##name>();
    RNGI_COUNTER_ENGINES(CHECK_CHECKPOINTS)
}
