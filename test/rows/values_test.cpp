// Rows against MPFR and GSL, and at their extremes. Each statistical check raises one false alarm
// in a million; scipy_test.py has more.
#include "generator/row_steps.h"
#include "support/generator.h"
#include <rng/kernel.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <gsl/gsl_cdf.h>
#include <gtest/gtest.h>
#include <mpfr.h>
#include <numeric>

namespace
{

using Reals = std::vector<double>;
using Counts = std::vector<uint64_t>;
constexpr double alarm_rate = 1e-6, infinity = INFINITY;

support::Generator fresh(rng_engine engine = RNG_PHILOX4X32_10)
{
    return {engine, RNG_BACKEND_CPU, 1};
}

rng_array vector_of(const Reals &x)
{
    return rng_const_vector(RNG_F64, x.data(), x.size());
}

template <typename Element>
struct Matrix {
    int64_t shape[2];
    std::vector<Element> x;

    Matrix(size_t rows, size_t length) : shape{int64_t(rows), int64_t(length)}, x(rows * length) {}
    rng_array array()
    {
        const rng_type type = std::is_integral_v<Element> ? RNG_U64
                              : sizeof(Element) == 4      ? RNG_F32
                                                          : RNG_F64;
        return rng_tensor(type, x.data(), 2, shape, nullptr);
    }
    Element *operator[](int64_t row) { return &x[row * shape[1]]; }
};

struct Exact {
    mpfr_t x;
    explicit Exact(double value = 0)
    {
        mpfr_init2(x, 160);
        mpfr_set_d(x, value, MPFR_RNDN);
    }
    Exact(const Exact &) = delete;
    ~Exact() { mpfr_clear(x); }
};

// The sum of x^power, less 1.
template <typename Element>
double excess(const Element *x, int64_t length, unsigned power)
{
    Exact sum(-1);
    for (int64_t i = 0; i < length; i++) {
        Exact term(x[i]);
        mpfr_pow_ui(term.x, term.x, power, MPFR_RNDN);
        mpfr_add(sum.x, sum.x, term.x, MPFR_RNDN);
    }
    return std::abs(mpfr_get_d(sum.x, MPFR_RNDN));
}

// Chi-square of values that should be uniform on [0, 1].
double chance_of_uniform(const Reals &values)
{
    Reals seen(50);
    for (const double u : values)
        seen.at(std::min(49, int(u * 50)))++;
    const double expected = double(values.size()) / 50;
    double sum = 0;
    for (const double n : seen)
        sum += (n - expected) * (n - expected) / expected;
    return gsl_cdf_chisq_Q(sum, 49);
}

void expect_binomial(uint64_t seen, unsigned trials, double p)
{
    EXPECT_GT(gsl_cdf_binomial_P(unsigned(seen), p, trials), alarm_rate / 2);
    EXPECT_GT(seen ? gsl_cdf_binomial_Q(unsigned(seen) - 1, p, trials) : 1, alarm_rate / 2);
}

// The uniform that picks in a row of fresh(), as docs/rows.md defines it.
double uniform_of(uint64_t row)
{
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 4 * row);
    const rng_u32x4 key = {rng_next32(&s), rng_next32(&s), rng_next32(&s), rng_next32(&s)};
    const rng_u32x4 block = rng_philox4x32_block({0, 0xa500000b}, key, 10);
    return double(rng_join(block.z, block.w)) * 0x1p-64;
}

// P(index < i) for each i up to the length.
Reals softmax_cdf(const Reals &logits, double temperature)
{
    const double top = *std::max_element(logits.begin(), logits.end());
    Exact sum, term;
    Reals cdf = {0};
    for (size_t i = 0; i < logits.size(); i++) {
        if (i == 0 || logits[i] != logits[i - 1]) {
            mpfr_set_d(term.x, logits[i], MPFR_RNDN);
            mpfr_sub_d(term.x, term.x, top, MPFR_RNDN);
            mpfr_div_d(term.x, term.x, temperature, MPFR_RNDN);
            mpfr_exp(term.x, term.x, MPFR_RNDN);
        }
        mpfr_add(sum.x, sum.x, term.x, MPFR_RNDN);
        cdf.push_back(mpfr_get_d(sum.x, MPFR_RNDN));
    }
    for (double &below : cdf)
        below /= mpfr_get_d(sum.x, MPFR_RNDN);
    return cdf;
}

Counts picks(const Reals &logits, double temperature, size_t rows, bool narrow = false)
{
    const std::vector<float> floats(logits.begin(), logits.end());
    const auto gen = fresh();
    Counts out(rows);
    gen.must(rng_fill_categorical(gen, rng_u64(out.data(), rows),
                                  narrow ? rng_const_vector(RNG_F32, floats.data(), floats.size())
                                         : vector_of(logits),
                                  rng_real(temperature), nullptr, 0));
    return out;
}

// Exact in f32.
Reals some_logits(size_t length)
{
    Reals logits(length);
    for (size_t i = 0; i < length; i++)
        logits[i] = i % 7 == 3 ? -infinity : double(rng_mix_seed(i) % 4096) / 256 - 9;
    return logits;
}

TEST(Categorical, InvertsTheExactDistribution)
{
    for (const size_t length : {2, 9, 512, 513, 3000, 140000}) {
        const Reals logits = some_logits(length);
        for (const double temperature : {0.8, 1e-20, 0.02, 50.0, 1e300}) {
            if (length > 3000 && temperature != 0.8)
                continue;
            const Reals cdf = softmax_cdf(logits, temperature);
            for (const bool narrow : {false, true}) {
                const Counts got = picks(logits, temperature, length > 3000 ? 20 : 500, narrow);
                const double slack = narrow ? 1e-6 : 1e-15;
                for (size_t r = 0; r < got.size(); r++) {
                    ASSERT_GT(logits.at(got[r]), -infinity);
                    ASSERT_GE(uniform_of(r), cdf[got[r]] - slack) << length << " " << temperature;
                    ASSERT_LE(uniform_of(r), cdf[got[r] + 1] + slack) << length;
                }
            }
        }
    }
}

// No number of draws could show an error this small.
TEST(Categorical, MassesAreWithinTheirBound)
{
    for (const rng_type type : {RNG_F32, RNG_F64}) {
        for (uint64_t i = 0; i < 10000; i++) {
            const auto unit = [&](int k) {
                return double(rng_mix_seed(3 * i + k) >> 11) * 0x1p-53;
            };
            rngi_row_job job{};
            rngi_row row{};
            job.in.starts.type = type;
            row.setting.real = std::exp(8 * unit(0) - 4);
            const float top = float(40 * unit(1) - 20);
            const float logit = float(top - 46 * unit(2) * row.setting.real);
            const rngi_balance balance = rngi_balance_of(RNG_CATEGORICAL, &job, &row, top);
            Exact mass(logit);
            mpfr_sub_d(mass.x, mass.x, top, MPFR_RNDN);
            mpfr_div_d(mass.x, mass.x, row.setting.real, MPFR_RNDN);
            const double x = -mpfr_get_d(mass.x, MPFR_RNDN);
            mpfr_exp(mass.x, mass.x, MPFR_RNDN);
            mpfr_mul_2ui(mass.x, mass.x, 63, MPFR_RNDN);
            const double bound =
                mpfr_get_d(mass.x, MPFR_RNDN) * (type == RNG_F32 ? 0x1p-22 : 0x1p-51) * (1 + x);
            mpfr_sub_d(mass.x, mass.x, double(rngi_mass(RNG_CATEGORICAL, &balance, logit)),
                       MPFR_RNDN);
            ASSERT_GE(mpfr_get_d(mass.x, MPFR_RNDN), -bound) << x;
            ASSERT_LE(mpfr_get_d(mass.x, MPFR_RNDN), bound + 1) << x;
        }
    }
}

// 131,071 items of p = 1e-8, after one that has the rest.
Reals rare_tail()
{
    Reals logits(131072, float(std::log(1e-8)));
    logits[0] = float(std::log1p(-131071e-8));
    return logits;
}

// It makes only those of 20,000 rows whose uniforms lie in the tail or near it.
TEST(Categorical, ReachesARareTailExactlyWhereItShould)
{
    const Reals logits = rare_tail(), cdf = softmax_cdf(logits, 1);
    const std::vector<float> floats(logits.begin(), logits.end());
    const int64_t rows = 20000;
    uint64_t in_tail = 0;
    for (int64_t r = 0; r < rows; r++) {
        if (uniform_of(r) < 0.995)
            continue;
        const auto gen = fresh();
        uint64_t got = 0;
        gen.must(rng_fill_categorical(gen, rng_shard(rng_u64(&got, 1), &rows, &r),
                                      rng_const_vector(RNG_F32, floats.data(), floats.size()),
                                      rng_real(1), nullptr, 0));
        EXPECT_GE(uniform_of(r), cdf.at(got) - 1e-8);
        EXPECT_LE(uniform_of(r), cdf.at(got + 1) + 1e-8);
        in_tail += got > 0;
    }
    expect_binomial(in_tail, rows, 131071e-8);
}

TEST(SlowCategorical, DrawsARareTailAsOftenAsItShould)
{
    const Counts got = picks(rare_tail(), 1, 200000, true);
    expect_binomial(got.size() - std::count(got.begin(), got.end(), 0), 200000, 131071e-8);
}

TEST(Categorical, PaddingChangesNothing)
{
    for (const bool narrow : {false, true}) {
        Reals logits = some_logits(40);
        const Counts unpadded = picks(logits, 0.9, 300, narrow);
        for (const size_t length : {41, 600, 5000}) {
            logits.resize(length, -infinity);
            EXPECT_EQ(picks(logits, 0.9, 300, narrow), unpadded);
        }
    }
}

TEST(Categorical, TemperatureZeroGivesTheFirstLargest)
{
    for (const size_t length : {10, 3000}) {
        Reals logits(length, -1);
        logits[length - 4] = -0.0;
        logits[length - 2] = 0;
        for (const bool narrow : {false, true})
            EXPECT_EQ(picks(logits, 0, 50, narrow), Counts(50, length - 4));
    }
}

TEST(Categorical, LogitsMaySpanTheirType)
{
    EXPECT_EQ(picks({-1.7e308, 1.7e308, 0}, 1e300, 50), Counts(50, 1));
    EXPECT_EQ(picks({-3e38, 0, 3e38}, 1e18, 50, true), Counts(50, 2));
    EXPECT_EQ(picks({-3e38, -infinity}, 1, 50, true), Counts(50, 0));
}

TEST(Categorical, RowsWithNoDistributionAreMarked)
{
    for (const size_t length : {3, 3000}) {
        for (const double last : {-infinity, infinity, double(NAN), -double(NAN)}) {
            Reals logits(length, last == -infinity ? last : 0);
            logits.back() = last;
            for (const bool narrow : {false, true})
                for (const double temperature : {0.0, 1.0})
                    EXPECT_EQ(picks(logits, temperature, 2, narrow), Counts(2, UINT64_MAX));
        }
    }
}

TEST(Categorical, WeightsMayBeSubnormalOrSumPastTheGreatestReal)
{
    for (const double unit : {5e-324, 0x1p-1024, 1.0, 0x1p1021}) {
        const auto gen = fresh();
        Counts got(2000);
        gen.must(rng_fill_weighted_categorical(gen, rng_u64(got.data(), got.size()),
                                               vector_of({unit, -0.0, 7 * unit, 2 * unit}), nullptr,
                                               0));
        for (size_t r = 0; r < got.size(); r++)
            ASSERT_EQ(got[r], uniform_of(r) < 0.1 ? 0U : uniform_of(r) < 0.8 ? 2U : 3U) << unit;
    }
}

template <typename Element = double>
Matrix<Element> dirichlet(const Reals &alpha, size_t rows)
{
    const auto gen = fresh();
    Matrix<Element> out(rows, alpha.size());
    gen.must(rng_fill_dirichlet(gen, out.array(), vector_of(alpha), nullptr, 0));
    gen.must(rng_poll(gen));
    return out;
}

TEST(Dirichlet, SumsToOneWithinItsBound)
{
    for (const double alpha : {5e-324, 1e-280, 1e-3, 1.0, 1e15, 1.7e308}) {
        for (const int64_t length : {1, 3, 700, 30000}) {
            const int64_t rows = 2000 / length + 1;
            auto wide = dirichlet(Reals(length, alpha), rows);
            auto narrow = dirichlet<float>(Reals(length, alpha), rows);
            const double bound = 0x1p-51 + double(length) * 0x1p-63;
            for (int64_t r = 0; r < rows; r++) {
                ASSERT_LE(excess(wide[r], length, 1), bound) << alpha << " " << length;
                ASSERT_LE(excess(narrow[r], length, 1), bound + 0x1p-24) << alpha << " " << length;
            }
        }
    }
}

TEST(Dirichlet, ZeroGivesZero)
{
    auto some = dirichlet({0, 1e-3, -0.0}, 100);
    for (int r = 0; r < 100; r++)
        EXPECT_EQ(Reals(some[r], some[r] + 3), (Reals{0, 1, 0}));
    EXPECT_EQ(dirichlet(Reals(3), 1).x, Reals(3));
    EXPECT_EQ(dirichlet(Reals(900), 1).x, Reals(900));
}

// The second pair lies on both sides of the change of scale.
TEST(Dirichlet, TinyAlphasPickOneElementInProportion)
{
    for (const double unit : {5e-324, 0x1p-901}) {
        auto x = dirichlet({unit, 3 * unit}, 20000);
        uint64_t firsts = 0;
        for (int r = 0; r < 20000; r++) {
            ASSERT_TRUE(x[r][0] + x[r][1] == 1 && x[r][0] * x[r][1] == 0);
            firsts += x[r][0] == 1;
        }
        expect_binomial(firsts, 20000, 0.25);
    }
}

TEST(Multinomial, CountsSumExactlyAndSkipZeros)
{
    const Reals tenths(10, 0.1); // 1 less the rounded sum of these is not 0
    for (const size_t length : {11, 700, 200000}) {
        for (const uint64_t n : {UINT64_C(0), UINT64_C(1), UINT64_C(999), UINT64_C(1) << 62}) {
            Reals weights(length);
            for (size_t i = 0; i < 10; i++)
                weights[i * (length / 10)] = tenths[i];
            const auto gen = fresh();
            Matrix<uint64_t> out(length > 700 ? 1 : 20, length);
            gen.must(rng_fill_multinomial(gen, out.array(), rng_uint(n), vector_of(weights),
                                          nullptr, 0));
            for (int64_t r = 0; r < out.shape[0]; r++) {
                ASSERT_EQ(std::accumulate(out[r], out[r] + length, UINT64_C(0)), n);
                for (size_t i = 0; i < length; i++)
                    ASSERT_LE(out[r][i], weights[i] ? n : 0);
            }
        }
    }
}

// Each count of the rare item is Poisson, to 1e-18.
TEST(Multinomial, KeepsAChanceUnderOneIn2To63)
{
    const double n = 0x1p62;
    for (const size_t length : {2, 700}) {
        for (const double weight : {1e-19, 2e-19, 1e-18}) {
            Reals weights(length);
            weights[0] = weight;
            weights[length - 1] = 1;
            const auto gen = fresh();
            Matrix<uint64_t> out(length == 2 ? 200000 : 2000, length);
            gen.must(rng_fill_multinomial(gen, out.array(), rng_real(n), vector_of(weights),
                                          nullptr, 0));
            double total = 0;
            for (int64_t r = 0; r < out.shape[0]; r++)
                total += double(out[r][0]);
            const double expected = n * weight * double(out.shape[0]);
            EXPECT_NEAR(total, expected, 4.89 * std::sqrt(expected)) << weight;
        }
    }
}

TEST(Multinomial, PaddingChangesNothing)
{
    Reals weights = {5, 0, 1, 2.5, 9};
    Counts unpadded;
    for (const size_t length : {5, 9, 3000}) {
        weights.resize(length);
        const auto gen = fresh();
        Counts out(length);
        gen.must(rng_fill_multinomial(gen, rng_u64(out.data(), length), rng_int(1000000),
                                      vector_of(weights), nullptr, 0));
        out.resize(5);
        unpadded = length == 5 ? out : unpadded;
        EXPECT_EQ(out, unpadded);
    }
}

TEST(MultivariateHypergeometric, TakesAllOrMarksTheRow)
{
    for (const size_t length : {3, 1500}) {
        Counts counts(length, 7), out(length);
        counts[1] = (UINT64_C(1) << 61) - 7 * (length - 1);
        const auto draw = [&](uint64_t sample) {
            const auto gen = fresh();
            gen.must(rng_fill_multivariate_hypergeometric(
                gen, rng_u64(out.data(), length), rng_uint(sample), rng_u64(counts.data(), length),
                nullptr, 0));
            return rng_poll(gen);
        };
        EXPECT_EQ(draw(UINT64_C(1) << 61), RNG_OK);
        EXPECT_EQ(out, counts);
        EXPECT_EQ(draw((UINT64_C(1) << 61) + 1), RNG_ERROR_PARAMETER);
        counts[0]++;
        EXPECT_EQ(draw(1), RNG_ERROR_PARAMETER);
        EXPECT_EQ(out, Counts(length, UINT64_MAX));
    }
}

// The component along any unit vector, moved to [0, 1], is beta with both shapes (d - 1) / 2.
template <typename Element>
void expect_directions(Matrix<Element> &x, double bound)
{
    const int64_t d = x.shape[1];
    Reals along[3];
    for (int64_t r = 0; r < x.shape[0]; r++) {
        if (r * d < 20000) {
            ASSERT_LE(excess(x[r], d, 2), bound) << d;
        }
        const double components[] = {x[r][0], x[r][d - 1],
                                     std::accumulate(x[r], x[r] + d, 0.0) / std::sqrt(d)};
        for (int k = 0; k < 3; k++)
            along[k].push_back(
                gsl_cdf_beta_P((components[k] + 1) / 2, double(d - 1) / 2, double(d - 1) / 2));
    }
    for (const Reals &uniforms : along)
        EXPECT_GT(chance_of_uniform(uniforms), alarm_rate) << d;
}

TEST(Direction, IsUniformOnTheSphere)
{
    const auto gen = fresh();
    for (const size_t d : {2, 3, 8, 601}) {
        Matrix<double> x(d > 8 ? 4000 : 50000, d);
        gen.must(rng_fill_direction(gen, x.array(), nullptr, 0));
        expect_directions(x, 0x1p-50 + double(d) * 0x1p-63);
    }
    Matrix<double> signs(1000, 1);
    gen.must(rng_fill_direction(gen, signs.array(), nullptr, 0));
    const auto ups = std::count(signs.x.begin(), signs.x.end(), 1.0);
    EXPECT_EQ(ups + std::count(signs.x.begin(), signs.x.end(), -1.0), 1000);
    expect_binomial(ups, 1000, 0.5);
}

template <typename Element, typename Draw>
void expect_kernel_directions(size_t d, double bound, const Draw &draw)
{
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 0);
    Matrix<Element> x(50000, d);
    for (int64_t r = 0; r < x.shape[0]; r++) {
        const auto point = draw(&s);
        std::memcpy(x[r], &point, sizeof point);
    }
    expect_directions(x, bound);
}

TEST(Direction, KernelDrawsAreUniformOnTheSphere)
{
    expect_kernel_directions<float>(2, 0x1p-21, [](auto *s) { return rng_direction2_f32(s); });
    expect_kernel_directions<float>(3, 0x1p-21, [](auto *s) { return rng_direction3_f32(s); });
    expect_kernel_directions<double>(2, 0x1p-50, [](auto *s) { return rng_direction2_f64(s); });
    expect_kernel_directions<double>(3, 0x1p-50, [](auto *s) { return rng_direction3_f64(s); });
    EXPECT_EQ(rng_direction3_f32_from(UINT64_C(0)).z, -1 + 0x1p-24F);
    EXPECT_EQ(rng_direction3_f32_from(UINT64_MAX).z, 1 - 0x1p-24F);
}

template <typename Element>
void expect_transformed_normals(rng_engine engine, int64_t rows, int64_t d, int64_t k, bool shared)
{
    const auto gen = fresh(engine), plain = fresh(engine);
    Matrix<Element> out(rows, d), z(rows, k);
    Reals mean(d), factor((shared ? 1 : rows) * d * k);
    for (size_t i = 0; i < factor.size(); i++)
        mean[i % d] = factor[i] = std::sin(double(i));
    const int64_t shape[] = {shared ? 1 : rows, d, k};
    gen.must(rng_fill_multivariate_normal(gen, out.array(), vector_of(mean),
                                          rng_tensor(RNG_F64, factor.data(), 3, shape, nullptr),
                                          nullptr, 0));
    plain.must(rng_fill_normal(plain, z.array(), 0, 1));
    EXPECT_EQ(gen.save(), plain.save());
    for (int64_t i = 0; i < rows * d; i++) {
        double sum = mean[i % d];
        for (int64_t j = 0; j < k; j++)
            sum = std::fma(factor[(shared ? i % d : i) * k + j], double(z[i / d][j]), sum);
        ASSERT_EQ(out.x[i], Element(sum)) << rows << " x " << d << " x " << k;
    }
}

TEST(MultivariateNormal, IsTheMeanPlusTheFactorTimesTheOrdinaryNormals)
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_SCRAMBLED_SOBOL64}) {
        expect_transformed_normals<double>(engine, 67, 3, 5, true);
        expect_transformed_normals<float>(engine, 67, 37, 3, true);
        expect_transformed_normals<double>(engine, 37, 19, 601, true);
        expect_transformed_normals<float>(engine, 9, 4, 4, false);
    }
}

// Of variables that are `rank` independent ones, mixed and then scaled by up to 1e100 either way.
Reals covariance_of_rank(size_t d, size_t rank)
{
    Reals mixed(d * rank), covariance(d * d);
    for (size_t i = 0; i < mixed.size(); i++)
        mixed[i] = (double(rng_mix_seed(i) >> 11) * 0x1p-52 - 1) *
                   std::pow(10.0, 50 * (double(i / rank % 5) - 2));
    for (size_t i = 0; i < d * d; i++)
        for (size_t k = 0; k < rank; k++)
            covariance[i] += mixed[i / d * rank + k] * mixed[i % d * rank + k];
    return covariance;
}

void expect_factor(const Reals &covariance, size_t d, double bound, size_t *rank)
{
    const auto gen = fresh();
    Reals factor(d * d, 7);
    gen.must(rng_factor_covariance(gen, factor.data(), covariance.data(), d, rank));
    for (size_t i = 0; i < d; i++) {
        for (size_t j = 0; j < d; j++) {
            Exact sum(-covariance[i * d + j]);
            for (size_t k = 0; k < d; k++)
                mpfr_fma(sum.x, Exact(factor[i * d + k]).x, Exact(factor[j * d + k]).x, sum.x,
                         MPFR_RNDN);
            ASSERT_LE(std::abs(mpfr_get_d(sum.x, MPFR_RNDN)),
                      bound * std::sqrt(covariance[i * d + i]) * std::sqrt(covariance[j * d + j]));
            ASSERT_TRUE(!rank || j < *rank || factor[i * d + j] == 0);
        }
    }
}

TEST(Covariance, IsItsFactorTimesTheTranspose)
{
    for (const size_t d : {1, 4, 40}) {
        for (const size_t expected : {size_t{0}, size_t{1}, d / 2, d}) {
            size_t rank = 99;
            expect_factor(covariance_of_rank(d, expected), d, double(d) * 0x1p-47, &rank);
            EXPECT_EQ(rank, expected);
        }
    }
    Reals hilbert(400), rounded = covariance_of_rank(40, 7);
    for (size_t i = 0; i < 400; i++)
        hilbert[i] = 1 / double(size_t{i / 20} + i % 20 + 1);
    expect_factor(hilbert, 20, 20 * 0x1p-47, nullptr);
    expect_factor({4, 0, 2, 0, 0, 0, 2, 0, 1}, 3, 0, nullptr);
    for (double &entry : rounded) { // to 30 bits, so that it is only nearly semidefinite
        int exponent = 0;
        const double fraction = std::frexp(entry, &exponent);
        entry = std::ldexp(std::round(fraction * 0x1p30), exponent - 30);
    }
    expect_factor(rounded, 40, 1e-6, nullptr);
    Reals narrow = covariance_of_rank(200, 100); // as if it had been worked out in f32
    for (double &entry : narrow)
        entry *= 1 + 0x1p-23 * (double(rng_mix_seed(rngi_bits(entry)) % 3) - 1);
    expect_factor(narrow, 200, 26e-6, nullptr);
}

TEST(Covariance, IsRefusedWithItsFault)
{
    const std::pair<Reals, std::string> cases[] = {
        {{1, 0, 0, NAN}, "finite (covariance[1][1] = nan)"},
        {{1, 0.5, 0.4, 1}, "symmetric (covariance[1][0] = 0.4)"},
        {{1, 0, 0, -1e-300}, "semidefinite (covariance[1][1] = -1e-300)"},
        {{1, 2, 2, 1}, "semidefinite (covariance[1][0] = 2)"},
        {{0, 1e-9, 1e-9, 1}, "semidefinite (covariance[1][0] = 1e-09)"},
        {{1, 0.9, 0.9, 0.9, 1, -0.9, 0.9, -0.9, 1}, "semidefinite; its factor misses"}};
    for (const auto &[covariance, cause] : cases) {
        const auto gen = fresh();
        Reals factor(9, 7);
        EXPECT_EQ(rng_factor_covariance(gen, factor.data(), covariance.data(),
                                        covariance.size() == 4 ? 2 : 3, nullptr),
                  RNG_ERROR_PARAMETER);
        EXPECT_NE(std::string(rng_message(gen)).find(cause), std::string::npos) << rng_message(gen);
        EXPECT_EQ(factor, Reals(9, 7));
    }
}

} // namespace
