/* The real distributions against GSL and closed forms. Long constants are from mpmath. */
#include "distributions/fit.h"
#include <rng/kernel.h>

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sf_erf.h>

#include <algorithm>
#include <cfloat>

namespace
{

const rng_type reals[] = {RNG_F16, RNG_BF16, RNG_F32, RNG_F64};
constexpr size_t million = 1000000, billion = 1000000000;

double normal_cdf(double z)
{
    return std::erfc(-z / std::sqrt(2)) / 2;
}

Cdf uniform_cdf(double low, double high)
{
    return [=](double x) { return std::clamp((x / 2 - low / 2) / (high / 2 - low / 2), 0.0, 1.0); };
}

Cdf gamma_cdf(double shape, double scale)
{
    return [=](double x) {
        return x / scale > 10 * shape + 100 ? 1 : gsl_cdf_gamma_P(x, shape, scale);
    };
}

Cdf beta_cdf(double a, double b)
{
    /* Reals this near 1 round too coarsely for an edge to lie among them. */
    return [=](double x) { return x >= 1 ? 1 : gsl_cdf_beta_P(std::min(x, 1 - 1e-9), a, b); };
}

/* In logarithms of the tail that the interval lies in, so that far ones keep their digits. */
Cdf truncated_cdf(double mean, double stddev, double low, double high)
{
    const double side = low - mean < mean - high ? -1 : 1;
    const auto log_tail = [=](double x) {
        return gsl_sf_log_erfc(side * std::clamp((x - mean) / stddev, -1e4, 1e4) / std::sqrt(2));
    };
    const double start = log_tail(side > 0 ? low : high), end = log_tail(side > 0 ? high : low);
    return [=](double x) {
        const double share =
            std::expm1(log_tail(std::clamp(x, low, high)) - start) / std::expm1(end - start);
        return side > 0 ? share : 1 - share;
    };
}

std::pair<double, double> extremes(const Law &law, size_t count = million)
{
    const Values values = law.draw(count);
    const auto found = std::minmax_element(values.begin(), values.end());
    return {*found.first, *found.second};
}

size_t count_in_calls(const Law &law, size_t count, const std::function<bool(double)> &holds)
{
    const Source source = law.source();
    size_t found = 0;
    for (size_t done = 0; done < count; done += 10000)
        found += count_if(source(10000), holds);
    return found;
}

} // namespace

TEST(Uniform, Fits)
{
    EXPECT_TRUE(fits({RNG_UNIFORM, {-1.5, 2.75}}, uniform_cdf(-1.5, 2.75)));
    EXPECT_TRUE(fits({RNG_UNIFORM, {0, 1}, RNG_F32}, uniform_cdf(0, 1)));
}

TEST(Uniform, HalvesFitAndReachTheirGreatestBelowOne)
{
    for (const rng_type type : {RNG_F16, RNG_BF16}) {
        const double greatest = type == RNG_F16 ? 1 - 0x1p-11 : 1 - 0x1p-8;
        const Law law = {RNG_UNIFORM, {0, 1}, type};
        EXPECT_EQ(extremes(law).second, greatest);
        EXPECT_TRUE(fits(law, [=](double x) { return x > greatest ? 1 : std::max(x, 0.0); }));
    }
    EXPECT_EQ(rng_widen_f16(rng_uniform_f16_from(UINT32_MAX)), 1 - 0x1p-11);
    EXPECT_EQ(rng_widen_bf16(rng_uniform_bf16_from(UINT32_MAX)), 1 - 0x1p-8);
}

TEST(Uniform, NeverGivesItsUpperBound)
{
    EXPECT_EQ(extremes({RNG_UNIFORM, {1000, 1001}, RNG_F32}),
              std::make_pair(1000.0, 1001 - 0x1p-14));
    EXPECT_EQ(extremes({RNG_UNIFORM, {1, 1 + 0x1p-23}, RNG_F32}), std::make_pair(1.0, 1.0));
}

TEST(Uniform, SpansEveryFloat)
{
    const Law law = {RNG_UNIFORM, {-FLT_MAX, FLT_MAX}, RNG_F32};
    EXPECT_TRUE(fits(law, uniform_cdf(-FLT_MAX, FLT_MAX)));
    EXPECT_TRUE(std::isfinite(rng_uniform_in_f32_from(UINT32_MAX, -FLT_MAX, FLT_MAX)));
    EXPECT_EQ(rng_uniform_in_f32_from(0, -FLT_MAX, FLT_MAX), -FLT_MAX);
}

TEST(Reals, FitInEveryType)
{
    for (const rng_type type : reals) {
        EXPECT_TRUE(
            fits({RNG_NORMAL, {0.5, 2}, type}, [](double x) { return normal_cdf((x - 0.5) / 2); }));
        EXPECT_TRUE(fits({RNG_LOGNORMAL, {0.5, 2}, type},
                         [](double x) { return x > 0 ? gsl_cdf_lognormal_P(x, 0.5, 2) : 0; }));
        EXPECT_TRUE(fits({RNG_EXPONENTIAL, {0.25}, type},
                         [](double x) { return gsl_cdf_exponential_P(x, 4); }));
        EXPECT_TRUE(fits({RNG_GAMMA, {2.5, 3}, type}, gamma_cdf(2.5, 3)));
    }
}

TEST(Reals, FitOnEveryEngine)
{
    for (int e = 1; rng_engine_name(static_cast<rng_engine>(e)); e++) {
        Law law = {RNG_GAMMA, {0.7, 1}};
        law.engine = static_cast<rng_engine>(e);
        if (!rng_engine_is_quasi(law.engine)) {
            EXPECT_TRUE(fits(law, gamma_cdf(0.7, 1), 200000)) << rng_engine_name(law.engine);
        }
    }
}

TEST(Reals, ExtremeWordsGiveFiniteValues)
{
    for (const uint64_t a : {uint64_t{0}, UINT64_MAX}) {
        EXPECT_TRUE(rng_exponential_f32_from(a, 1) > 0 && rng_exponential_f32_from(a, 1) < 23);
        EXPECT_TRUE(rng_exponential_f64_from(a, 1) > 0 && rng_exponential_f64_from(a, 1) < 45.1);
        EXPECT_LT(std::hypot(rng_normal2_f32_from(a).x, rng_normal2_f32_from(a).y), 6.77);
        const double size = rng_loguniform_f64_from(a, 1e-3, 7);
        EXPECT_TRUE(size >= 1e-3 && size < 7);
        for (const uint64_t b : {uint64_t{0}, UINT64_MAX}) {
            const rng_u64x2 words = {a, b};
            EXPECT_LT(std::abs(rng_normal2_f64_from(words).x), 9.5);
            EXPECT_LT(std::abs(rng_student_t_f64_from(words, 1e9)), 9.5);
            EXPECT_LT(std::abs(rng_gamma_f64_from(words, 1, 1) - 25), 25);
            EXPECT_LE(std::abs(rng_beta_f64_from(words, 0.5, 0.5) - 0.5), 0.5);
            EXPECT_LE(std::abs(rng_truncated_normal_f64_from(words, 0, 1, 0, infinity) - 5), 5);
        }
    }
}

TEST(Normal, ReachesItsTails)
{
    const auto beyond = [](double x) { return std::abs(x) > 4.8; };
    const size_t count = count_in_calls({RNG_NORMAL, {0, 1}, RNG_F32}, 200 * million, beyond);
    EXPECT_TRUE(count >= 234 && count <= 408) << count;
    /* The last bf16 below -3.5 takes what lies below the midpoint. */
    EXPECT_TRUE(has_share(Law{RNG_NORMAL, {0, 1}, RNG_BF16}.draw(10 * million),
                          normal_cdf(-3.5 - 0x1p-7), [](double x) { return x < -3.5; }));
}

TEST(Lognormal, OverflowsToInfinityOnly)
{
    const Values values = Law{RNG_LOGNORMAL, {88, 1}, RNG_F32}.draw(million);
    EXPECT_TRUE(has_share(values, 0.23488938, [](double x) { return x == infinity; }));
    EXPECT_EQ(count_if(values, [](double x) { return std::isnan(x); }), 0U);
}

TEST(Loguniform, Fits)
{
    for (const Values &p :
         {Values{1e-5, 0.1}, {1, 1.99}, {1, 2}, {1e-300, 1e300}, {1, 0x1p999}, {1, 0x1p1001}}) {
        const Cdf cdf = uniform_cdf(std::log(p[0]), std::log(p[1]));
        EXPECT_TRUE(
            fits({RNG_LOGUNIFORM, p}, [&](double x) { return x > 0 ? cdf(std::log(x)) : 0; }));
    }
    /* So narrow that it is uniform, and that the logarithms of its bounds differ by 9 ulp. */
    EXPECT_TRUE(fits({RNG_LOGUNIFORM, {1e300, 1.000000000001e300}}, [](double x) {
        return uniform_cdf(0, 1.000000000001e300 - 1e300)(x - 1e300 + 0x1p943);
    }));
}

TEST(Bounds, RoundInward)
{
    for (const rng_type type : {RNG_F16, RNG_BF16, RNG_F32}) {
        const double step = type == RNG_F16 ? 0x1p-10 : type == RNG_BF16 ? 0x1p-7 : 0x1p-23;
        const double low = 1 + step / 4, high = 1 + 3.75 * step;
        const auto inside = std::make_pair(1 + step, 1 + 3 * step);
        EXPECT_EQ(extremes({RNG_LOGUNIFORM, {low, high}, type}, 1000), inside);
        EXPECT_EQ(extremes({RNG_LOGUNIFORM, {low, 1 + 4 * step}, type}, 1000), inside);
        EXPECT_EQ(extremes({RNG_TRUNCATED_NORMAL, {0, 1, low, high}, type}, 1000), inside);
        EXPECT_EQ(extremes({RNG_TRUNCATED_NORMAL, {0, 1, -high, -low}, type}, 1000),
                  std::make_pair(-inside.second, -inside.first));
    }
}

/* The method changes at a start of -0.47, a width of 2.5, a mass of 1/2 and a flat density. */
TEST(TruncatedNormal, Fits)
{
    for (const Values &p : {Values{0, 1, -0.46, infinity},
                            {0, 1, -0.48, infinity},
                            {3, 2, -infinity, 3.9},
                            {0, 1, -1, 1.49},
                            {0, 1, -1, 1.51},
                            {0, 1, -1.2, 1.2},
                            {0, 1, 1, 1.5},
                            {0, 1, 1, 1.6},
                            {-7, 0.5, -8, -7.25},
                            {0, 1, -infinity, infinity},
                            {0, 1, 0, 3},
                            {0, 1, 100, infinity},
                            {5, 1e-3, 4.9, 4.99}})
        EXPECT_TRUE(fits({RNG_TRUNCATED_NORMAL, p}, truncated_cdf(p[0], p[1], p[2], p[3])));
}

TEST(TruncatedNormal, HasItsMomentsFarOut)
{
    const auto draw = [](double low, double high, rng_type type = RNG_F64) {
        return Law{RNG_TRUNCATED_NORMAL, {0, 1, low, high}, type}.draw(million);
    };
    EXPECT_TRUE(has_moments(draw(8, 9), 8.12118899298, 0.118947647235));
    EXPECT_TRUE(has_moments(draw(-40, -39), -39.0256074199, 0.0255906774098));
    EXPECT_NEAR(moments(draw(5.5, 1e6, RNG_F32)).mean, 5.6714, z_limit * 0.167e-3 + 0.5e-4);
    const Values middle = draw(-2, 2);
    EXPECT_TRUE(has_moments(middle, 0, 0.879625661034));
    EXPECT_GE(distinct(middle), million - 2);
}

TEST(TruncatedNormal, IsUniformWhenNarrow)
{
    const Law law = {RNG_TRUNCATED_NORMAL, {0, 1, 0, 1e-8}};
    EXPECT_TRUE(fits(law, uniform_cdf(0, 1e-8)));
    EXPECT_GE(distinct(law.draw(million)), million - 2);
    EXPECT_TRUE(fits({RNG_TRUNCATED_NORMAL, {0, 1, 0, 2e-8}}, uniform_cdf(0, 2e-8)));
    EXPECT_TRUE(
        fits({RNG_TRUNCATED_NORMAL, {1, 1e100, 1e-300, 3e-300}}, uniform_cdf(1e-300, 3e-300)));
}

TEST(TruncatedNormal, IsExponentialWhenVeryFar)
{
    EXPECT_TRUE(fits({RNG_TRUNCATED_NORMAL, {-1e200, 1, 0, infinity}},
                     [](double x) { return gsl_cdf_exponential_P(x, 1e-200); }));
}

TEST(Gamma, Fits)
{
    for (const double shape : {0.02, 0.5, 0.999, 1.0, 1.001, 1.5, 10.0, 777.0})
        EXPECT_TRUE(fits({RNG_GAMMA, {shape, 0.3}}, gamma_cdf(shape, 0.3)));
    for (const double df : {1.0, 1.99, 2.0, 7.0})
        EXPECT_TRUE(fits({RNG_CHI_SQUARED, {df}}, gamma_cdf(df / 2, 2)));
    for (const double shape : {1e12, 1e20})
        EXPECT_TRUE(fits({RNG_GAMMA, {shape, 1}},
                         [=](double x) { return normal_cdf((x - shape) / std::sqrt(shape)); }));
}

TEST(Gamma, TinyShapeUnderflowsOnlyAtTheEnd)
{
    const auto zero = [](double x) { return x == 0; };
    const Values values = Law{RNG_GAMMA, {1e-3, 1}}.draw(million);
    EXPECT_TRUE(has_share(values, 0.7947862124, [](double x) { return x < 1e-100; }));
    EXPECT_TRUE(has_share(values, 0.4749447367, zero));
    EXPECT_TRUE(has_share(Law{RNG_GAMMA, {1e-3, 1e300}}.draw(million), 0.2380362387, zero));
}

TEST(Gamma, HugeShapeReachesEveryFloat)
{
    Values near;
    for (const double x : Law{RNG_GAMMA, {1e8, 1}, RNG_F32}.draw(million))
        if (std::abs(x - 1e8) <= 1e4)
            near.push_back(x);
    EXPECT_EQ(distinct(near), 2501U);
}

TEST(Gamma, HugeShapeReachesEveryThirdDoubleNoMoreThanTheOthers)
{
    for (const double shape : {1e12, 1e18}) {
        const double ulp = std::nextafter(shape, infinity) - shape;
        EXPECT_TRUE(has_share(Law{RNG_GAMMA, {shape, 1}}.draw(million), 1.0 / 3,
                              [=](double x) { return std::fmod((x - shape) / ulp, 3) == 0; }));
    }
}

TEST(Beta, Fits)
{
    for (const Values &p : {Values{0.5, 0.5},
                            {0.999, 1},
                            {1, 0.999},
                            {1, 1},
                            {2, 5},
                            {0.03, 40},
                            {7, 0.2},
                            {0.02, 0.07},
                            {300, 900}})
        EXPECT_TRUE(fits({RNG_BETA, p}, beta_cdf(p[0], p[1])));
}

TEST(Beta, TinyShapesGiveNoNan)
{
    const Values values = Law{RNG_BETA, {0.01, 0.01}, RNG_F32}.draw(million);
    EXPECT_EQ(count_if(values, [](double x) { return x >= 0 && x <= 1; }), million);
    EXPECT_TRUE(has_share(values, 1 - 2 * gsl_cdf_beta_P(0.1, 0.01, 0.01),
                          [](double x) { return x > 0.1 && x < 0.9; }));
    EXPECT_TRUE(has_share(Law{RNG_BETA, {1e-320, 3e-320}}.draw(million), 0.25,
                          [](double x) { return x == 1; }));
}

TEST(StudentT, Fits)
{
    for (const double df : {0.1, 1.0, 2.0, 2.5, 30.0})
        EXPECT_TRUE(fits({RNG_STUDENT_T, {df}}, [=](double x) {
            const double tail = gsl_cdf_beta_P(df / (df + x * x), df / 2, 0.5) / 2;
            return x < 0 ? tail : 1 - tail;
        }));
    for (const double df : {1e15, 1e308})
        EXPECT_TRUE(fits({RNG_STUDENT_T, {df}}, normal_cdf));
}

TEST(Fit, NoticesDependence)
{
    const Source normals = Law{RNG_NORMAL, {0, 1}}.source();
    const Source echoing = [&](size_t count) {
        Values z = normals(count);
        for (size_t i = 1; i < count; i += 50)
            z[i] = z[i - 1];
        return z;
    };
    const Source restarting = [&, first = normals(100)](size_t count) {
        Values z = normals(count);
        std::copy_n(first.begin(), 100, z.begin());
        return z;
    };
    EXPECT_FALSE(fits(echoing, normal_cdf, million));
    EXPECT_FALSE(fits(restarting, normal_cdf, million));
}

TEST(SlowReals, FitABillion)
{
    EXPECT_TRUE(fits({RNG_NORMAL, {0, 1}, RNG_F32}, normal_cdf, billion));
    EXPECT_TRUE(fits({RNG_GAMMA, {1, 1}}, gamma_cdf(1, 1), billion));
    EXPECT_TRUE(fits({RNG_TRUNCATED_NORMAL, {0, 1, 0.5, 6}}, truncated_cdf(0, 1, 0.5, 6), billion));
}

TEST(SlowReals, FitAHundredMillion)
{
    const size_t count = 100 * million;
    EXPECT_TRUE(fits({RNG_NORMAL, {0, 1}}, normal_cdf, count));
    EXPECT_TRUE(fits({RNG_EXPONENTIAL, {1}, RNG_F32}, gamma_cdf(1, 1), count));
    EXPECT_TRUE(fits({RNG_GAMMA, {0.3, 1}}, gamma_cdf(0.3, 1), count));
    EXPECT_TRUE(fits({RNG_GAMMA, {25, 1}}, gamma_cdf(25, 1), count));
    EXPECT_TRUE(fits({RNG_BETA, {0.6, 2}}, beta_cdf(0.6, 2), count));
    EXPECT_TRUE(fits(
        {RNG_STUDENT_T, {1}}, [](double x) { return gsl_cdf_cauchy_P(x, 1); }, count));
}
