// The verdicts of scripts/gpu-check's speed part, which no rehearsal gives.
#include "../../benchmark/gpu/verdict.h"

#include <gtest/gtest.h>

namespace
{

constexpr timing::Times a_little_slower = {100, 99, 100};

bool passes(rng_engine engine, rng_distribution distribution, int log2_count, timing::Times times)
{
    const size_t count = size_t{1} << log2_count;
    return timing::judge(timing::demands_on(engine, distribution, count), times).passes;
}

TEST(Verdict, SlowerThanCurandFailsFrom2To16Values)
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_XORWOW, RNG_MRG32K3A, RNG_SOBOL32}) {
        EXPECT_FALSE(passes(engine, RNG_BITS, 16, a_little_slower));
        EXPECT_TRUE(passes(engine, RNG_BITS, 15, a_little_slower));
        EXPECT_TRUE(passes(engine, RNG_BITS, 16, {100, 100, 10}));
        EXPECT_TRUE(passes(engine, RNG_BITS, 16, {100, 0, 10}));
    }
    EXPECT_FALSE(passes(RNG_XORWOW, RNG_LOGNORMAL, 28, a_little_slower));
    EXPECT_FALSE(passes(RNG_SCRAMBLED_SOBOL64, RNG_UNIFORM, 28, a_little_slower));
}

TEST(Verdict, AStreamThatIsMoreWorkGetsOnlyARatio)
{
    EXPECT_TRUE(passes(RNG_PHILOX4X32_10, RNG_POISSON, 28, a_little_slower));
    EXPECT_TRUE(passes(RNG_MRG32K3A, RNG_UNIFORM, 28, a_little_slower));
    EXPECT_TRUE(passes(RNG_SOBOL32, RNG_NORMAL, 28, a_little_slower));
    EXPECT_TRUE(passes(RNG_MT19937, RNG_BITS, 28, a_little_slower));
    EXPECT_TRUE(passes(RNG_MTGP32, RNG_BITS, 28, a_little_slower));
}

TEST(Verdict, LargeXorwowBitsAndUniformsNeed90PercentOfAMemoryFill)
{
    for (const rng_distribution distribution : {RNG_BITS, RNG_UNIFORM}) {
        EXPECT_FALSE(passes(RNG_XORWOW, distribution, 28, {100, 300, 89}));
        EXPECT_FALSE(passes(RNG_XORWOW, distribution, 28, {100, 0, 89}));
        EXPECT_TRUE(passes(RNG_XORWOW, distribution, 28, {100, 300, 91}));
    }
    EXPECT_TRUE(passes(RNG_XORWOW, RNG_NORMAL, 28, {100, 300, 50}));
    EXPECT_TRUE(passes(RNG_PHILOX4X32_10, RNG_BITS, 28, {100, 300, 50}));
}

} // namespace
