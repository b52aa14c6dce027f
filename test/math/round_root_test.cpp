// The correction that AMD GPUs apply to their approximate square roots, against the CPU's own.
#include <rng/kernel.h>
#include <rng/math/round_root.h>

#include <cmath>
#include <gtest/gtest.h>

// Scaling by 4 changes nothing, so two binades stand for all; the others are the domain's ends.
TEST(RoundRoot, MendsEveryFloatEstimateWithinOneUlp)
{
    for (const float start : {0x1p-96F, 1.0F, 0x1p126F}) {
        const uint32_t first = rngi_bitsf(start), step = start == 1 ? 1 : 61;
        for (uint32_t bits = first; bits < first + (2U << 23); bits += step) {
            const float x = rngi_from_bitsf(bits), root = std::sqrt(x);
            for (const int error : {-1, 0, 1}) {
                const float mended = rngi_round_rootf(x, rngi_from_bitsf(rngi_bitsf(root) + error));
                if (mended != root)
                    FAIL() << std::hexfloat << x << " with an estimate " << error << " ulp off";
            }
        }
    }
}

static void expect_mended(double x)
{
    const double root = std::sqrt(x);
    for (const int error : {-1, 0, 1})
        ASSERT_EQ(rngi_round_root(x, rngi_from_bits(rngi_bits(root) + error)), root)
            << std::hexfloat << x << " with an estimate " << error << " ulp off";
}

// The roots of r (r + ulp) and its neighbours lie nearest to the points where rounding turns.
TEST(RoundRoot, MendsDoubleEstimatesNearTies)
{
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 0);
    for (int i = 0; i < 200000 && !HasFailure(); i++) {
        const double significand = i % 100 ? 1 + rng_uniform_f64(&s) : 1;
        const double r = std::ldexp(significand, static_cast<int>(rng_next32(&s) % 894) - 383);
        const uint64_t tie = rngi_bits(r * rngi_from_bits(rngi_bits(r) + 1));
        for (const int away : {-2, -1, 0, 1})
            expect_mended(rngi_from_bits(tie + away));
    }
}
