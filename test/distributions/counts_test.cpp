/* Integers, Bernoulli trials and counts against their probabilities. */
#include "distributions/fit.h"
#include <rng/kernel.h>

#include <algorithm>

namespace
{

constexpr size_t million = 1000000, billion = 1000000000;

Law integers(rng_type type, rng_param low, rng_param high, rng_distribution which = RNG_INTEGERS)
{
    return {which, {}, type, {low, high}};
}

Law binomial(uint64_t n, double p, uint64_t origin = 0)
{
    return {RNG_BINOMIAL, {p}, RNG_U64, {rng_uint(n)}, origin};
}

Cdf integers_cdf(double low, double high)
{
    return [=](double x) { return std::clamp((std::floor(x) + 1 - low) / (high - low), 0.0, 1.0); };
}

Cdf geometric_cdf(double p)
{
    return [=](double x) { return x < 1 ? 0 : -std::expm1(std::floor(x) * std::log1p(-p)); };
}

/* For counts so large that their skewness is out of any test's sight. */
Cdf normal_limit(double variance)
{
    return
        [=](double x) { return std::erfc(-(std::floor(x) + 0.5) / std::sqrt(2 * variance)) / 2; };
}

/* Taking words modulo the range fails the first; scaling one word fails the second. */
bool has_thirds(const Values &values)
{
    return has_share(values, 1 / 3.0, [](double x) { return x < 0x1p30; }) &&
           has_share(values, 1 / 3.0, [](double x) { return std::fmod(x, 3) == 0; }) &&
           has_share(values, 0.5, is_odd);
}

Source mapped(const Law &law, double (*map)(double))
{
    return [source = law.source(), map](size_t count) {
        Values values = source(count);
        std::transform(values.begin(), values.end(), values.begin(), map);
        return values;
    };
}

/* The share of a u64 fill whose low byte is each value, which a double would lose. */
testing::AssertionResult has_uniform_low_bytes(const Law &law)
{
    const Generator gen = law.generator();
    const std::vector<rng_param> params = law.params();
    const Source low_bytes = [&](size_t count) {
        std::vector<uint64_t> counts(count);
        const rng_array out = rng_u64(counts.data(), count);
        EXPECT_EQ(rng_fill(gen, law.distribution, &out, params.data(), params.size()), RNG_OK);
        Values bytes;
        for (const uint64_t k : counts)
            bytes.push_back(static_cast<double>(k % 256));
        return bytes;
    };
    return fits(low_bytes, integers_cdf(0, 256), million) << " for " << law.name();
}

} // namespace

TEST(Integers, FitInEveryType)
{
    for (const rng_type type : {RNG_U8, RNG_U16, RNG_U32, RNG_U64})
        EXPECT_TRUE(fits(integers(type, rng_int(200), rng_int(256)), integers_cdf(200, 256)));
    for (const rng_type type : {RNG_I8, RNG_I16, RNG_I32, RNG_I64})
        EXPECT_TRUE(fits(integers(type, rng_int(-7), rng_int(0)), integers_cdf(-7, 0)));
    EXPECT_TRUE(fits(integers(RNG_I64, rng_int(0), rng_real(0x1p40)), integers_cdf(0, 0x1p40)));
}

TEST(Integers, HaveNoBiasOnALargeRange)
{
    EXPECT_TRUE(has_thirds(integers(RNG_U32, rng_int(0), rng_real(0x3p30)).draw(million)));
    EXPECT_TRUE(has_uniform_low_bytes(integers(RNG_U64, rng_int(0), rng_real(0x3p62))));
}

TEST(Integers, ChecksCatchModuloAndOneScaledWord)
{
    const Law words = {RNG_BITS, {}, RNG_U32};
    const Source modulo = mapped(words, [](double w) { return std::fmod(w, 0x3p30); });
    EXPECT_FALSE(has_thirds(modulo(million)));
    EXPECT_FALSE(fits(modulo, integers_cdf(0, 0x3p30), million));
    EXPECT_FALSE(has_thirds(mapped(words, [](double w) { return std::floor(w * 0.75); })(million)));
}

TEST(Integers, SpanTheirWholeType)
{
    EXPECT_TRUE(fits(integers(RNG_I8, rng_int(-128), rng_int(128)), integers_cdf(-128, 128)));
    EXPECT_TRUE(fits(integers(RNG_U32, rng_int(0), rng_real(0x1p32)), integers_cdf(0, 0x1p32)));
    EXPECT_TRUE(fits(integers(RNG_I64, rng_int(INT64_MIN), rng_real(0x1p63)),
                     integers_cdf(-0x1p63, 0x1p63)));
    const Law all = integers(RNG_U64, rng_int(0), rng_uint(UINT64_MAX), RNG_INTEGERS_INCLUSIVE);
    EXPECT_TRUE(fits(all, integers_cdf(0, 0x1p64)));
    EXPECT_TRUE(has_uniform_low_bytes(all));
}

TEST(Integers, AreTheHighPartOfAProduct)
{
    __extension__ using Wide = unsigned __int128;
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 0);
    for (int i = 0; i < 10000; i++) {
        const uint64_t range = rng_next64(&s) >> i % 64 | 1;
        const rng_u64x2 w = i % 3 ? rng_next128(&s) : rng_u64x2{UINT64_MAX, UINT64_MAX};
        ASSERT_EQ(rng_integers_u64_from(w, 0, range),
                  static_cast<uint64_t>((Wide{w.y} * range + (Wide{w.x} * range >> 64)) >> 64));
        ASSERT_EQ(rng_integers_u32_from(w.x, 0, static_cast<uint32_t>(range)),
                  static_cast<uint64_t>(Wide{w.x} * static_cast<uint32_t>(range) >> 64));
    }
}

TEST(Bernoulli, Fits)
{
    for (const rng_type type : {RNG_U8, RNG_I64, RNG_F16, RNG_F64})
        EXPECT_TRUE(fits({RNG_BERNOULLI, {0.3}, type}, tabulated(0, {0.7, 0.3})));
}

TEST(Bernoulli, ResolvesEveryWord)
{
    for (const uint64_t words : {uint64_t{0}, UINT64_MAX}) {
        EXPECT_EQ(rng_bernoulli_from(words, 0), 0U);
        EXPECT_EQ(rng_bernoulli_from(words, 1), 1U);
    }
    EXPECT_EQ(rng_bernoulli_from(UINT64_C(1844674406), 1e-10), 1U);
    EXPECT_EQ(rng_bernoulli_from(UINT64_C(1844674407), 1e-10), 0U);
}

/* The method changes at a mean of 32. */
TEST(Poisson, Fits)
{
    for (const double lambda : {1e-3, 0.5, 10.0, 31.99, 32.0, 32.7, 100.0, 1e5 + 0.5})
        EXPECT_TRUE(fits({RNG_POISSON, {lambda}, RNG_I32}, poisson_cdf(lambda)));
    EXPECT_TRUE(fits({RNG_POISSON, {5e9}, RNG_I64}, poisson_cdf(5e9)));
    EXPECT_TRUE(fits({RNG_POISSON, {100}, RNG_BF16}, poisson_cdf(100)));
}

/* cuRAND's device API turns to a rounded normal near 1000, and rocRAND above 4000. */
TEST(Poisson, KeepsItsSkewness)
{
    for (const double lambda : {1000, 2000, 3999, 4001}) {
        const Law law = {RNG_POISSON, {lambda}, RNG_U32};
        EXPECT_TRUE(fits(law, poisson_cdf(lambda), 10 * million));
        EXPECT_NEAR(moments(law.draw(10 * million)).skewness, 1 / std::sqrt(lambda),
                    z_limit * std::sqrt(6e-7));
    }
}

TEST(Poisson, ChecksCatchARoundedNormal)
{
    const Source rounded =
        mapped({RNG_NORMAL, {4001, std::sqrt(4001)}}, [](double x) { return std::round(x); });
    EXPECT_FALSE(fits(rounded, poisson_cdf(4001), 10 * million));
    EXPECT_LT(moments(rounded(10 * million)).skewness,
              1 / std::sqrt(4001) - z_limit * std::sqrt(6e-7));
}

TEST(Poisson, KeepsEveryDigitWhenHuge)
{
    for (const double lambda : {1e15, 0x1p62}) {
        const Law law = {RNG_POISSON, {lambda}, RNG_U64, {}, static_cast<uint64_t>(lambda)};
        EXPECT_TRUE(fits(law, normal_limit(lambda)));
        EXPECT_TRUE(has_moments(law.draw(million), 0, std::sqrt(lambda)));
        EXPECT_TRUE(has_share(law.draw(million), 0.5, is_odd));
        EXPECT_TRUE(has_uniform_low_bytes(law));
    }
}

TEST(Poisson, ResolvesATinyMean)
{
    EXPECT_EQ(rng_poisson_from({18400, 0}, 1e-15), 1U); /* 1e-15 of 2^64 is 18,447 */
    EXPECT_EQ(rng_poisson_from({18500, 0}, 1e-15), 0U);
}

TEST(Counts, CertainOnesAreConstant)
{
    const size_t n = 1000;
    EXPECT_EQ((Law{RNG_POISSON, {0}, RNG_U8}.draw(n)), Values(n, 0));
    EXPECT_EQ(binomial(0, 0.4).draw(n), Values(n, 0));
    EXPECT_EQ(binomial(77, 0).draw(n), Values(n, 0));
    EXPECT_EQ(binomial(77, 1).draw(n), Values(n, 77));
    EXPECT_EQ((Law{RNG_GEOMETRIC, {1}, RNG_U8}.draw(n)), Values(n, 1));
    EXPECT_EQ(integers(RNG_I8, rng_int(-3), rng_int(-3), RNG_INTEGERS_INCLUSIVE).draw(n),
              Values(n, -3));
}

TEST(Counts, ExtremeWordsStayInRange)
{
    for (const uint64_t a : {uint64_t{0}, UINT64_MAX}) {
        for (const uint64_t b : {uint64_t{0}, UINT64_MAX}) {
            EXPECT_LE(rng_binomial_from({a, b}, 1, 0.9), 1U);
            EXPECT_LE(rng_binomial_from({a, b}, 64, 0.5), 64U);
            EXPECT_EQ(rng_poisson_from({a, b}, 0), 0U);
            EXPECT_LE(rng_poisson_from({a, b}, 31), 102U);
            EXPECT_LE(rng_poisson_from({a, b}, 1000) - 684, 2U * 316);
            EXPECT_LE(rng_geometric_from({a, b}, 0.5) - 1, 65U);
            EXPECT_LE(rng_geometric_from({a, b}, 1e-17) - 1, uint64_t{INT64_MAX});
            EXPECT_EQ(rng_integers_i32_from(a, -5, 5), a ? 4 : -5);
        }
    }
}

/* The method changes at p = 1/2, and where the rarer outcome's mean is 32. */
TEST(Binomial, Fits)
{
    for (const Values &p : {Values{1, 0.9},
                            {10, 0.5},
                            {100, 0.3},
                            {63, 0.5},
                            {64, 0.5},
                            {65, 0.501},
                            {100, 0.68},
                            {100, 0.679},
                            {100, 0.681},
                            {1e6, 3.3e-5},
                            {1000, 0.3},
                            {1e9, 0.9}})
        EXPECT_TRUE(fits(binomial(static_cast<uint64_t>(p[0]), p[1]), binomial_cdf(p[0], p[1])));
}

TEST(Binomial, HasRareOutcomesOfHugeTrials)
{
    const Values values = binomial(uint64_t{1} << 60, 1e-18).draw(million);
    const Values shares = {.3157130636, .3639923803, .2098273214, .08063814368, .02324236249};
    for (int k = 0; k < 5; k++)
        EXPECT_TRUE(has_share(values, shares[k], [=](double x) { return x == k; })) << k;
    EXPECT_TRUE(fits(binomial(uint64_t{1} << 62, 0x1p-55), poisson_cdf(128)));

    const uint64_t n = uint64_t{1} << 40;
    const Source failures = mapped(binomial(n, 1 - 0x1p-40, n), [](double x) { return -x; });
    EXPECT_TRUE(fits(failures, poisson_cdf(1), million));
    EXPECT_EQ(count_if(failures(million), [](double x) { return x < 0; }), 0U);
}

TEST(Binomial, KeepsEveryDigitWhenHuge)
{
    const uint64_t n = (uint64_t{1} << 62) - 4;
    EXPECT_TRUE(fits(binomial(n, 0.75, n / 4 * 3), normal_limit(0x1p62 * 3 / 16)));
    EXPECT_TRUE(has_uniform_low_bytes(binomial(n, 0.3)));
}

TEST(Binomial, SharesNoWordsBetweenElements)
{
    const Values x = binomial(10, 0.5).draw(million);
    Values early, late;
    for (size_t e = million / 4; e < million / 2; e++) {
        early.push_back(x[e]);
        late.push_back(x[2 * e + 1]);
    }
    EXPECT_TRUE(independent(early, late));
    EXPECT_FALSE(independent(early, early));
}

/* The method changes at p = 2^-16. */
TEST(Geometric, Fits)
{
    for (const double p : {0.999, 0.5, 0.01, 0x1p-16, 0x1.fp-17, 1e-9, 1e-17})
        EXPECT_TRUE(fits({RNG_GEOMETRIC, {p}, RNG_I64}, geometric_cdf(p)));
    EXPECT_TRUE(has_uniform_low_bytes({RNG_GEOMETRIC, {1e-17}, RNG_U64}));
}

TEST(Geometric, FitsWithinABlock)
{
    const double p = 0x1.fp-17, block = 256,
                 share = geometric_cdf(p)(block / 2) / geometric_cdf(p)(block);
    const rngi_geometric_setup s = rngi_prepare_geometric(p, RNG_U64);
    ASSERT_EQ(1U << s.log2_block, block);
    EXPECT_EQ(rng_geometric_from({UINT64_MAX, static_cast<uint64_t>((share - 1e-12) * 0x1p64)}, p),
              128U);
    EXPECT_EQ(rng_geometric_from({UINT64_MAX, static_cast<uint64_t>((share + 1e-12) * 0x1p64)}, p),
              129U);
}

TEST(SlowCounts, FitABillion)
{
    EXPECT_TRUE(fits({RNG_POISSON, {10}}, poisson_cdf(10), billion));
    EXPECT_TRUE(fits({RNG_POISSON, {4001}}, poisson_cdf(4001), billion));
    EXPECT_TRUE(fits({RNG_BINOMIAL, {80, 0.41}}, binomial_cdf(80, 0.41), billion));
}
