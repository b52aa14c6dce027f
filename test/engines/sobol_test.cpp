// Host fills from the Sobol engines.
#include "engines/rig.h"
#include <algorithm>
#include <cmath>
#include <rng/engines/sobol.h>
#include <zlib.h>

namespace
{

constexpr rng_engine scrambled[] = {RNG_SCRAMBLED_SOBOL32, RNG_SCRAMBLED_SOBOL64};
constexpr rng_engine all[] = {RNG_SOBOL32, RNG_SOBOL64, RNG_SCRAMBLED_SOBOL32,
                              RNG_SCRAMBLED_SOBOL64};

// The vendors' layout: all of dimension 0, then all of dimension 1.
template <class T>
uint32_t transposed_crc(const Generator &gen, int64_t points, int64_t dimensions)
{
    std::vector<T> values(points * dimensions);
    const int64_t shape[2] = {points, dimensions}, strides[2] = {1, points};
    const rng_type type = sizeof(T) == 4 ? RNG_U32 : RNG_U64;
    EXPECT_EQ(rng_fill_bits(gen, rng_tensor(type, values.data(), 2, shape, strides)), RNG_OK);
    return crc32_z(0, reinterpret_cast<const Bytef *>(values.data()), values.size() * sizeof(T));
}

// The checksums of rocRAND 3.2.0's host fills; the last is cuRAND 10.4's, which keeps the offset.
TEST(Sobol, TransposedFillsEqualTheVendors)
{
    const Generator gen = create(RNG_SOBOL32, 0, 20000, 5);
    EXPECT_EQ(transposed_crc<uint32_t>(gen, 5, 20000), 0x5880d6d9U);
    EXPECT_EQ(transposed_crc<uint32_t>(gen, 3, 20000), 0xf6dabe6fU);
    EXPECT_EQ(transposed_crc<uint32_t>(create(RNG_SOBOL32, 0), 0x100007, 1), 0xfef8bfd4U);
    EXPECT_EQ(transposed_crc<uint32_t>(create(RNG_SOBOL32, 0, 2, 0x80000005), 5, 2), 0x4c99ba78U);
    EXPECT_EQ(transposed_crc<uint64_t>(create(RNG_SOBOL64, 0, 20000, 5), 5, 20000), 0x762724d7U);
    EXPECT_EQ(transposed_crc<uint64_t>(create(RNG_SOBOL64, 0, 2, 0x100000005), 5, 2), 0x6c61172eU);
}

// Up to the very last point, in calls that end inside points.
TEST(Sobol, SplitFillsEqualTheHeadersPoints)
{
    on_each_isa([] {
        for (const uint32_t dimensions : {1, 3, 64, 1500}) {
            const size_t points = 30000 / dimensions;
            const Generator narrow =
                create(RNG_SCRAMBLED_SOBOL32, 7, dimensions, uint32_t(0 - points));
            const Generator wide = create(RNG_SCRAMBLED_SOBOL64, 7, dimensions, 0 - points);
            std::vector<double> normals;
            std::vector<uint64_t> bits;
            for (size_t n = 1; bits.size() < points * dimensions; n = 3 * n + 1) {
                n = std::min(n, points * dimensions - bits.size());
                for (const double z :
                     draw<double>(narrow, n, RNG_NORMAL, {rng_real(0), rng_real(1)}))
                    normals.push_back(z);
                for (const uint64_t x : draw<uint64_t>(wide, n))
                    bits.push_back(x);
            }
            for (uint32_t d = 0; d < dimensions; d++) {
                rng_sobol32 s;
                rng_sobol64 t;
                rng_scrambled_sobol32_init(&s, 7, d, 0 - points);
                rng_scrambled_sobol64_init(&t, 7, d, 0 - points);
                for (size_t i = d; i < bits.size(); i += dimensions) {
                    ASSERT_EQ(normals[i],
                              rng_normal_quantile_f64_from(rng_sobol32_next_fraction(&s)));
                    ASSERT_EQ(bits[i], rng_sobol64_next_output(&t));
                }
            }
            double one;
            for (const Generator *gen : {&narrow, &wide}) {
                EXPECT_EQ(rng_fill_uniform(*gen, rng_f64(&one, 1), 0, 1), RNG_ERROR_POSITION);
                EXPECT_TRUE(says(*gen, " points"));
            }
        }
    });
}

// The most points in any box of 2^-a by 2^-b in dimensions d and e.
int fullest_box(const std::vector<double> &x, size_t dimensions, int d, int a, int e, int b)
{
    std::vector<int> counts(size_t{1} << (a + b));
    for (size_t i = 0; i < x.size(); i += dimensions)
        counts[size_t(std::ldexp(x[i + d], a)) << b | size_t(std::ldexp(x[i + e], b))]++;
    return *std::max_element(counts.begin(), counts.end());
}

// Each dimension is a (0, m, 1)-net, the first two a (0, m, 2)-net, and with the third, t is 1.
TEST(Sobol, AlignedBlocksOfPointsAreNets)
{
    constexpr int m = 10, dimensions = 50;
    for (const rng_engine engine : all) {
        const auto x = uniforms<double>(create(engine, 3, dimensions, 5 << m), dimensions << m);
        for (int d = 0; d < dimensions; d++)
            EXPECT_EQ(fullest_box(x, dimensions, d, m, d, 0), 1);
        for (int a = 0; a < m; a++) {
            EXPECT_EQ(fullest_box(x, dimensions, 0, a, 1, m - a), 1);
            EXPECT_EQ(fullest_box(x, dimensions, 1, a, 2, m - 1 - a), 2);
        }
    }
}

// The error in the integral of exp(x + y + z) over the unit cube.
double integration_error(rng_engine engine, uint64_t seed, size_t points)
{
    const auto x = uniforms<double>(create(engine, seed, 3), 3 * points);
    double sum = 0;
    for (size_t i = 0; i < x.size(); i += 3)
        sum += std::exp(x[i] + x[i + 1] + x[i + 2]);
    return sum / double(points) - std::pow(std::expm1(1.0), 3);
}

// Random points converge as n^-1/2, plain Sobol points as about 1/n, and scrambled ones on a smooth
// function as n^-3/2 times a power of log n.
TEST(Sobol, ErrorsFallFasterThanRandomPoints)
{
    for (const rng_engine engine : all) {
        const bool is_scrambled = engine >= RNG_SCRAMBLED_SOBOL32;
        const auto typical_error = [&](size_t points) {
            const int seeds = is_scrambled ? 48 : 1;
            double logs = 0;
            for (int seed = 0; seed < seeds; seed++)
                logs += std::log2(std::abs(integration_error(engine, seed, points)));
            return logs / seeds;
        };
        const double rate = (typical_error(1 << 6) - typical_error(1 << 14)) / 8;
        RecordProperty(rng_engine_name(engine), testing::PrintToString(rate));
        EXPECT_GT(rate, is_scrambled ? 1.2 : 0.9) << rng_engine_name(engine);
    }
}

TEST(Sobol, SeedsGiveUnbiasedUncorrelatedReplicates)
{
    constexpr int seeds = 2000;
    for (const rng_engine engine : scrambled) {
        double sum = 0, squares = 0, products = 0, previous = 0;
        for (int seed = 0; seed < seeds; seed++) {
            const double error = integration_error(engine, seed, 8);
            sum += error;
            squares += error * error;
            products += error * previous;
            previous = error;
        }
        EXPECT_LT(std::abs(sum) / std::sqrt(squares), 4.89);
        EXPECT_LT(std::abs(products) / squares * std::sqrt(seeds), 4.89);
    }
    EXPECT_EQ(uniforms<float>(create(RNG_SOBOL32, 1), 9),
              uniforms<float>(create(RNG_SOBOL32, 2), 9));
}

TEST(Sobol, F32ValuesFollowF64OnesAndPointZeroIsFinite)
{
    const std::pair<rng_distribution, std::vector<rng_param>> laws[] = {
        {RNG_UNIFORM, {rng_real(-1), rng_real(3)}},
        {RNG_NORMAL, {rng_real(1), rng_real(2)}},
        {RNG_LOGNORMAL, {rng_real(0), rng_real(0.5)}},
        {RNG_EXPONENTIAL, {rng_real(2)}}};
    for (const rng_engine engine : {RNG_SOBOL32, RNG_SOBOL64})
        for (const auto &[law, params] : laws) {
            const auto narrow = draw<float>(create(engine, 0, 2), 512, law, params);
            const auto wide = draw<double>(create(engine, 0, 2), 512, law, params);
            for (size_t i = 0; i < wide.size(); i++)
                ASSERT_NEAR(narrow[i], wide[i], 2e-6) << rng_distribution_name(law) << " " << i;
        }
}

TEST(Sobol, IntegersAndTrialsAreStratified)
{
    const Generator gen = create(RNG_SCRAMBLED_SOBOL32, 1);
    const auto integers = draw<uint32_t>(gen, 64, RNG_INTEGERS, {rng_int(0), rng_int(16)});
    const auto trials = draw<uint32_t>(gen, 64, RNG_BERNOULLI, {rng_real(0.25)});
    for (uint32_t k = 0; k < 16; k++)
        EXPECT_EQ(std::count(integers.begin(), integers.end(), k), 4);
    EXPECT_EQ(std::count(trials.begin(), trials.end(), 1), 16);
}

TEST(Sobol, ALoadedPositionBringsItsSeedAndDimensions)
{
    const Generator gen = create(RNG_SCRAMBLED_SOBOL64, 4, 7),
                    other = create(RNG_SCRAMBLED_SOBOL64, 5);
    uniforms<double>(gen, 10);
    uniforms<double>(other, 3);
    unsigned char record[RNG_RECORD_SIZE];
    ASSERT_EQ(rng_save_position(gen, record, sizeof record), RNG_OK);
    ASSERT_EQ(rng_load_position(other, record, sizeof record), RNG_OK);
    EXPECT_EQ(uniforms<double>(other, 20), uniforms<double>(gen, 20));
}

TEST(Sobol, WhatDoesNotSuitItIsRefusedAndChangesNothing)
{
    const Generator gen = create(RNG_SOBOL64, 0, 2, 3);
    double real;
    uint32_t word;
    EXPECT_EQ(rng_fill_gamma(gen, rng_f64(&real, 1), 2, 1), RNG_ERROR_UNSUPPORTED);
    EXPECT_TRUE(says(gen, "gamma") && says(gen, "quantile"));
    EXPECT_EQ(rng_fill_bits(gen, rng_u32(&word, 1)), RNG_ERROR_UNSUPPORTED);
    EXPECT_TRUE(says(gen, "64-bit"));
    EXPECT_EQ(rng_set_subsequence(gen, 1), RNG_ERROR_POSITION);
    for (const uint32_t dimensions : {0U, RNG_SOBOL_DIMENSIONS + 1U, UINT32_MAX})
        EXPECT_EQ(rng_set_dimensions(gen, dimensions), RNG_ERROR_ARGUMENT);
    rng_position position;
    ASSERT_EQ(rng_get_position(gen, &position), RNG_OK);
    position.word++;
    EXPECT_EQ(rng_set_position(gen, &position), RNG_ERROR_POSITION);
    EXPECT_EQ(uniforms<double>(gen, 2), std::vector<double>({0.25, 0.75}));
    EXPECT_EQ(rng_set_offset(create(RNG_SOBOL32, 0, 3), 0x100000001), RNG_ERROR_POSITION);
    EXPECT_EQ(rng_set_dimensions(create(RNG_XORWOW, 0), 2), RNG_ERROR_UNSUPPORTED);
}

} // namespace
