// The header-only engines against the vendors' answers and independent implementations.
#include "engines/vectors.h"
#include <rng/engines/lfsr113.h>
#include <rng/engines/mrg.h>
#include <rng/engines/mt19937.h>
#include <rng/engines/mtgp32.h>
#include <rng/engines/philox.h>
#include <rng/engines/sobol.h>
#include <rng/poprand.h>
#include <rng/tables/mrg_sequences.h>

#include <gsl/gsl_rng.h>
#include <gtest/gtest.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace
{

constexpr uint64_t seed = 0x123456789abcdef;

template <class State>
void expect_outputs(State s, uint32_t (*next)(State *), const Row &row)
{
    for (size_t i = row.size() - 8; i < row.size(); i++)
        EXPECT_EQ(next(&s), hex(row[i])) << testing::PrintToString(row);
}

TEST(Rocrand, MrgAndLfsr113OutputsAreEqual)
{
    const std::vector<Row> rows = read_rows("rocrand_outputs.tsv");
    ASSERT_EQ(rows.size(), 89U);
    for (const Row &row : rows) {
        if (row[0] == "mrg32k3a") {
            rng_mrg32k3a s;
            rng_mrg32k3a_init(&s, hex(row[1]), hex(row[2]), hex(row[3]));
            expect_outputs(s, rng_mrg32k3a_next_output, row);
        } else if (row[0] == "mrg31k3p") {
            rng_mrg31k3p s;
            rng_mrg31k3p_init(&s, hex(row[1]), hex(row[2]), hex(row[3]));
            expect_outputs(s, rng_mrg31k3p_next_output, row);
        } else {
            uint32_t words[4];
            std::transform(&row[1], &row[5], words, hex);
            rng_lfsr113 s;
            rng_lfsr113_init4(&s, words, hex(row[5]), hex(row[6]));
            expect_outputs(s, rng_lfsr113_next_output, row);
        }
    }
}

// On x86, a state that the compiler cannot follow has a counter and a block of its own making.
TEST(Philox, SteppingCarriesThroughEveryWordOfTheCounter)
{
    __extension__ using Counter = unsigned __int128;
    for (const int bits : {32, 64, 96, 128}) {
        const Counter last = ~Counter{0} >> (128 - bits);
        for (uint64_t phase = 0; phase < 4; phase++) {
            rng_philox4x32_10 state, *volatile s = &state;
            rng_philox4x32_10_init(s, seed, static_cast<uint64_t>(last >> 64), phase);
            for (int quarter = 0; quarter < 4; quarter++)
                rng_philox4x32_10_skip(s, static_cast<uint64_t>(last));
            for (uint64_t i = phase; i < 12; i++) {
                const Counter c = last + i / 4;
                const auto word = [c](int k) { return static_cast<uint32_t>(c >> 32 * k); };
                const rng_u32x4 b = rng_philox4x32_block({static_cast<uint32_t>(seed), seed >> 32},
                                                         {word(0), word(1), word(2), word(3)}, 10);
                const uint32_t block[] = {b.x, b.y, b.z, b.w};
                EXPECT_EQ(rng_philox4x32_10_next32(s), block[i % 4]) << bits << " bits, word " << i;
            }
        }
    }
}

// The second stream of L'Ecuyer's RngStream package.
TEST(Mrg32k3a, SequenceSkipReachesLEcuyersSecondStream)
{
    rng_mrg32k3a s = {{12345, 12345, 12345}, {12345, 12345, 12345}};
    rngi_mrg_jump(rngi_mrg32k3a(), s.a, s.b, rngi_mrg32k3a_sequence_table(), 1);
    EXPECT_EQ(std::vector<uint32_t>({s.a[0], s.a[1], s.a[2], s.b[0], s.b[1], s.b[2]}),
              std::vector<uint32_t>(
                  {3692455944, 1366884236, 2968912127, 335948734, 4161675175, 475798818}));
}

TEST(Mrg31k3p, SequenceIs2To62Subsequences)
{
    rng_mrg31k3p s, t;
    rng_mrg31k3p_init(&s, seed, 0, 0);
    rng_mrg31k3p_init(&t, seed, uint64_t{3} << 62, 0);
    rngi_mrg_jump(rngi_mrg31k3p(), s.a, s.b, rngi_mrg31k3p_sequence_table(), 3);
    EXPECT_EQ(rng_mrg31k3p_next32(&s), rng_mrg31k3p_next32(&t));
}

TEST(Mrg, TermsEqualPlainRemaindersAtTheExtremes)
{
    for (const rngi_mrg_component c :
         {rngi_mrg32k3a().a, rngi_mrg32k3a().b, rngi_mrg31k3p().a, rngi_mrg31k3p().b}) {
        const uint32_t edges[4] = {0, 1, c.m / 2, c.m - 1};
        for (int i = 0; i < 64; i++) {
            const uint32_t t[3] = {edges[i % 4], edges[i / 4 % 4], edges[i / 16]};
            const int64_t sum = int64_t{c.c0} * t[0] + int64_t{c.c1} * t[1] + int64_t{c.c2} * t[2];
            EXPECT_EQ(rngi_mrg_term(c, t), (sum % c.m + c.m) % c.m);
        }
    }
}

TEST(Lfsr113, EqualsGslsTaus113)
{
    gsl_rng *reference = gsl_rng_alloc(gsl_rng_taus113);
    const auto *z = static_cast<const unsigned long *>(gsl_rng_state(reference));
    rng_lfsr113 s = {{uint32_t(z[0]), uint32_t(z[1]), uint32_t(z[2]), uint32_t(z[3])}};
    for (uint64_t skip : {0, 1, 255, 256, 70001}) {
        rng_lfsr113_skip(&s, skip);
        while (skip--)
            gsl_rng_get(reference);
        EXPECT_EQ(rng_lfsr113_next32(&s), gsl_rng_get(reference));
    }
    gsl_rng_free(reference);
}

TEST(Lfsr113, EverySeedIsAliveAndLargeOnesAreRocrands)
{
    rng_lfsr113 s;
    for (int bit = 0; bit < 64; bit++)
        for (const uint64_t less : {0, 1}) {
            rng_lfsr113_init(&s, (uint64_t{1} << bit) - less, 0, 0);
            EXPECT_TRUE(rng_lfsr113_is_alive(&s));
        }
    rng_lfsr113_init(&s, seed, 0, 0);
    EXPECT_EQ(rng_lfsr113_next32(&s), 0xb3a38f23U);
}

TEST(Poprand, EqualsTheSoftwareModel)
{
    const std::vector<Row> rows = read_rows("poprand.tsv");
    ASSERT_EQ(rows.size(), 15U);
    for (const Row &row : rows) {
        rng_xoroshiro128plus s;
        ASSERT_TRUE(rng_poprand_seed(&s, hex(row[0]), hex(row[1])));
        rng_poprand_f32x4 four = {};
        for (size_t i = 0; i < 8; i++) {
            const std::string &expected = row[row.size() - 8 + i];
            if (row[2] == "bits") {
                EXPECT_EQ(rng_xoroshiro128plus_next_output(&s), hex(expected));
                continue;
            }
            if (row[2] == "truncated" && i % 4 == 0)
                four = rng_poprand_approximate_truncated_normal(&s, std::stoi(row[3]),
                                                                std::stof(row[4]));
            const float value = row[2] == "uniform"  ? rng_poprand_approximate_uniform(&s)
                                : row[2] == "normal" ? rng_poprand_approximate_normal(&s)
                                                     : four.values[i % 4];
            EXPECT_EQ(value, std::stof(expected)) << testing::PrintToString(row);
        }
    }
}

TEST(Poprand, SeedingReportsTheStuckState)
{
    rng_xoroshiro128plus s;
    EXPECT_FALSE(rng_poprand_seed(&s, 0, 0));
}

// The authors' jump of 2^64 for these constants.
TEST(Xoroshiro, SubsequenceIsThePublishedJump)
{
    rng_xoroshiro128plus s, next, sum = {};
    rng_xoroshiro128plus_init(&s, 7, 0, 0);
    rng_xoroshiro128plus_init(&next, 7, 1, 0);
    for (const uint64_t word : {0xbeac0467eba5facbU, 0xd86b048b86aa9922U})
        for (int bit = 0; bit < 64; bit++, rng_xoroshiro128plus_next_output(&s))
            if (word >> bit & 1) {
                sum.s0 ^= s.s0;
                sum.s1 ^= s.s1;
            }
    EXPECT_EQ(next.s0, sum.s0);
    EXPECT_EQ(next.s1, sum.s1);
}

TEST(Xoroshiro, OffsetsCarryIntoSubsequencesAndKeepAHalfOutput)
{
    rng_xoroshiro128plus s, next;
    rng_xoroshiro128plus_init(&s, 7, UINT64_MAX - 1, 1);
    rng_xoroshiro128plus_init(&next, 7, UINT64_MAX, 0);
    rng_xoroshiro128plus_next32(&s);
    rng_xoroshiro128plus_skip(&s, UINT64_MAX);
    const uint64_t first = rng_xoroshiro128plus_next_output(&next);
    const uint64_t second = rng_xoroshiro128plus_next_output(&next);
    EXPECT_EQ(rng_xoroshiro128plus_next_output(&s), first >> 32 | second << 32);
    EXPECT_EQ(rng_xoroshiro128plus_next32(&s), second >> 32);
}

TEST(Mt19937, EqualsTheStandardLibrarysAcrossSkipsAndJumps)
{
    std::mt19937 reference(5489);
    rng_mt19937 s;
    rng_mt19937_init(&s, 5489, 0, 0);
    for (const uint32_t skip : {0U, 623U, 1U, 10000U, RNGI_MT19937_SHORTEST_JUMP + 12345}) {
        rng_mt19937_skip(&s, skip);
        reference.discard(skip);
        for (int i = 0; i < 1248; i++)
            ASSERT_EQ(rng_mt19937_next32(&s), reference()) << skip;
    }
}

// Elements 8 and 0x1ffff of each vendor's host fill (rocRAND 3.2.0, cuRAND 10.4): output 0 of
// generator 1, and output 50 of generator 8191.
TEST(Mt19937, JumpsReachTheVendorsGenerators)
{
    rng_mt19937 s;
    rng_mt19937_init(&s, seed, 1, 0);
    EXPECT_EQ(rng_mt19937_next32(&s), 0x25e921e8U);
    rng_mt19937_init(&s, seed, 8191, 50);
    EXPECT_EQ(rng_mt19937_next32(&s), 0xd26b6defU);
    rngi_mt19937_seed(&s, uint32_t(seed));
    rngi_mt19937_jump_times(s.x, rngi_mt19937_polynomial_2048(), 8191);
    rng_mt19937_skip(&s, 50);
    EXPECT_EQ(rng_mt19937_next32(&s), 0x99a1657aU);
}

TEST(Mt19937, LongJumpsAdd)
{
    rng_mt19937 s, t;
    rng_mt19937_init(&s, 1, 0, UINT64_MAX);
    rng_mt19937_init(&t, 1, 0, seed);
    rng_mt19937_skip(&t, UINT64_MAX - seed);
    EXPECT_EQ(rng_mt19937_next32(&s), rng_mt19937_next32(&t));
}

template <class T>
uint32_t crc(const std::vector<T> &values)
{
    return crc32_z(0, reinterpret_cast<const Bytef *>(values.data()), values.size() * sizeof(T));
}

// rocRAND 3.2.0's host fill deals tiles of 256 words to its 512 states.
TEST(Mtgp32, EveryParameterSetEqualsRocrands)
{
    std::vector<uint32_t> words(0x100007);
    for (size_t set = 0; set < 512; set++) {
        rng_mtgp32 s;
        rng_mtgp32_init(&s, seed, set, 0);
        for (size_t tile = 256 * set; tile < words.size(); tile += size_t{256} * 512)
            for (size_t i = tile; i < std::min(tile + 256, words.size()); i++)
                words[i] = rng_mtgp32_next32(&s);
    }
    EXPECT_EQ(crc(words), 0x6b827d80U);
}

void expect_jump_equals_steps(uint64_t set)
{
    rng_mtgp32 jumped, stepped;
    rng_mtgp32_init(&jumped, seed, set, 5);
    rng_mtgp32_init(&stepped, seed, set, 5 + 100003);
    rngi_mtgp32_jump(&jumped, 100003, 0);
    for (int i = 0; i < 800; i++)
        ASSERT_EQ(rng_mtgp32_next32(&jumped), rng_mtgp32_next32(&stepped)) << set;
}

TEST(Mtgp32, JumpEqualsSteps)
{
    for (const uint64_t set : {0, 1, 511})
        expect_jump_equals_steps(set);
}

TEST(SlowMtgp32, JumpEqualsStepsForEverySet)
{
    for (uint64_t set = 0; set < 512; set++)
        expect_jump_equals_steps(set);
}

TEST(Mtgp32, AnotherSubsequenceKeepsAPositionPast2To64)
{
    rng_mtgp32 s, t;
    rng_mtgp32_init(&s, seed, 3, UINT64_MAX);
    rng_mtgp32_init(&t, seed, 5, UINT64_MAX);
    for (int i = 0; i < 9; i++) {
        rng_mtgp32_next32(&s);
        rng_mtgp32_next32(&t);
    }
    rng_mtgp32_skip_subsequences(&s, 2);
    EXPECT_EQ(rng_mtgp32_next32(&s), rng_mtgp32_next32(&t));
}

// The checksums of the tables of rocRAND 3.2.0 and cuRAND 10.4.
TEST(Sobol, DirectionNumbersEqualBothVendors)
{
    std::vector<uint64_t> wide(size_t{20000} * 64);
    std::vector<uint32_t> narrow;
    for (size_t d = 0; d < 20000; d++) {
        rngi_sobol_directions(d, &wide[64 * d], 64);
        for (size_t k = 0; k < 32; k++)
            narrow.push_back(wide[64 * d + k] >> 32);
    }
    EXPECT_EQ(crc(narrow), 0x23facf0fU);
    EXPECT_EQ(crc(wide), 0x61ad0b8aU);
}

TEST(Sobol, PointsEqualCurandsAndWrap)
{
    rng_sobol64 s;
    rng_sobol64_init(&s, 0, UINT32_MAX);
    rng_sobol64_next_output(&s);
    EXPECT_EQ(rng_sobol64_next_output(&s), 0x0000000180000000U);
    rng_sobol64_init(&s, 1, 0x100000005);
    EXPECT_EQ(rng_sobol64_next_output(&s), 0x9fffffff80000000U);
    rng_sobol64_skip(&s, 3);
    EXPECT_EQ(rng_sobol64_next_output(&s), 0xafffffff80000000U);
    rng_sobol32 t;
    rng_sobol32_init(&t, 7, UINT32_MAX);
    EXPECT_NE(rng_sobol32_next_output(&t), 0U);
    EXPECT_EQ(rng_sobol32_next_fraction(&t), 0x80000000U);
}

// One Newton step on libm's long double erf and erfc measures the error.
TEST(NormalQuantile, IsAccurateInTheCentreAndBothTails)
{
    std::mt19937_64 random(1);
    const uint64_t half = uint64_t{1} << 63;
    long double worst = 0;
    for (int i = 0; i < 200000; i++) {
        const uint64_t distance = random() >> (1 + (i % 4 < 2 ? 0 : i / 4 % 63)) | 1;
        const uint64_t tail = i % 2 ? distance : half - distance;
        const double z = rng_normal_quantile_f64_from(tail);
        ASSERT_EQ(rng_normal_quantile_f64_from(0 - tail), -z);
        const long double x = -z / std::sqrt(2.0L);
        const long double miss = tail < half / 2 ? std::erfc(x) / 2 - tail * 0x1p-64L
                                                 : (half - tail) * 0x1p-64L - std::erf(x) / 2;
        worst = std::max(worst, std::abs(miss * std::sqrt(2 * M_PIl) * std::exp(x * x) / z));
    }
    EXPECT_LT(worst, 2e-15);
    RecordProperty("worst", testing::PrintToString(double(worst)));
    EXPECT_EQ(rng_normal_quantile_f64_from(half), 0);
    EXPECT_NEAR(std::erfc(-rng_normal_quantile_f64_from(0) / std::sqrt(2.0)) * 0x1p64, 1, 1e-12);
}

} // namespace
