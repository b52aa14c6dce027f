/* Stochastic rounding, by counting the words that round up. */
#include "distributions/fit.h"
#include <rng/kernel.h>

#include <cfloat>

namespace
{

struct Format {
    rng_type type;
    int digits, least_exponent;
    double greatest;

    double round(uint32_t word, float x) const
    {
        return type == RNG_F16 ? rng_widen_f16(rng_stochastic_round_f16_from(word, x))
                               : rng_widen_bf16(rng_stochastic_round_bf16_from(word, x));
    }
    double step_at(double x) const
    {
        return std::ldexp(1, std::max(x == 0 ? least_exponent : std::ilogb(x), least_exponent) -
                                 digits + 1);
    }
};

const Format formats[] = {{RNG_F16, 11, -14, 65504}, {RNG_BF16, 8, -126, 0x1.fep127}};

} // namespace

/* The words from some one on round up, so two words tell the expectation. */
TEST(StochasticRound, TheExpectationIsTheInput)
{
    for (const Format &format : formats) {
        for (uint64_t bits = 0; bits >> 32 == 0;
             bits += bits % 4096 ? 4096 - bits % 4096 : 1 + bits / 4096 % 4093) {
            const float x = rngi_from_bitsf(static_cast<uint32_t>(bits));
            if (!(std::abs(x) <= format.greatest))
                continue;
            const double step = std::copysign(format.step_at(x), x),
                         down = std::floor(x / step) * step;
            const auto ups = static_cast<uint32_t>(std::ldexp((x - down) / step, 32));
            ASSERT_EQ(format.round(0, x), down) << x;
            ASSERT_EQ(format.round(~ups, x), down) << x;
            ASSERT_EQ(format.round(ups ? ~ups + 1 : 0, x), ups ? down + step : down) << x;
            ASSERT_EQ(format.round(UINT32_MAX, x), ups ? down + step : down) << x;
            ASSERT_EQ(std::signbit(format.round(0, x)), std::signbit(x));
        }
    }
}

TEST(StochasticRound, BeyondTheRangeItRoundsToNearest)
{
    for (const Format &format : formats) {
        const auto tie = static_cast<float>(format.greatest + format.step_at(format.greatest) / 2);
        for (const uint32_t word : {0U, UINT32_MAX}) {
            EXPECT_EQ(format.round(word, std::nextafter(tie, 0.0F)), format.greatest);
            EXPECT_EQ(format.round(word, -tie), -infinity);
            EXPECT_EQ(format.round(word, INFINITY), infinity);
            for (const uint32_t nan : {0x7f800001U, 0xffffffffU})
                EXPECT_TRUE(std::isnan(format.round(word, rngi_from_bitsf(nan))));
        }
    }
}

TEST(StochasticRound, AFillKeepsTheMean)
{
    for (const Format &format : formats) {
        const double step = format.step_at(1);
        const Values values = Law{RNG_STOCHASTIC_ROUND, {1 + step / 8}, format.type}.draw(1000000);
        EXPECT_EQ(distinct(values), 2);
        EXPECT_TRUE(has_share(values, 0.125, [&](double x) { return x == 1 + step; }));
    }
    EXPECT_NE((Law{RNG_STOCHASTIC_ROUND, {1}, RNG_F32}.refusal().find("16-bit floating")),
              std::string::npos);
}
