// Host fills from the MRGs, LFSR113, xoroshiro128+ and the twisters.
#include "engines/rig.h"
#include <cmath>
#include <rng/kernel.h>

namespace
{

constexpr uint64_t seed = 0x123456789abcdef;

// Each count takes other segment lengths, and leaves the next at another phase.
template <class State>
void expect_fills_equal_steps(rng_engine engine)
{
    on_each_isa([&] {
        const Generator gen = create(engine, seed, 1, 3);
        ASSERT_EQ(rng_set_subsequence(gen, 9), RNG_OK);
        State s;
        rng_init(&s, seed, 9, 3);
        for (const size_t count : {1, 63, 129, 700, 4097, 20001, 300003}) {
            for (const uint32_t bits : draw<uint32_t>(gen, count))
                ASSERT_EQ(bits,
                          sizeof rng_next_output(&s) == 4 ? rng_next_output(&s) : rng_next32(&s))
                    << rng_engine_name(engine) << " " << count;
            for (const double u : uniforms<double>(gen, count / 4))
                ASSERT_EQ(u, std::ldexp(rng_next64(&s) >> 11, -53)) << rng_engine_name(engine);
        }
    });
}

TEST(Fills, EqualTheHeadersSteps)
{
    expect_fills_equal_steps<rng_mrg32k3a>(RNG_MRG32K3A);
    expect_fills_equal_steps<rng_mrg31k3p>(RNG_MRG31K3P);
    expect_fills_equal_steps<rng_lfsr113>(RNG_LFSR113);
    expect_fills_equal_steps<rng_xoroshiro128plus>(RNG_XOROSHIRO128PLUS);
    expect_fills_equal_steps<rng_mt19937>(RNG_MT19937);
    expect_fills_equal_steps<rng_mtgp32>(RNG_MTGP32);
}

// An output's product is rounded before it is cut, which shows once in some millions.
TEST(SlowMrg, VectorOutputsRoundAsTheHeaders)
{
    on_each_isa([] {
        const Generator gen = create(RNG_MRG32K3A, seed);
        rng_mrg32k3a s;
        rng_init(&s, seed, 0, 0);
        for (int batch = 0; batch < 64; batch++)
            for (const uint32_t bits : draw<uint32_t>(gen, 1 << 20))
                ASSERT_EQ(bits, rng_next_output(&s));
    });
}

TEST(Twisters, OffsetsEqualAFillOnEitherSideOfAJump)
{
    for (const rng_engine engine : {RNG_MT19937, RNG_MTGP32}) {
        const Generator whole = create(engine, seed);
        ASSERT_EQ(rng_set_threads(whole, 1), RNG_OK);
        for (uint64_t at = 0; at <= 1U << 26; at += 1 << 20) {
            const uint32_t expected = draw<uint32_t>(whole, 1 << 20)[777];
            if ((at & (at - 1)) == 0) {
                EXPECT_EQ(draw<uint32_t>(create(engine, seed, 1, at + 777), 1)[0], expected) << at;
            }
        }
    }
}

// The z score of `ones` among `count` fair bits.
double bias(double ones, double count)
{
    return std::abs(2 * ones - count) / std::sqrt(count);
}

TEST(Mrg, WordsAndDoublesHaveFairBitsWhereOutputsDoNot)
{
    constexpr size_t count = 1000000;
    for (const rng_engine engine : {RNG_MRG32K3A, RNG_MRG31K3P}) {
        double ones[53] = {}, low_bytes[256] = {}, chi_square = 0;
        for (const double u : uniforms<double>(create(engine, 1), count))
            for (uint64_t bits = uint64_t(u * 0x1p53); bits; bits &= bits - 1)
                ones[__builtin_ctzll(bits)]++;
        for (const double n : ones)
            EXPECT_LT(bias(n, count), 4.89);
        const std::vector<rng_param> all = {rng_uint(0), rng_uint(uint64_t{1} << 32)};
        for (const uint32_t word : draw<uint32_t>(create(engine, 2), count, RNG_INTEGERS, all))
            low_bytes[word % 256]++;
        for (const double n : low_bytes)
            chi_square += std::pow(n - count / 256.0, 2) / (count / 256.0);
        EXPECT_NEAR(chi_square, 255, 4.89 * std::sqrt(2 * 255));
    }
    double odd = 0;
    for (const uint32_t output : draw<uint32_t>(create(RNG_MRG31K3P, 1), count))
        odd += output & 1;
    EXPECT_NEAR(odd / count, 1.0 / 3, 4.89 * std::sqrt(2.0 / 9 / count));
}

TEST(Mrg, DeadSeedsAreRefusedAndChangeNothing)
{
    const std::pair<rng_engine, uint64_t> dead[] = {{RNG_MRG32K3A, 0xaaaaaaaa55555555},
                                                    {RNG_MRG31K3P, 0xaaaaaaaa55555555},
                                                    {RNG_MRG31K3P, 2147483647}};
    for (const auto &[engine, dead_seed] : dead) {
        rng_generator *none = nullptr;
        EXPECT_EQ(rng_create(&none, engine, RNG_BACKEND_CPU, dead_seed), RNG_ERROR_SEED);
        EXPECT_EQ(none, nullptr);
        const Generator gen = create(engine, 1);
        EXPECT_EQ(rng_set_seed(gen, dead_seed), RNG_ERROR_SEED);
        EXPECT_TRUE(says(gen, "dead"));
        EXPECT_EQ(draw<uint32_t>(gen, 4), draw<uint32_t>(create(engine, 1), 4));
    }
}

// The values are rocRAND 3.2.0's.
TEST(Lfsr113, FourWordSeedsAreSavedAndDeadOnesRefused)
{
    const Generator gen = create(RNG_LFSR113, 0, 1, 1), loaded = create(RNG_LFSR113, 5);
    const uint32_t least[4] = {2, 8, 16, 128};
    ASSERT_EQ(rng_set_seed4(gen, least), RNG_OK);
    ASSERT_EQ(rng_set_subsequence(gen, 1), RNG_OK);
    const uint32_t dead[][4] = {
        {1, 8, 16, 128}, {2, 7, 16, 128}, {2, 8, 15, 128}, {2, 8, 16, 127}, {9, 9, 0, 0}};
    for (const auto &words : dead)
        EXPECT_EQ(rng_set_seed4(gen, words), RNG_ERROR_SEED);
    EXPECT_EQ(draw<uint32_t>(gen, 1)[0], 0x43bb1e72U);
    unsigned char record[RNG_RECORD_SIZE];
    ASSERT_EQ(rng_save_position(gen, record, sizeof record), RNG_OK);
    ASSERT_EQ(rng_load_position(loaded, record, sizeof record), RNG_OK);
    EXPECT_EQ(draw<uint32_t>(loaded, 1)[0], 0xe99255fU);
    EXPECT_EQ(rng_set_seed4(gen, nullptr), RNG_ERROR_ARGUMENT);
    EXPECT_EQ(rng_set_seed4(create(RNG_XORWOW, 0), least), RNG_ERROR_UNSUPPORTED);
}

TEST(Limits, AreRefusedAndNeverWrap)
{
    const Generator lfsr = create(RNG_LFSR113, 1, 1, (uint64_t{1} << 55) - 2);
    uint32_t words[3];
    EXPECT_EQ(rng_set_subsequence(lfsr, uint64_t{1} << 32), RNG_ERROR_POSITION);
    EXPECT_EQ(rng_fill_bits(lfsr, rng_u32(words, 3)), RNG_ERROR_POSITION);
    EXPECT_EQ(rng_fill_bits(lfsr, rng_u32(words, 2)), RNG_OK);
    const Generator mtgp = create(RNG_MTGP32, 1);
    EXPECT_EQ(rng_set_subsequence(mtgp, 511), RNG_OK);
    EXPECT_EQ(rng_set_subsequence(mtgp, 512), RNG_ERROR_POSITION);
}

} // namespace
