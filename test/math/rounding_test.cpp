// Conversions and roots that must round correctly, against IEEE 754's definitions.
#include "math/bulk.h"
#include <cmath>
#include <gtest/gtest.h>
#include <random>
#include <rng/math/half.h>
#include <rng/math/round_root.h>

namespace
{

struct Half {
    rng_type type;
    int fraction_bits, bias;

    uint32_t infinity() const { return uint32_t(2 * bias + 1) << fraction_bits; }
    // Of bits without a sign. Infinity gives the power of two that rounding takes it for.
    double value(uint32_t bits) const
    {
        const int exponent = int(bits >> fraction_bits), one = 1 << fraction_bits;
        return std::ldexp(int(bits) % one + (exponent ? one : 0),
                          std::max(exponent, 1) - bias - fraction_bits);
    }
    // The least float that rounds to `bits`: the midpoint below, if that tie goes here.
    uint32_t first_float(uint32_t bits) const
    {
        if (bits > infinity())
            return 0x7f800001;
        return bits ? rngi_bitsf(float((value(bits - 1) + value(bits)) / 2)) + bits % 2 : 0;
    }
    float widen(uint32_t bits) const
    {
        return type == RNG_F16 ? rng_widen_f16(uint16_t(bits)) : rng_widen_bf16(uint16_t(bits));
    }
};

constexpr Half HALVES[] = {{RNG_F16, 10, 15}, {RNG_BF16, 7, 127}};

// Checks up to `reach` floats at each end of a range, with both signs.
void expect_rounded(const Half &half, uint32_t first, uint32_t last, uint32_t reach,
                    uint16_t positive, uint16_t negative)
{
    for (const uint32_t sign : {0U, 0x80000000U}) {
        const uint16_t expected = sign ? negative : positive;
        const uint32_t span = std::min(last - first, reach);
        uint32_t wrong = count_misrounded(half.type, sign | first, sign | (first + span), expected);
        if (span < last - first)
            wrong += count_misrounded(half.type, sign | (last - span), sign | last, expected);
        ASSERT_EQ(wrong, 0U) << "type " << half.type << ", to " << expected;
    }
}

void check_rounding(uint32_t reach)
{
    for (const Half &half : HALVES) {
        for (uint32_t bits = 0; bits <= half.infinity() && !testing::Test::HasFailure(); bits++)
            expect_rounded(half, half.first_float(bits), half.first_float(bits + 1) - 1, reach,
                           uint16_t(bits), uint16_t(bits | 0x8000));
        expect_rounded(half, 0x7f800001, 0x7fffffff, reach, 0x7fff, 0x7fff);
    }
}

} // namespace

TEST(Half, EveryValueWidensExactly)
{
    for (const Half &half : HALVES) {
        for (uint32_t bits = 0; bits <= 0xffff; bits++) {
            const uint32_t size = bits & 0x7fff;
            const float wide = half.widen(bits);
            ASSERT_EQ(std::signbit(wide), bits != size) << bits;
            ASSERT_EQ(std::isnan(wide), size > half.infinity()) << bits;
            if (size <= half.infinity()) {
                ASSERT_EQ(std::fabs(wide), size < half.infinity() ? half.value(size) : INFINITY);
            }
        }
    }
}

TEST(Half, RoundsToNearestEvenAroundEveryTie)
{
    check_rounding(16);
}

TEST(SlowHalf, EveryFloatRoundsToNearestEven)
{
    check_rounding(UINT32_MAX);
}

TEST(Half, FloorAndCeilingAreTheNeighbours)
{
    for (const Half &half : HALVES) {
        for (uint32_t bits = 0; bits < half.infinity(); bits++) {
            const float low = half.widen(bits), high = half.widen(bits + 1);
            for (const float x : {low, std::nextafter(low, high), std::nextafter(high, low)}) {
                ASSERT_EQ(rngi_floor_to(half.type, x), low) << x;
                ASSERT_EQ(rngi_ceil_to(half.type, x), x == low ? low : high) << x;
                ASSERT_EQ(rngi_floor_to(half.type, -x), x == low ? -low : -high) << x;
                ASSERT_EQ(rngi_ceil_to(half.type, -x), -low) << x;
            }
        }
    }
}

TEST(Primitives, ConversionAndDivisionRoundOnce)
{
    std::mt19937_64 random(5);
    for (int trial = 0; trial < 100000; trial++) {
        const uint64_t bits = random(), near_tie = (bits & ~UINT64_C(0x3ff)) + trial % 3 - 1;
        for (const uint64_t x : {bits >> trial % 64, near_tie})
            ASSERT_EQ(rngi_from_u64(x), double(x)) << x;
        const float a = rngi_from_bitsf(uint32_t(bits)), b = rngi_from_bitsf(uint32_t(bits >> 32));
        if (!std::isnan(a / b)) {
            ASSERT_EQ(rngi_divf(a, b), a / b) << a << " / " << b;
        }
    }
}

TEST(Primitives, ARootOneUlpOffIsMended)
{
    std::mt19937_64 random(6);
    for (int trial = 0; trial < 100000; trial++) {
        const double fraction = trial < 400 ? 0 : double(random() >> 12) * 0x1p-52;
        const double x = std::ldexp(1 + fraction, trial % 200 - 96);
        const auto y = float(x);
        for (const int off : {-1, 0, 1}) {
            const double root = rngi_from_bits(rngi_bits(std::sqrt(x)) + off);
            ASSERT_EQ(rngi_round_root(x, root), std::sqrt(x)) << x;
            const float rootf = rngi_from_bitsf(rngi_bitsf(std::sqrt(y)) + off);
            ASSERT_EQ(rngi_round_rootf(y, rootf), std::sqrt(y)) << y;
        }
    }
}
