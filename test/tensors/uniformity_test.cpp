/* How uniform permutations are, and how exact weighted samples are. */
#include "tensors/rig.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <numeric>

namespace tensors
{
namespace
{

using Counts = std::vector<double>;
using Order = std::vector<uint32_t>;

constexpr double limit = 4.89; /* of |z|: one false alarm in a million */

/* Wilson and Hilferty's cube root. */
double z_of(double chi_square, double freedom)
{
    const double variance = 2 / (9 * freedom);
    return std::abs(std::cbrt(chi_square / freedom) - 1 + variance) / std::sqrt(variance);
}

/* Against probabilities in proportion to `shares`; a count where the share is 0 is infinite. */
double chi_square(const Counts &counts, const Counts &shares)
{
    const double scale = std::accumulate(counts.begin(), counts.end(), 0.0) /
                         std::accumulate(shares.begin(), shares.end(), 0.0);
    double sum = 0;
    for (size_t i = 0; i < counts.size(); i++)
        if (counts[i] > 0 || shares[i] > 0)
            sum += std::pow(counts[i] - scale * shares[i], 2) / (scale * shares[i]);
    return sum;
}

double z_of(const Counts &counts, const Counts &shares)
{
    const auto cells = std::count_if(shares.begin(), shares.end(), [](double p) { return p > 0; });
    return z_of(chi_square(counts, shares), static_cast<double>(cells - 1));
}

double z_of(const Counts &counts)
{
    return z_of(counts, Counts(counts.size(), 1));
}

Order next_order(const Generator &gen, size_t n)
{
    Order order(n);
    gen.must(rng_fill_permutation(gen, rng_u32(order.data(), n)));
    return order;
}

/* The relative order of the first five, from 0 to 119. */
size_t pattern_of(const Order &order)
{
    size_t code = 0;
    for (int i = 0; i < 5; i++)
        code = code * (5 - i) + std::count_if(order.begin() + i, order.begin() + 5,
                                              [&](uint32_t x) { return x < order[i]; });
    return code;
}

size_t cycles_of(const Order &order)
{
    std::vector<bool> seen(order.size());
    size_t cycles = 0;
    for (size_t start = 0; start < order.size(); start++) {
        cycles += !seen[start];
        for (size_t i = start; !seen[i]; i = order[i])
            seen[i] = true;
    }
    return cycles;
}

/* Keys that count up are the hardest on the key schedule. */
rng_permutation_key numbered(uint64_t number, uint64_t n)
{
    return rng_permutation_from({number, 0}, n);
}

/* Where items 0 and `other` go together. */
double pair_z(uint64_t n, uint64_t other, int trials, uint32_t weakened_to = 0)
{
    Counts counts(n * n), shares(n * n, 1);
    for (uint64_t i = 0; i < n; i++)
        shares[i * n + i] = 0;
    for (int trial = 0; trial < trials; trial++) {
        rng_permutation_key s = numbered(trial, n);
        s.double_rounds = weakened_to ? weakened_to : s.double_rounds;
        counts[rng_permutation_at(&s, 0) * n + rng_permutation_at(&s, other)]++;
    }
    return z_of(counts, shares);
}

void expect_uniform_positions_and_patterns(size_t n, int trials)
{
    const Generator gen(RNG_BACKEND_CPU);
    Counts positions(n * n), patterns(120);
    for (int trial = 0; trial < trials; trial++) {
        const Order order = next_order(gen, n);
        patterns[pattern_of(order)]++;
        for (size_t i = 0; i < n; i++)
            positions[i * n + order[i]]++;
    }
    EXPECT_LT(z_of(patterns), limit) << n;
    /* Rows and columns both have fixed sums. */
    const auto last = static_cast<double>(n - 1);
    EXPECT_LT(z_of(chi_square(positions, Counts(n * n, 1)) * last / (last + 1), last * last), limit)
        << n;
}

/* Item i closes a cycle with probability 1 / i, independently (Feller). */
void expect_right_cycles(size_t n, int trials)
{
    const Generator gen(RNG_BACKEND_CPU);
    double mean = 0, variance = 0, cycles = 0, odd = 0;
    for (size_t i = 1; i <= n; i++) {
        const double p = 1 / static_cast<double>(i);
        mean += p;
        variance += p * (1 - p);
    }
    for (int trial = 0; trial < trials; trial++) {
        const size_t count = cycles_of(next_order(gen, n));
        cycles += static_cast<double>(count);
        odd += static_cast<double>((n - count) % 2);
    }
    EXPECT_LT(std::abs(cycles - trials * mean) / std::sqrt(trials * variance), limit) << n;
    EXPECT_LT(std::abs(2 * odd - trials) / std::sqrt(trials), limit) << n;
}

/* Pairs a power of two apart, as those in one row or column are: the top and the bottom of both
 * values, and of their distance. */
void expect_unrelated_pairs(uint64_t n, int trials)
{
    const auto part = [&](uint64_t x, uint64_t parts) { return x / ((n - 1) / parts + 1); };
    for (uint64_t apart = 1; apart < n; apart *= 4) {
        Counts tops(256), bottoms(256), distances(256);
        for (int trial = 0; trial < trials; trial++) {
            const rng_permutation_key s = numbered(trial, n);
            const uint64_t a = rng_permutation_at(&s, 0), b = rng_permutation_at(&s, apart);
            const uint64_t distance = (a + n - b) % n;
            tops[part(a, 16) * 16 + part(b, 16)]++;
            bottoms[a % 16 * 16 + b % 16]++;
            distances[part(distance, 16) * 16 + distance % 16]++;
        }
        for (const Counts &counts : {tops, bottoms, distances})
            EXPECT_LT(z_of(counts), limit) << n << ", " << apart << " apart";
    }
}

TEST(Permutation, HoldsEachIndexOnce)
{
    const Generator gen(RNG_BACKEND_CPU);
    std::vector<size_t> sizes(600);
    std::iota(sizes.begin(), sizes.end(), 0);
    sizes.insert(sizes.end(), {65535, 65536, 65537, 131073});
    for (const size_t n : sizes) {
        Order order = next_order(gen, n), identity(n);
        std::sort(order.begin(), order.end());
        std::iota(identity.begin(), identity.end(), 0);
        ASSERT_EQ(order, identity) << n;
    }
}

TEST(Permutation, BadCountsAndIndicesGiveAllOnesInKernels)
{
    const uint64_t most = uint64_t{1} << 60;
    for (const uint64_t n : {uint64_t{0}, most + 1, UINT64_MAX}) {
        const rng_permutation_key s = numbered(1, n);
        EXPECT_EQ(rng_permutation_at(&s, 0), UINT64_MAX);
    }
    const rng_permutation_key s = numbered(1, most);
    EXPECT_LT(rng_permutation_at(&s, most - 1), most);
    EXPECT_EQ(rng_permutation_at(&s, most), UINT64_MAX);
}

/* These only guard against a change of stream. */
TEST(Permutation, KeepsItsValues)
{
    const Generator gen(RNG_BACKEND_CPU);
    EXPECT_EQ(next_order(gen, 8), (Order{4, 5, 6, 3, 2, 1, 0, 7}));
    Order large = next_order(gen, 100000);
    large.resize(4);
    EXPECT_EQ(large, (Order{42135, 29856, 66466, 86809}));
}

TEST(Permutation, AllOrdersOfFiveAreEquallyLikely)
{
    expect_uniform_positions_and_patterns(5, 300000);
}

TEST(Permutation, PositionsAreUniformEitherSideOfTheSwitch)
{
    for (const size_t n : {64, 65, 129, 256})
        expect_uniform_positions_and_patterns(n, 20000);
}

TEST(Permutation, PairsAreUniformInTheSmallestNetwork)
{
    for (const uint64_t other : {1, 8, 64})
        EXPECT_LT(pair_z(65, other, 300000), limit) << other;
}

TEST(Permutation, TooFewRoundsFailThePairTest)
{
    EXPECT_GT(pair_z(65, 1, 300000, 2), limit);
}

TEST(Permutation, ParityAndCyclesAreThoseOfAUniformOne)
{
    for (const size_t n : {2, 64, 65, 256, 1000})
        expect_right_cycles(n, 5000);
    expect_right_cycles(1 << 16, 150);
}

TEST(Permutation, PairsAreUnrelatedAtLargeSizes)
{
    for (const uint64_t n : {uint64_t{1000000}, uint64_t{3} << 39, uint64_t{1} << 60})
        expect_unrelated_pairs(n, 20000);
}

TEST(Permutation, NeighboursInOnePermutationAreUnrelated)
{
    const Order order = next_order(Generator(RNG_BACKEND_CPU), 1 << 20);
    for (const size_t apart : {1, 1024}) {
        Counts tops(4096), bottoms(4096);
        for (size_t i = 0; i < order.size(); i++) {
            const uint32_t a = order[i], b = order[(i + apart) % order.size()];
            tops[(a >> 14) * 64 + (b >> 14)]++;
            bottoms[a % 64 * 64 + b % 64]++;
        }
        for (const Counts &counts : {tops, bottoms})
            EXPECT_LT(z_of(chi_square(counts, Counts(4096, 1)), 63 * 63), limit) << apart;
    }
}

TEST(SlowPermutation, IsUniformOverManyMoreTrials)
{
    expect_uniform_positions_and_patterns(5, 20000000);
    for (const size_t n : {65, 129})
        expect_uniform_positions_and_patterns(n, 2000000);
    EXPECT_LT(pair_z(65, 1, 50000000), limit);
    EXPECT_LT(pair_z(129, 16, 20000000), limit);
    expect_right_cycles(65, 2000000);
    expect_right_cycles(1 << 20, 200);
    for (const uint64_t n : {uint64_t{1} << 22, uint64_t{1} << 32})
        expect_unrelated_pairs(n, 1000000);
}

Order draw(const Generator &gen, std::vector<double> weights, size_t k)
{
    Order drawn(k);
    gen.must(rng_sample(gen, rng_u32(drawn.data(), k), rng_f64(weights.data(), weights.size()),
                        nullptr, 0));
    return drawn;
}

TEST(Sample, OrderedTriplesHaveTheProbabilitiesOfSuccessiveDraws)
{
    const std::vector<double> w = {1, 0, 2, 7, 3, 0.5};
    const double total = 13.5;
    Counts shares(216);
    for (size_t cell = 0; cell < shares.size(); cell++) {
        const size_t a = cell / 36, b = cell / 6 % 6, c = cell % 6;
        if (a != b && a != c && b != c)
            shares[cell] = w[a] / total * w[b] / (total - w[a]) * w[c] / (total - w[a] - w[b]);
    }
    for (const double scale : {1.0, 0x1p-1073, 0x1p-1023, 0x1p1020}) {
        const Generator gen(RNG_BACKEND_CPU);
        std::vector<double> scaled = w;
        for (double &weight : scaled)
            weight *= scale;
        Counts counts(216);
        for (int trial = 0; trial < 100000; trial++) {
            const Order d = draw(gen, scaled, 3);
            counts[d[0] * 36 + d[1] * 6 + d[2]]++;
        }
        EXPECT_LT(z_of(counts, shares), limit) << scale;
    }
}

/* Subtracting drawn weights from a total would lose this one. */
TEST(Sample, ATinyWeightIsDrawnLast)
{
    const Generator gen(RNG_BACKEND_CPU);
    for (int trial = 0; trial < 10000; trial++) {
        const Order d = draw(gen, {0.6, 0.4, 1e-17}, 3);
        ASSERT_TRUE(d == (Order{0, 1, 2}) || d == (Order{1, 0, 2}));
    }
}

} // namespace
} // namespace tensors
