// XORWOW's jumps against matrices built here, from Marsaglia's recurrence alone.
#include <array>
#include <gtest/gtest.h>
#include <rng/kernel.h>
#include <rng/tables/xorwow_runs.h>

namespace
{

using Vector = std::array<uint32_t, 5>;
using Matrix = std::array<Vector, 160>; // by columns

Vector step(const Vector &x)
{
    const uint32_t t = x[0] ^ (x[0] >> 2);
    return {x[1], x[2], x[3], x[4], (x[4] ^ (x[4] << 4)) ^ (t ^ (t << 1))};
}

Vector times(const Matrix &matrix, const Vector &vector)
{
    Vector sum{};
    for (size_t column = 0; column < matrix.size(); column++)
        for (size_t i = 0; i < sum.size(); i++)
            sum[i] ^= matrix[column][i] * (vector[column / 32] >> column % 32 & 1);
    return sum;
}

// The step matrix to the power 2^log2.
const Matrix &power(size_t log2)
{
    static std::vector<Matrix> powers;
    while (powers.size() <= log2) {
        Matrix next;
        for (size_t column = 0; column < next.size(); column++) {
            Vector unit{};
            unit[column / 32] = 1U << column % 32;
            next[column] =
                powers.empty() ? step(unit) : times(powers.back(), powers.back()[column]);
        }
        powers.push_back(next);
    }
    return powers[log2];
}

Vector vector_of(const rng_xorwow &s)
{
    return {s.x[0], s.x[1], s.x[2], s.x[3], s.x[4]};
}

rng_xorwow seeded(uint64_t seed)
{
    rng_xorwow s;
    rng_init(&s, seed, 0, 0);
    return s;
}

// jump(s, digit) must move s by digit 2^log2 steps. The period is full, so two polynomials in the
// step that agree on one state agree on all.
template <class Jump>
void expect_row(uint32_t log2, uint32_t digits, Jump jump)
{
    const rng_xorwow start = seeded(log2);
    Vector expected = vector_of(start);
    for (uint64_t digit = 0; digit < digits; digit++) {
        rng_xorwow s = start;
        jump(s, digit);
        ASSERT_EQ(vector_of(s), expected) << digit << " times 2^" << log2;
        expected = times(power(log2), expected);
    }
}

int odd_second_words(uint64_t (*seed_of)(uint64_t))
{
    int odd = 0;
    for (uint64_t number = 0; number < 1000; number++) {
        rng_xorwow s = seeded(seed_of(number));
        rng_next32(&s);
        odd += int(rng_next32(&s) & 1);
    }
    return odd;
}

} // namespace

static_assert(sizeof(rng_xorwow) == 24, "five words and the Weyl sequence");

TEST(Xorwow, EveryOffsetPolynomialEqualsItsMatrix)
{
    for (uint32_t log2 = 0; log2 < 64; log2 += 8)
        expect_row(log2, 256, [=](rng_xorwow &s, uint64_t digit) { rng_skip(&s, digit << log2); });
}

TEST(Xorwow, EverySubsequencePolynomialEqualsItsMatrix)
{
    for (uint32_t log2 = 0; log2 < 64; log2 += 8)
        expect_row(67 + log2, 256, [=](rng_xorwow &s, uint64_t digit) {
            rng_skip_subsequences(&s, digit << log2);
        });
}

TEST(Xorwow, EveryRunPolynomialEqualsItsMatrix)
{
    for (uint32_t log2 = 5; log2 < 35; log2++)
        expect_row(log2, 128, [=](rng_xorwow &s, uint64_t digit) {
            s = rngi_xorwow_jump(s, rngi_xorwow_run_polynomial(log2, uint32_t(digit)));
        });
}

TEST(Xorwow, LongJumpsEqualStepping)
{
    rng_xorwow stepped = seeded(9);
    uint64_t steps = 0;
    for (const uint64_t count : {0xffff, 0x10000, 0x10101, 0xabcdef, 0x1020304}) {
        for (; steps < count; steps++)
            rng_next32(&stepped);
        rng_xorwow jumped = seeded(9);
        rng_skip(&jumped, count);
        EXPECT_EQ(vector_of(jumped), vector_of(stepped)) << count;
        EXPECT_EQ(jumped.weyl, stepped.weyl) << count;
    }
}

TEST(MixSeed, MendsXorwowsNeighbouringSeeds)
{
    EXPECT_EQ(odd_second_words([](uint64_t seed) { return seed; }), 750); // as with both vendors
    EXPECT_NEAR(odd_second_words([](uint64_t seed) { return rng_mix_seed(seed); }), 500, 80);
}

TEST(MixSeed, IsSplitMix64)
{
    // The first output of the public-domain splitmix64.c for these seeds.
    EXPECT_EQ(rng_mix_seed(0), 0xe220a8397b1dcdafU);
    EXPECT_EQ(rng_mix_seed(1234567), 6457827717110365317U);
}
