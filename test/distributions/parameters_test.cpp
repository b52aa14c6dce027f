/* Parameters: invalid ones, extreme ones, and arrays of them. */
#include "distributions/sampling.h"
#include <rng/kernel.h>

#include <algorithm>
#include <cfloat>

namespace
{

bool mentions(const std::string &text, const std::string &part)
{
    return text.find(part) != std::string::npos;
}

TEST(Parameters, NestedDrawsComeFirstFromLeftToRight)
{
    rng_philox4x32_10 nested, apart;
    rng_init(&nested, 1, 0, 0);
    apart = nested;
    const double a = rng_exponential_f64(&apart, 1);
    const double b = rng_gamma_f64(&apart, 3, 2);
    const double expected = rng_beta_f64(&apart, a, b);
    const double got =
        rng_beta_f64(&nested, rng_exponential_f64(&nested, 1), rng_gamma_f64(&nested, 3, 2));
    EXPECT_EQ(got, expected);
}

/* Valid parameters, and for each the values that are not. */
struct Domain {
    Law law;
    std::vector<Values> invalid;
};

std::vector<Domain> domains()
{
    const Values not_positive = {0, -1, NAN, infinity}, not_chance = {-0.1, 1.1, NAN};
    const Values not_size = {-DBL_TRUE_MIN, -1, NAN, infinity},
                 not_finite = {NAN, infinity, -infinity};
    return {{{RNG_LOGUNIFORM, {1, 2}}, {not_positive, not_positive}},
            {{RNG_TRUNCATED_NORMAL, {0, 1, -1, 1}},
             {{NAN, infinity}, {-DBL_TRUE_MIN, -1, NAN, 2e300}, {NAN}, {NAN}}},
            {{RNG_GAMMA, {2, 1}}, {not_size, not_size}},
            {{RNG_BETA, {2, 0.5}}, {not_positive, not_positive}},
            {{RNG_CHI_SQUARED, {3}}, {not_size}},
            {{RNG_STUDENT_T, {3}}, {not_positive}},
            {{RNG_BERNOULLI, {0.5}}, {not_chance}},
            {{RNG_POISSON, {50}}, {{-1, NAN, infinity, 0x1.1p62}}},
            {{RNG_BINOMIAL, {100, 0.4}}, {{-1, 0x1.1p62}, not_chance}},
            {{RNG_GEOMETRIC, {0.1}}, {{0, 9e-18, 1.1, NAN}}},
            {{RNG_CAUCHY, {1, 2}}, {not_finite, not_size}},
            {{RNG_GUMBEL, {1, 2}}, {not_finite, not_size}},
            {{RNG_LAPLACE, {1, 2}}, {not_finite, not_size}},
            {{RNG_LOGISTIC, {1, 2}}, {not_finite, not_size}},
            {{RNG_LOMAX, {1, 2}}, {not_positive, not_size}},
            {{RNG_POWER, {2}}, {not_positive}},
            {{RNG_RAYLEIGH, {2}}, {not_size}},
            {{RNG_TRIANGULAR, {1, 2, 4}}, {not_finite, not_finite, not_finite}},
            {{RNG_WEIBULL, {1, 2}}, {not_size, not_size}},
            {{RNG_LOG_OF_GAMMA, {0.5}}, {not_size}},
            {{RNG_FISHER_F, {1, 2}}, {not_positive, not_positive}},
            {{RNG_NONCENTRAL_CHI_SQUARED, {1, 2}}, {not_size, not_size}},
            {{RNG_NONCENTRAL_F, {1, 2, 3}},
             {{0, 9e-51, NAN, infinity}, not_positive, {-1, NAN, 2e100}}},
            {{RNG_VON_MISES, {1, 2}}, {{NAN, infinity, -2e15}, not_size}},
            {{RNG_WALD, {1, 2}}, {not_positive, not_positive}},
            {{RNG_NEGATIVE_BINOMIAL, {2, 0.1}}, {not_size, {0, -1, 1.1, NAN}}},
            {{RNG_HYPERGEOMETRIC, {5, 9, 4}}, {{-1, 0x1.1p61}, {-1, 0x1.1p61}, {-1}}},
            {{RNG_LOGSERIES, {0.5}}, {{-0.1, 1, NAN}}},
            {{RNG_ZIPF, {3}}, {{1, 0.5, -2, NAN, infinity}}}};
}

/* A fill whose parameter p is the array `each`. */
std::pair<Values, rng_status> draw_each(const Law &law, size_t p, Values each)
{
    std::vector<int64_t> whole(each.size());
    rng_array array = rng_f64(each.data(), each.size());
    if ((law.distribution == RNG_BINOMIAL && p == 0) || law.distribution == RNG_HYPERGEOMETRIC) {
        std::copy(each.begin(), each.end(), whole.begin());
        array = rng_i64(whole.data(), whole.size());
    }
    const Generator gen = law.generator();
    std::vector<rng_param> params = law.params();
    params[p] = rng_each(&array);
    Values values(each.size());
    const rng_array out = rng_f64(values.data(), values.size());
    EXPECT_EQ(rng_fill(gen, law.distribution, &out, params.data(), params.size()), RNG_OK)
        << law.name();
    return {values, rng_poll(gen)};
}

/* Ordinary sizes as often as absurd ones. */
double any_size(rng_philox4x32_10 *s)
{
    const Values edges = {DBL_TRUE_MIN, DBL_MIN, 0.5, 1, 32, 0x1p62, DBL_MAX};
    const uint32_t kind = rng_integers_u32(s, 0, 4);
    if (kind == 0)
        return edges[rng_integers_u32(s, 0, static_cast<uint32_t>(edges.size()))];
    const double reach = kind == 1 ? 1e308 : kind == 2 ? 1e18 : 1e3;
    return rng_loguniform_f64(s, 1 / reach, reach);
}

/* Random parameters for the law, and the bounds of its values. */
std::pair<double, double> randomise(Law &law, rng_philox4x32_10 *s)
{
    Values &p = law.reals;
    std::generate(p.begin(), p.end(), [&] { return any_size(s); });
    switch (law.distribution) {
    case RNG_TRUNCATED_NORMAL:
        for (const int i : {0, 2, 3})
            p[i] *= rng_bernoulli(s, 0.5) ? -1 : 1;
        return {p[2], p[3]};
    case RNG_LOGUNIFORM:
        return {p[0], std::nextafter(p[1], p[0])};
    case RNG_BINOMIAL:
        p = {std::floor(p[0]), p[1] > 1 ? 1 - 1 / p[1] : p[1]};
        return {0, p[0]};
    case RNG_TRIANGULAR:
        std::sort(p.begin(), p.end());
        return {p[0], p[2]};
    case RNG_HYPERGEOMETRIC:
        p = {std::floor(p[0]), std::floor(p[1]), std::floor(p[2])};
        return {0, std::min(p[0], p[2])};
    case RNG_VON_MISES:
        return {-M_PI, M_PI};
    case RNG_BETA:
    case RNG_POWER:
        return {0, 1};
    case RNG_GEOMETRIC:
    case RNG_LOGSERIES:
    case RNG_ZIPF:
        return {1, infinity};
    case RNG_CAUCHY:
    case RNG_GUMBEL:
    case RNG_LAPLACE:
    case RNG_LOGISTIC:
    case RNG_LOG_OF_GAMMA:
    case RNG_STUDENT_T:
        return {-infinity, infinity};
    default:
        return {0, infinity};
    }
}

} // namespace

TEST(Parameters, InvalidScalarsAreNamed)
{
    for (const Domain &domain : domains()) {
        EXPECT_EQ(domain.law.refusal(), "");
        for (size_t p = 0; p < domain.invalid.size(); p++) {
            for (const double value : domain.invalid[p]) {
                Law law = domain.law;
                law.reals[p] = value;
                EXPECT_PRED2(mentions, law.refusal(),
                             std::string("2 ") + rng_distribution_name(law.distribution) + ": " +
                                 rng_param_name(law.distribution, p) + " must")
                    << law.name();
            }
        }
    }
}

TEST(Parameters, TinyNegativesAreNotRoundedIntoRange)
{
    EXPECT_PRED2(mentions, (Law{RNG_NORMAL, {0, -1e-60}, RNG_F32}.refusal()), "stddev must");
    EXPECT_PRED2(mentions, (Law{RNG_MASK, {-1e-60}, RNG_U8}.refusal()), "keep must");
    EXPECT_EQ((Law{RNG_NORMAL, {-1e-60, 1e-60}, RNG_F32}.refusal()), "");
}

TEST(Parameters, InvalidElementsGiveNanAndAreReported)
{
    for (const Domain &domain : domains()) {
        for (size_t p = 0; p < domain.invalid.size(); p++) {
            Values each = domain.invalid[p];
            each.push_back(domain.law.reals[p]);
            const auto [values, status] = draw_each(domain.law, p, each);
            EXPECT_EQ(status, RNG_ERROR_PARAMETER);
            EXPECT_EQ(count_if(values, [](double x) { return std::isnan(x); }), each.size() - 1)
                << domain.law.name();
            EXPECT_EQ(values.back(), domain.law.draw(each.size()).back()) << domain.law.name();
        }
    }
}

TEST(Parameters, KernelsGiveNanOrAllOnes)
{
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 0);
    for (const double value :
         {rng_loguniform_f64(&s, 2, 1), rng_truncated_normal_f64(&s, 0, 1, 2, 1),
          rng_gamma_f64(&s, NAN, 1), rng_chi_squared_f64(&s, -1), rng_beta_f64(&s, 1, -1),
          rng_student_t_f64(&s, 0)})
        EXPECT_TRUE(std::isnan(value));
    EXPECT_EQ(rng_gamma_f16(&s, -1, 1), 0x7fff);
    for (const uint64_t value : {rng_poisson(&s, NAN), rng_binomial(&s, 5, 2), rng_geometric(&s, 0),
                                 rng_integers_u64(&s, 3, 3)})
        EXPECT_EQ(value, RNG_INVALID_COUNT);
    EXPECT_EQ(rng_bernoulli(&s, -1), UINT32_MAX);
    EXPECT_EQ(rng_integers_i32(&s, 5, -5), -1);
}

TEST(Parameters, BoundsMustBeInOrder)
{
    for (const Law &law : {Law{RNG_UNIFORM, {2, 1}},
                           {RNG_UNIFORM, {1.0002, 1.0001}, RNG_F16},
                           {RNG_LOGUNIFORM, {2, 1}},
                           {RNG_TRUNCATED_NORMAL, {0, 1, 1, -1}},
                           {RNG_TRUNCATED_NORMAL, {0, 0, 1, -1}},
                           {RNG_TRUNCATED_NORMAL, {0, 1, infinity, infinity}}})
        EXPECT_PRED2(mentions, law.refusal(), "low must not exceed high") << law.name();
    for (const Law &law :
         {Law{RNG_INTEGERS, {3, 3}, RNG_U8}, {RNG_INTEGERS, {0x1p63, -1}, RNG_I64}})
        EXPECT_PRED2(mentions, law.refusal(), "low must be less than high");
    EXPECT_PRED2(mentions, (Law{RNG_INTEGERS_INCLUSIVE, {4, 3}, RNG_U8}.refusal()),
                 "must not exceed");
    EXPECT_PRED2(mentions, (Law{RNG_BINOMIAL, {2.5, 0.5}}.refusal()), "n must be a 64-bit integer");
    EXPECT_EQ((Law{RNG_CHI_SQUARED, {1, 2}}.refusal()), "2 chi_squared takes 1 parameter, not 2");
}

TEST(Parameters, ThoseThatAreWrongTogetherAreNamed)
{
    EXPECT_PRED2(mentions, (Law{RNG_TRIANGULAR, {0, 2, 1}}.refusal()), "nor mode right");
    EXPECT_PRED2(mentions, (Law{RNG_WALD, {1e200, 1e-200}}.refusal()), "mean / shape must");
    EXPECT_PRED2(mentions, (Law{RNG_NEGATIVE_BINOMIAL, {5, 1e-18}}.refusal()), "above 2^62");
    EXPECT_PRED2(mentions, (Law{RNG_HYPERGEOMETRIC, {2, 3, 6}}.refusal()), "exceed good + bad");
}

TEST(Parameters, NarrowTypesAreRefused)
{
    for (const Law &law : {Law{RNG_POISSON, {5e9}, RNG_U32},
                           {RNG_POISSON, {5e9}, RNG_F32},
                           {RNG_POISSON, {200}, RNG_U8},
                           {RNG_POISSON, {0x1p53}},
                           {RNG_BINOMIAL, {128, 0.99}, RNG_I8},
                           {RNG_BINOMIAL, {257, 0.9}, RNG_BF16},
                           {RNG_GEOMETRIC, {0.1}, RNG_U8},
                           {RNG_INTEGERS, {0, 257}, RNG_U8},
                           {RNG_INTEGERS, {-1, 5}, RNG_U64},
                           {RNG_INTEGERS, {-129, 0}, RNG_I8},
                           {RNG_INTEGERS_INCLUSIVE, {0, 0x1p63}, RNG_I64},
                           {RNG_LOGUNIFORM, {1, 1e5}, RNG_F16},
                           {RNG_LOGUNIFORM, {1.003, 1.005}, RNG_BF16},
                           {RNG_UNIFORM, {1.003, 1.005}, RNG_BF16},
                           {RNG_UNIFORM, {1e5, 1e5}, RNG_F16},
                           {RNG_TRUNCATED_NORMAL, {1e6, 0, 0, 2e6}, RNG_F16},
                           {RNG_TRUNCATED_NORMAL, {1e6, 1, 0, 2e6}, RNG_F16},
                           {RNG_TRIANGULAR, {0, 1, 1e5}, RNG_F16},
                           {RNG_NEGATIVE_BINOMIAL, {1e-3, 1e-12}, RNG_U32},
                           {RNG_HYPERGEOMETRIC, {300, 1, 299}, RNG_U8},
                           {RNG_LOGSERIES, {0.9}, RNG_U8},
                           {RNG_ZIPF, {2}, RNG_F64},
                           {RNG_MERGE, {300, 1, 0.5}, RNG_U8}})
        EXPECT_PRED2(mentions, law.refusal(), "does not fit type") << law.name();
    for (const Law &law : {Law{RNG_POISSON, {5e9}, RNG_I64},
                           {RNG_POISSON, {0x1p62}, RNG_I64},
                           {RNG_BINOMIAL, {127, 0.99}, RNG_I8},
                           {RNG_BINOMIAL, {0x1p60, 1e-18}, RNG_U8},
                           {RNG_GEOMETRIC, {0.2}, RNG_U8},
                           {RNG_TRUNCATED_NORMAL, {0, 1, 5.5, 1e6}, RNG_F16}})
        EXPECT_EQ(law.refusal(), "");
}

/* The vector loops against the functions that kernels call. */
TEST(Loops, AnyParametersGiveTheSameValuesInRangeAsAnArrayOfThem)
{
    const char *wanted = getenv("RNG_CPU_ISA");
    if (wanted && wanted != std::string(rng_get_isa(make_generator())))
        GTEST_SKIP() << "this CPU lacks " << wanted;
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 0);
    for (const Domain &domain : domains()) {
        for (int valid = 0; valid < 100;) {
            Law law = domain.law;
            const auto [low, high] = randomise(law, &s);
            if (!law.refusal().empty())
                continue;
            const size_t count = rng_integers_u32(&s, 1, valid++ % 4 ? 300 : 3000);
            const Values values = law.draw(count);
            ASSERT_EQ(count_if(values, [](double x) { return std::isnan(x); }), 0) << law.name();
            ASSERT_TRUE(values == draw_each(law, 0, Values(count, law.reals[0])).first)
                << law.name();
            ASSERT_GE(*std::min_element(values.begin(), values.end()), low) << law.name();
            ASSERT_LE(*std::max_element(values.begin(), values.end()), high) << law.name();
        }
    }
}

TEST(Wrappers, PassTheirParametersInOrder)
{
    const auto same = [](const Law &law, auto fill, auto... params) {
        int64_t words[50];
        EXPECT_EQ(fill(law.generator(), rng_vector(law.type, words, 50), params...), RNG_OK);
        Values values;
        for (int i = 0; i < 50; i++)
            values.push_back(rngi_load_double(words, law.type, i));
        EXPECT_EQ(values, law.draw(50)) << law.name();
    };
    same({RNG_LOGUNIFORM, {2, 3}}, rng_fill_loguniform, 2, 3);
    same({RNG_TRUNCATED_NORMAL, {1, 2, 3, 4}}, rng_fill_truncated_normal, 1, 2, 3, 4);
    same({RNG_GAMMA, {2, 3}}, rng_fill_gamma, 2, 3);
    same({RNG_BETA, {2, 3}}, rng_fill_beta, 2, 3);
    same({RNG_CHI_SQUARED, {3}}, rng_fill_chi_squared, 3);
    same({RNG_STUDENT_T, {3}}, rng_fill_student_t, 3);
    same({RNG_INTEGERS, {-2, 3}, RNG_I16}, rng_fill_integers, -2, 3);
    same({RNG_INTEGERS_INCLUSIVE, {-2, 3}, RNG_I16}, rng_fill_integers_inclusive, rng_int(-2),
         rng_int(3));
    same({RNG_BERNOULLI, {0.3}}, rng_fill_bernoulli, 0.3);
    same({RNG_POISSON, {3}}, rng_fill_poisson, 3);
    same({RNG_BINOMIAL, {9, 0.3}}, rng_fill_binomial, 9, 0.3);
    same({RNG_GEOMETRIC, {0.3}}, rng_fill_geometric, 0.3);
    same({RNG_CAUCHY, {2, 3}}, rng_fill_cauchy, 2, 3);
    same({RNG_GUMBEL, {2, 3}}, rng_fill_gumbel, 2, 3);
    same({RNG_LAPLACE, {2, 3}}, rng_fill_laplace, 2, 3);
    same({RNG_LOGISTIC, {2, 3}}, rng_fill_logistic, 2, 3);
    same({RNG_LOMAX, {2, 3}}, rng_fill_lomax, 2, 3);
    same({RNG_WEIBULL, {2, 3}}, rng_fill_weibull, 2, 3);
    same({RNG_FISHER_F, {2, 3}}, rng_fill_fisher_f, 2, 3);
    same({RNG_NONCENTRAL_CHI_SQUARED, {2, 3}}, rng_fill_noncentral_chi_squared, 2, 3);
    same({RNG_VON_MISES, {2, 3}}, rng_fill_von_mises, 2, 3);
    same({RNG_WALD, {2, 3}}, rng_fill_wald, 2, 3);
    same({RNG_POWER, {3}}, rng_fill_power, 3);
    same({RNG_RAYLEIGH, {3}}, rng_fill_rayleigh, 3);
    same({RNG_LOG_OF_GAMMA, {3}}, rng_fill_log_of_gamma, 3);
    same({RNG_ZIPF, {3}}, rng_fill_zipf, 3);
    same({RNG_TRIANGULAR, {2, 3, 5}}, rng_fill_triangular, 2, 3, 5);
    same({RNG_NONCENTRAL_F, {2, 3, 5}}, rng_fill_noncentral_f, 2, 3, 5);
    same({RNG_HYPERGEOMETRIC, {20, 30, 9}}, rng_fill_hypergeometric, 20, 30, 9);
    same({RNG_NEGATIVE_BINOMIAL, {3, 0.2}}, rng_fill_negative_binomial, 3, 0.2);
    same({RNG_LOGSERIES, {0.7}}, rng_fill_logseries, 0.7);
}
