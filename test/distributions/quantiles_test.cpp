/* Samplers by inversion against MPFR, word by word, to the ends of both tails. */
#include "distributions/exact.h"
#include "distributions/sampling.h"
#include <rng/kernel.h>

#include <cfloat>

namespace
{

/* Even steps, and steps that crowd towards either end. */
std::vector<uint64_t> fractions(uint64_t count)
{
    std::vector<uint64_t> all = {0, UINT64_MAX, uint64_t{1} << 63, (uint64_t{1} << 63) - 1};
    for (uint64_t i = 1; i < count; i++)
        all.push_back((i * 0x9e3779b97f4a7c15U >> (i % 2 ? 0 : i / 4 % 64)) ^
                      (i & 2 ? UINT64_MAX : 0));
    return all;
}

Exact fraction(uint64_t words)
{
    return (Exact(words) + 0.5) * 0x1p-64;
}

Exact exponential(const Exact &p)
{
    return 0 - (1 - p).log();
}

/* The error is relative to the value's size plus `floor`, which is for a value that passes 0. */
void check(const char *name, double (*ours)(uint64_t), Exact (*truth)(const Exact &), double bound,
           double floor = 0)
{
    for (const uint64_t words : fractions(3000)) {
        const double expected = truth(fraction(words)).rounded(), got = ours(words);
        if (got != expected) {
            ASSERT_LE(std::abs(got - expected), bound * (std::abs(expected) + floor) + DBL_TRUE_MIN)
                << name << ' ' << words;
        }
    }
}

#define CHECK_QUANTILE(draw, formula, ...)                                              \
    check(                                                                              \
        #draw, [](uint64_t w) { return draw; }, [](const Exact &p) { return formula; }, \
        __VA_ARGS__)

/* P(a normal lies between a and b), from the tail that keeps its digits. */
Exact between(const Exact &a, const Exact &b)
{
    const Exact scale = Exact((a + b).rounded() < 0 ? -1 : 1) / Exact(2).sqrt();
    return (((a * scale).apply(mpfr_erfc) - (b * scale).apply(mpfr_erfc)) / 2).apply(mpfr_abs);
}

} // namespace

TEST(Quantiles, OfALocationAndAScale)
{
    CHECK_QUANTILE(rng_cauchy_f64_from(w, 0, 1),
                   (Exact(-1).apply(mpfr_acos) * (p - 0.5)).apply(mpfr_tan), 1e-15, 1);
    CHECK_QUANTILE(rng_gumbel_f64_from(w, 0, 1), 0 - (0 - p.log()).log(), 1e-15, 1);
    CHECK_QUANTILE(rng_laplace_f64_from(w, 0, 1),
                   p.rounded() < 0.5 ? (p * 2).log() : 0 - (2 - p * 2).log(), 1e-15, 1);
    CHECK_QUANTILE(rng_logistic_f64_from(w, 0, 1), (p / (1 - p)).log(), 1e-15, 1);
}

/* An exponent's rounding is magnified by its size, which reaches 45 / shape. */
TEST(Quantiles, OfAShape)
{
    CHECK_QUANTILE(rng_rayleigh_f64_from(w, 3), (exponential(p) * 2).sqrt() * 3, 1e-15);
    CHECK_QUANTILE(rng_power_f64_from(w, 3), (p.log() / 3).exp(), 1e-14);
    CHECK_QUANTILE(rng_lomax_f64_from(w, 3, 2), (exponential(p) / 3).apply(mpfr_expm1) * 2, 1e-14);
    CHECK_QUANTILE(rng_lomax_f64_from(w, 1e200, 1e200), exponential(p), 2e-15);
    CHECK_QUANTILE(rng_weibull_f64_from(w, 3, 2), (exponential(p).log() / 3).exp() * 2, 1e-14);
}

TEST(Quantiles, AScaleActsBeforeAPowerLeavesTheRange)
{
    CHECK_QUANTILE(rng_lomax_f64_from(w, 0.03125, 1e-280),
                   (exponential(p) * 32).apply(mpfr_expm1) * 1e-280, 1e-12);
    CHECK_QUANTILE(rng_weibull_f64_from(w, 0.03125, 1e250),
                   (exponential(p).log() * 32).exp() * 1e250, 1e-12);
}

TEST(Quantiles, TriangularSpansEveryDouble)
{
    CHECK_QUANTILE(rng_triangular_f64_from(w, 0, 1, 1), p.sqrt(), 1e-15);
    CHECK_QUANTILE(rng_triangular_f64_from(w, -DBL_MAX, -DBL_MAX, DBL_MAX),
                   (1 - (1 - p).sqrt() * 2) * DBL_MAX, 1e-15, 1e308);
    EXPECT_EQ(rng_widen_bf16(rng_triangular_bf16_from(UINT64_MAX, 0, 1, 0.9999 + 1)), 2 - 0x1p-7);
}

/* Its probability below the value, against the fraction; and a value's last bit may count too. */
TEST(Quantiles, TruncatedNormal)
{
    const double bounds[][2] = {{-2, 2},     {8, 9},          {-40, -39},    {5.5, 1e6},
                                {0, 1e-8},   {-1e-20, 3e-20}, {-1e-4, 1e-3}, {1000, 1000.001},
                                {-1e3, 1e3}, {-0.1, 50},      {0, 1e3}};
    for (const auto &[low, high] : bounds) {
        const Exact whole = between(low, std::min(high, 2e3));
        for (const uint64_t words : fractions(300)) {
            const double x = rng_truncated_normal_quantile_f64_from(words, 0, 1, low, high);
            const double p = fraction(words).rounded(), slack = 4e-15 * std::abs(x);
            const auto share = [&, low = low](double to) {
                return to <= low ? 0 : (between(low, to) / whole).rounded();
            };
            ASSERT_TRUE(share(x - slack) - 1e-12 <= p && p <= share(x + slack) + 1e-12)
                << low << ' ' << words << ' ' << x;
        }
    }
}

TEST(Quantiles, TruncatedNormalKeepsItsTailsAndItsScale)
{
    CHECK_QUANTILE(rng_truncated_normal_quantile_f64_from(w, -1e200, 1, 0, infinity),
                   exponential(p) * 1e-200, 1e-14);
    CHECK_QUANTILE(rng_truncated_normal_quantile_f64_from(w, 0, 1e300, 0, 1e-300), p * 1e-300,
                   1e-15);
    for (const uint64_t words : fractions(3000)) {
        const double z = rng_truncated_normal_quantile_f64_from(words, 0, 1, -infinity, infinity);
        const Exact tail = z < 0 ? fraction(words) : 1 - fraction(words);
        ASSERT_NEAR((between(std::abs(z), 100) / tail).rounded(), 1, 1e-13) << words;
    }
}
