/* What makes rejection exact, checked point by point, far below what samples could show: each
 * envelope lies above its density, each squeeze below, and each density is MPFR's. */
#include "distributions/exact.h"
#include "distributions/sampling.h"
#include <rng/kernel.h>

#include <algorithm>
#include <cstdio>

namespace
{

template <typename Error>
double worst(const char *name, const Values &xs, Error error)
{
    double most = 0;
    for (const double x : xs) {
        const double e = error(x);
        most = e <= most ? most : std::isnan(e) ? infinity : e;
    }
    std::printf("%s: worst error %.3g\n", name, most);
    return most;
}

/* Sizes up to `high`: half spread evenly, half over the exponents. */
Values sizes(double high, size_t count = 10000)
{
    Values xs = Law{RNG_UNIFORM, {1e-9, high}}.draw(count);
    for (const double x : Law{RNG_LOGUNIFORM, {1e-20, high}}.draw(count))
        xs.push_back(x);
    return xs;
}

/* The probability of an offset over the hat's height, as the sampler has it. */
double scaled_probability(const rngi_count_setup &s, double offset)
{
    const rngi_odds odds = rngi_hat_odds(&s.hat, offset, s.has_failures);
    return std::sqrt(s.hat.norm * odds.size) * std::exp(-odds.cost);
}

/* The edge at which the proposal is x from the mean: the smaller root of a quadratic. */
double edge_at(const rngi_hat &hat, double x)
{
    const double sum = 2 * hat.a - hat.b / 2 + std::abs(x);
    return 2 * hat.a / (sum + std::sqrt(sum * sum + 4 * hat.a * hat.b));
}

void check_hat(const rngi_count_setup &s, const std::function<double(double)> &scaled)
{
    ASSERT_FALSE(s.fault || s.searches);
    const auto slope = [&](double edge) { return s.hat.a / (edge * edge) + s.hat.b; };
    const auto span = static_cast<int64_t>(s.highest - s.lowest);
    for (int64_t i = 0; i <= span; i += 1 + span / 1000) {
        const double offset = s.lowest + static_cast<double>(i),
                     x = std::abs(offset - s.hat.fraction);
        const double outer = edge_at(s.hat, x + 0.5),
                     inner = edge_at(s.hat, std::max(x - 0.5, 0.0));
        const double probability = scaled(offset);
        ASSERT_LE(probability * slope(outer), 1) << s.centre << ' ' << s.hat.b;
        if (inner >= 0.07) {
            ASSERT_GE(probability * slope(inner), s.hat.squeeze) << s.centre << ' ' << s.hat.b;
        }
    }
    ASSERT_TRUE(edge_at(s.hat, s.lowest) < 0.07 && edge_at(s.hat, s.highest) < 0.07);
}

void check_hat(rngi_count_law law)
{
    const rngi_count_setup s = rngi_count_from(law, RNG_U64);
    check_hat(s, [&](double offset) { return scaled_probability(s, offset); });
}

double scaled_probability(const rngi_hypergeometric_setup &s, double offset)
{
    const rngi_odds odds = rngi_hypergeometric_odds(&s, offset);
    return std::sqrt(s.count.hat.norm * odds.size) * std::exp(-odds.cost);
}

Exact log_choices(uint64_t n, uint64_t k)
{
    return (Exact(n) + 1).log_gamma() - (Exact(k) + 1).log_gamma() - (Exact(n - k) + 1).log_gamma();
}

struct Urn {
    uint64_t good, bad, sample;

    Exact log_probability(uint64_t k) const
    {
        return log_choices(good, k) + log_choices(bad, sample - k) -
               log_choices(good + bad, sample);
    }
    rngi_hypergeometric_setup setup() const
    {
        return rngi_prepare_hypergeometric(good, bad, sample, RNG_U64);
    }
};

Exact log_probability(rngi_count_law law, uint64_t count)
{
    const Exact k = count, rest = law.n - count;
    if (law.p == 0)
        return k * Exact(law.lambda).log() - (k + 1).log_gamma();
    return k * Exact(law.p).log() + rest * (1 - Exact(law.p)).log() - (k + 1).log_gamma() -
           (rest + 1).log_gamma();
}

} // namespace

TEST(Special, FunctionsKeepTheirErrorBounds)
{
    const auto log1p_error = [](double x) {
        return ulps(rngi_log1p(x), Exact(x).apply(mpfr_log1p));
    };
    EXPECT_LE(worst("log1p", sizes(1e3), log1p_error), 3);
    EXPECT_LE(worst("log1p below 0", sizes(1), [&](double x) { return log1p_error(-x); }), 3);
    EXPECT_LE(worst("expm1", sizes(3),
                    [](double x) { return ulps(rngi_expm1(-x), Exact(-x).apply(mpfr_expm1)); }),
              2);
    EXPECT_EQ(rngi_expm1(-infinity), -1);
    const Exact pi = Exact(-1).apply(mpfr_acos);
    EXPECT_LE(worst("sinpi", sizes(0.5),
                    [&](double x) { return ulps(rngi_sinpi(x), (pi * x).apply(mpfr_sin)); }),
              3);

    for (const double high : {3.0, 1e20})
        EXPECT_LE(worst("atan", sizes(high),
                        [](double x) { return ulps(rngi_atan(-x), Exact(-x).apply(mpfr_atan)); }),
                  3);
    EXPECT_LE(
        worst("scaled exp", sizes(1400),
              [](double x) { return ulps(rngi_scaled_exp(1e305, -x), Exact(-x).exp() * 1e305); }),
        2);
    for (const double high : {2.0, 1350.0})
        EXPECT_LE(worst("scaled expm1", sizes(high),
                        [](double x) {
                            return ulps(rngi_scaled_expm1(1e-280, x),
                                        Exact(x).apply(mpfr_expm1) * 1e-280);
                        }),
                  6);
    for (const double high : {4.0, 1e4})
        EXPECT_LE(worst("hazard", sizes(high, 1000),
                        [&](double x) {
                            const Exact tail = (Exact(x) / Exact(2).sqrt()).apply(mpfr_erfc) / 2;
                            return ulps(rngi_normal_hazard(x),
                                        (Exact(x) * x / -2).exp() / (pi * 2).sqrt() / tail);
                        }),
                  4);

    Values wholes(2000);
    std::generate(wholes.begin(), wholes.end(),
                  [x = 0.0]() mutable { return x = std::floor(x * 1.01 + 1); });
    EXPECT_LT(worst("stirling", wholes,
                    [&](double x) {
                        const Exact formula = Exact(x).log() * (x - 0.5) - x + (pi * 2).log() / 2;
                        return std::abs(
                            (Exact(x).log_gamma() - formula - rngi_stirling_error(x)).rounded());
                    }),
              0x1p-45);

    for (const double side : {-1, 3}) {
        EXPECT_LT(
            worst(
                "deviance", sizes(1, 5000),
                [=](double size) {
                    const double mean = 37.3, excess = side * size * mean;
                    const Exact x = Exact(mean) + excess, truth = x * (x / mean).log() - excess;
                    return std::abs(
                        (rngi_deviance(x.rounded(), mean, 1 / mean, excess) / truth - 1).rounded());
                }),
            0x1p-48);
    }
}

TEST(Counts, HatLiesAboveAndSqueezeBelow)
{
    for (int i = 0; i < 1500; i++) {
        const double mean = i < 1000 ? 32 + i * 0.0731 : 100 * std::pow(1.075, i - 1000);
        check_hat(rngi_poisson_law(mean));
        for (const double p : {0.13, 0.3, 0.41, 0.47, 0.5}) {
            const double n = std::ceil(mean / p);
            check_hat(rngi_binomial_law(static_cast<uint64_t>(n),
                                        i % 2 ? p : std::min(p, std::nextafter(mean / n, 1))));
        }
        ASSERT_FALSE(HasFatalFailure());
    }
}

TEST(Counts, ProbabilitiesAreRightToTwelveDigits)
{
    const uint64_t huge = (uint64_t{1} << 62) - 1;
    for (const rngi_count_law law :
         {rngi_poisson_law(32), rngi_poisson_law(1234.5), rngi_poisson_law(1e15 + 0.5),
          rngi_poisson_law(0x1p62), rngi_binomial_law(64, 0.5), rngi_binomial_law(1000, 0.9),
          rngi_binomial_law(huge, 0.3), rngi_binomial_law(huge, 0.7),
          rngi_binomial_law(huge, 1e-17)}) {
        const rngi_count_setup s = rngi_count_from(law, RNG_U64);
        for (int i = 0; i <= 64; i++) {
            const double offset = std::round(s.lowest + (s.highest - s.lowest) * i / 64);
            const Exact truth =
                log_probability(law, rngi_count_at(&s, offset)) - log_probability(law, s.centre);
            EXPECT_NEAR(std::log(scaled_probability(s, offset) / scaled_probability(s, 0)),
                        truth.rounded(), 1e-12)
                << law.n << ' ' << law.p << ' ' << law.lambda << ' ' << offset;
        }
    }
}

TEST(Counts, SearchKeepsItsBiasBound)
{
    for (const double mean : sizes(31.9, 500)) {
        for (const double n : {0.0, 64.0, 1e3, 0x1p62}) {
            const long double p = n > 0 ? mean / n : 0;
            const rngi_count_setup s =
                rngi_count_from(n > 0 ? rngi_binomial_law(static_cast<uint64_t>(n), mean / n)
                                      : rngi_poisson_law(mean),
                                RNG_U64);
            long double true_mass = std::exp(n > 0 ? n * std::log1p(-p) : -mean),
                        true_above = 1 - true_mass;
            double mass = s.search.zero, above = s.search.above_zero;
            for (int k = 0; k < s.highest; k++) {
                true_above -= true_mass *= (n > 0 ? (n - k * 1.0L) * p / (1 - p) : mean) / (k + 1);
                above -= mass = rngi_search_step(&s.search, k, mass);
                ASSERT_LT(std::abs(above - true_above), 0x1p-45) << mean << ' ' << n << ' ' << k;
            }
        }
    }
}

TEST(Counts, SearchTableHasRoomForEveryMean)
{
    EXPECT_LT(
        rngi_count_from(rngi_poisson_law(std::nextafter(RNGI_SEARCH_BELOW, 0)), RNG_U64).highest,
        RNGI_SEARCH_STEPS);
}

TEST(Hypergeometric, HatLiesAboveAndSqueezeBelow)
{
    const double shares[] = {1e-6, 0.02, 0.13, 0.3, 0.41, 0.47, 0.5};
    for (int i = 0; i < 300; i++) {
        const double mean = i < 200 ? 32 + i * 0.0731 : 47 * std::pow(1.12, i - 200);
        for (const double p : shares) {
            for (const double q : shares) {
                const double good = std::ceil(mean / q), sample = std::ceil(mean / p);
                const double total =
                    std::max(std::floor(good * sample / mean), 2 * std::max(good, sample));
                const rngi_hypergeometric_setup s =
                    Urn{uint64_t(good), uint64_t(total - good), uint64_t(sample)}.setup();
                if (!s.fault && !s.count.searches)
                    check_hat(s.count,
                              [&](double offset) { return scaled_probability(s, offset); });
            }
        }
        ASSERT_FALSE(HasFatalFailure());
    }
}

TEST(Hypergeometric, ProbabilitiesAreRightToTwelveDigits)
{
    const uint64_t huge = (uint64_t{1} << 61) - 1, trillion = 1000000000000;
    for (const Urn urn : {Urn{64, 64, 64},
                          {2100, 900, 2600},
                          {trillion, 3 * trillion, 1000},
                          {7 * trillion, trillion, 3 * trillion},
                          {huge, huge / 3, huge - 12345}}) {
        const rngi_hypergeometric_setup s = urn.setup();
        const double height = 1.1245 + 1.5 / s.count.hat.b;
        for (int i = 0; i <= 64; i++) {
            const double offset =
                std::round(s.count.lowest + (s.count.highest - s.count.lowest) * i / 64);
            EXPECT_NEAR(std::log(scaled_probability(s, offset) * height),
                        urn.log_probability(rngi_count_at(&s.count, offset)).rounded(), 1e-12)
                << urn.good << ' ' << offset;
        }
    }
}

TEST(Hypergeometric, SearchKeepsItsBiasBoundAndASmallChanceItsDigits)
{
    for (const Urn urn :
         {Urn{63, 63, 63}, {3, 7, 4}, {31999, 1000000000, 1000000}, {1, uint64_t{1} << 61, 1}}) {
        const rngi_hypergeometric_setup s = urn.setup();
        double mass = s.count.search.zero, above = s.count.search.above_zero;
        EXPECT_NEAR(above / -urn.log_probability(0).apply(mpfr_expm1).rounded(), 1, 1e-14);
        long double true_above = 1;
        for (int k = 0; k < s.count.highest; k++) {
            true_above -= urn.log_probability(k).exp().rounded();
            ASSERT_LT(std::abs(above - true_above), 0x1p-45) << urn.good << ' ' << k;
            above -= mass = rngi_hypergeometric_step(&s, k, mass);
        }
    }
}

/* The negative binomial's choice of a type rests on this. */
TEST(Gamma, NothingAboveTheGreatestIsAccepted)
{
    for (const double shape : {0.0, 1e-3, 0.999, 1.0, 2.5, 40.0, 1e6, 1e18}) {
        const rngi_cube s = rngi_cube_for(shape);
        double greatest = 0;
        for (double from_the_end = 0x1p11; from_the_end < 0x1p62; from_the_end *= 1.001) {
            const rngi_outcome x = rngi_cube_attempt(&s, {~uint64_t(from_the_end), 0});
            greatest = x.accepted ? std::max(greatest, x.value) : greatest;
        }
        EXPECT_LT(greatest, rngi_greatest_gamma(shape));
        EXPECT_GT(greatest, shape + 8 * std::sqrt(shape));
    }
}

TEST(Rejection, MostAttemptsOfVonMisesAndZipfSucceed)
{
    rng_philox4x32_10 engine;
    rng_init(&engine, 1, 0, 0);
    for (const double size : {0x1p-52, 1e-3, 0.02, 0.3, 1.0, 5.0, 1e3, 1e300}) {
        const rngi_von_mises_setup angles = rngi_prepare_von_mises(0, size);
        const rngi_zipf_setup ranks = rngi_prepare_zipf(1 + size, RNG_U64);
        int first = 0, second = 0;
        for (int i = 0; i < 4000; i++) {
            first += rngi_von_mises_attempt(&angles, rng_next128(&engine)).accepted;
            second += rngi_zipf_attempt(&ranks, rng_next128(&engine)).accepted;
        }
        EXPECT_GT(std::min(first, second), 4000 * 0.6) << size;
    }
}

TEST(Gamma, HatLiesAboveAndSqueezeBelow)
{
    for (const double shape : {1.0, 1.2, 2.5, 40.0, 1e6, 1e18, 1e300}) {
        const rngi_cube s = rngi_cube_for(shape);
        for (uint64_t i = 0; i < 40000; i++) {
            /* Even steps, and steps that crowd towards either end. */
            const uint64_t bits =
                (i * 0x9e3779b97f4a7c15U >> (i % 2 ? 0 : i / 4 % 52)) ^ (i & 2 ? UINT64_MAX : 0);
            rngi_cube_proposal at = rngi_cube_propose(&s, {bits, 0});
            const double chance = at.t <= -1
                                      ? 0
                                      : rngi_cube_slope(at.e, at.ratio) *
                                            std::exp(-rngi_cube_cost(&s, at.t)) / RNGI_CUBE_HEIGHT;
            ASSERT_LE(chance, 1) << shape << ' ' << bits;
            for (const double v : {chance + 1e-15, 1.0}) {
                at.v = v;
                ASSERT_FALSE(rngi_cube_squeeze(&s, at)) << shape << ' ' << bits;
            }
        }
    }
}

TEST(Gamma, DensityIsRightToTwelveDigits)
{
    const auto z = [](const Exact &u) {
        const Exact e = 0.25 - u * u;
        return u * (((e * RNGI_CUBE_N3 + RNGI_CUBE_N2) * e + RNGI_CUBE_N1) * e + RNGI_CUBE_N0) /
               (((e + RNGI_CUBE_D2) * e + RNGI_CUBE_D1) * e);
    };
    for (const double shape : {1.0, 2.5, 1e6, 1e18}) {
        const rngi_cube s = rngi_cube_for(shape);
        for (const double u : Law{RNG_UNIFORM, {-0.49, 0.4999}}.draw(300)) {
            const double e = rngi_cube_edge(u), t = (z(u) * s.c).rounded();
            const Exact cube = (Exact(t) + 1) * (Exact(t) + 1) * (Exact(t) + 1), step = 1e-25;
            EXPECT_NEAR(rngi_cube_slope(e, rngi_cube_ratio(e)) /
                            ((z(step + u) - z(u)) / step).rounded(),
                        1, 1e-12);
            EXPECT_NEAR(rngi_cube_cost(&s, t), ((cube - 1 - cube.log()) * s.d).rounded(), 1e-12);
        }
    }
}

TEST(TruncatedNormal, MostAttemptsSucceedWhateverTheBounds)
{
    rng_philox4x32_10 engine;
    rng_init(&engine, 1, 0, 0);
    for (const double low : {-1.3, -1.25, -0.48, -0.46, 0.0, 1.0, 8.0, 1e9}) {
        for (const double width : {1e-6, 1.0, 2.0, 2.49, 2.51, 4.0, infinity}) {
            const rngi_truncated_normal_setup s =
                rngi_prepare_truncated_normal(0, 1, low, low + width, RNG_F64);
            int successes = 0;
            for (int i = 0; i < 4000; i++)
                successes += rngi_truncated_attempt(&s, rng_next128(&engine)).accepted;
            EXPECT_GT(successes, 4000 * 0.6) << low << ' ' << width;
        }
    }
}
