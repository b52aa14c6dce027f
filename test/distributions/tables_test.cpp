/* Choice and Poisson-binomial. */
#include "distributions/fit.h"
#include <rng/kernel.h>

#include <algorithm>
#include <cfloat>
#include <numeric>

namespace
{

class Tables : public testing::Test
{
protected:
    ~Tables() override
    {
        for (rng_table *table : tables_)
            EXPECT_EQ(rng_destroy_table(gen(), table), RNG_OK);
    }

    rng_generator *gen() const { return gen_; }
    rng_table **slot() { return &tables_.emplace_back(); }

    Law choice(const Values &weights, rng_type type = RNG_U32)
    {
        EXPECT_EQ(rng_create_choice(gen(), slot(), weights.data(), weights.size()), RNG_OK);
        return last(RNG_CHOICE, type);
    }

    Law successes(const Values &p, rng_type type = RNG_U32)
    {
        EXPECT_EQ(rng_create_poisson_binomial(gen(), slot(), p.data(), p.size()), RNG_OK);
        return last(RNG_POISSON_BINOMIAL, type);
    }

    Law last(rng_distribution distribution, rng_type type) const
    {
        return {distribution, {}, type, {rng_from_table(tables_.back())}};
    }

    std::string refusal(rng_status status)
    {
        EXPECT_EQ(tables_.back(), nullptr);
        return std::to_string(status) + " " + rng_message(gen());
    }

private:
    Generator gen_ = make_generator();
    std::vector<rng_table *> tables_;
};
using SlowTables = Tables;

rng_alias alias_of(const Law &law)
{
    rng_alias alias;
    rng_get_alias(law.exact[0].value.table, &alias);
    return alias;
}

/* How many of the 2^64 inputs give each value. Those of one entry are consecutive, and change
 * value at most once, so bisection counts them. */
std::vector<long double> count_inputs(const Law &law)
{
    __extension__ using Wide = unsigned __int128;
    const rng_alias alias = alias_of(law);
    const Wide n = Wide{alias.last} + 1;
    std::vector<long double> inputs(alias.first + alias.last + 1);
    for (Wide i = 0; i < n; i++) {
        const auto first = static_cast<uint64_t>(((i << 64) + n - 1) / n);
        const auto last = static_cast<uint64_t>((((i + 1) << 64) + n - 1) / n - 1);
        const uint64_t early = rng_choice_from(first, alias), late = rng_choice_from(last, alias);
        uint64_t low = first, high = last;
        while (early != late && high - low > 1) {
            const uint64_t middle = low + (high - low) / 2;
            (rng_choice_from(middle, alias) == early ? low : high) = middle;
        }
        inputs.at(early) += low - first + 1.0L;
        inputs.at(late) += last - low;
    }
    return inputs;
}

/* The total variation distance from the distribution in proportion to `weights`. */
double distance(const Law &law, const std::vector<long double> &weights)
{
    std::vector<long double> inputs = count_inputs(law);
    inputs.resize(weights.size());
    const long double total = std::accumulate(weights.begin(), weights.end(), 0.0L);
    long double sum = 0;
    for (size_t i = 0; i < weights.size(); i++)
        sum += std::abs(inputs[i] * 0x1p-64L - weights[i] / total);
    return static_cast<double>(sum / 2);
}

std::vector<long double> widened(const Values &values)
{
    return {values.begin(), values.end()};
}

/* One trial at a time. */
std::vector<long double> convolved(const Values &p)
{
    std::vector<long double> chances(p.size() + 1);
    chances[0] = 1;
    for (size_t i = 0; i < p.size(); i++)
        for (size_t k = i + 2; k-- > 0;)
            chances[k] = chances[k] * (1.0L - p[i]) + (k ? chances[k - 1] * p[i] : 0);
    return chances;
}

} // namespace

TEST_F(Tables, ChoiceFits)
{
    const Values weights = Law{RNG_EXPONENTIAL, {1}}.draw(1000);
    for (const rng_type type : {RNG_U16, RNG_I64, RNG_F32})
        EXPECT_TRUE(fits(choice(weights, type), tabulated(0, widened(weights))));
}

TEST_F(Tables, ChoiceKeepsItsBiasBound)
{
    for (const size_t n : {1, 2, 3, 64, 65, 1000, 1000000}) {
        const Values weights = Law{RNG_LOGNORMAL, {0, n % 2 ? 20.0 : 2.0}}.draw(n);
        EXPECT_LT(distance(choice(weights), widened(weights)),
                  0x1p-50 + 0x1p-62 * static_cast<double>(n))
            << n;
    }
    EXPECT_LT(distance(choice({DBL_MAX, DBL_MAX / 2, DBL_MAX}), {2, 1, 2}), 0x1p-50);
    EXPECT_LT(distance(choice({0x1p-1074, 0x3p-1074}), {1, 3}), 0x1p-50);
    EXPECT_LT(distance(choice(Values(49, 0.1)), std::vector<long double>(49, 1)), 0x1p-50);
}

TEST_F(Tables, ZeroWeightsAreNeverChosen)
{
    const std::vector<long double> inputs = count_inputs(choice({0, 1, 0, 1, 0}));
    EXPECT_EQ(inputs[0] + inputs[2] + inputs[4], 0);
    EXPECT_EQ(inputs[1] + inputs[3], 0x1p64L);
}

TEST_F(Tables, TinyWeightsAreResolved)
{
    EXPECT_NEAR(static_cast<double>(count_inputs(choice({1, 1e-12}))[1]), 18446744, 2);
}

TEST_F(Tables, ChoiceGivesItems)
{
    const Values weights = {1, 0, 2, 5};
    const int8_t small[] = {-1, 7, -128, 3};
    const float reals[] = {-0.5F, 7, 1e30F, 3};
    const auto draw = [&](const Law &law, void *out) {
        return rng_fill_choice(make_generator(), rng_vector(law.type, out, 100),
                               law.exact[0].value.table);
    };
    uint32_t indices[100];
    int8_t chosen_small[100];
    float chosen_reals[100];
    ASSERT_EQ(draw(choice(weights), indices), RNG_OK);
    ASSERT_EQ(rng_create_choice_of(gen(), slot(), weights.data(), 4, RNG_I8, small), RNG_OK);
    ASSERT_EQ(draw(last(RNG_CHOICE, RNG_I8), chosen_small), RNG_OK);
    ASSERT_EQ(rng_create_choice_of(gen(), slot(), weights.data(), 4, RNG_F32, reals), RNG_OK);
    ASSERT_EQ(draw(last(RNG_CHOICE, RNG_F32), chosen_reals), RNG_OK);
    for (int i = 0; i < 100; i++)
        ASSERT_TRUE(chosen_small[i] == small[indices[i]] && chosen_reals[i] == reals[indices[i]]);
    EXPECT_EQ(last(RNG_CHOICE, RNG_F64).refusal(),
              "3 choice: the table's items have type f32, not f64");
}

TEST_F(Tables, PoissonBinomialIsTheConvolution)
{
    for (const size_t n : {0, 1, 2, 7, 64, 3001}) {
        const Values p = Law{RNG_BETA, {0.4, 0.6}}.draw(n);
        EXPECT_LT(distance(successes(p), convolved(p)), 0x1p-50 + 0x1p-59 * static_cast<double>(n))
            << n;
    }
    EXPECT_EQ(successes({1, 0, 1, 1, 0}).draw(50), Values(50, 3));
}

TEST_F(Tables, PoissonBinomialFits)
{
    const Values p = {0.1, 0.5, 0.99, 0, 1, 0.3};
    EXPECT_TRUE(fits(successes(p, RNG_F16), tabulated(0, convolved(p))));
    EXPECT_TRUE(fits(successes(Values(1000000, 0.3)), binomial_cdf(1e6, 0.3)));
}

TEST_F(Tables, BadListsAreRefused)
{
    const auto weights = [&](const Values &w) {
        return refusal(rng_create_choice(gen(), slot(), w.data(), w.size()));
    };
    EXPECT_EQ(weights({}), "2 choice: at least one weight must be positive");
    EXPECT_EQ(weights({0, 0}), "2 choice: at least one weight must be positive");
    EXPECT_EQ(weights({1, -1}), "2 choice: weights[1] must be finite and not negative, not -1");
    EXPECT_EQ(weights({NAN}), "2 choice: weights[0] must be finite and not negative, not nan");
    EXPECT_EQ(weights({infinity}), "2 choice: weights[0] must be finite and not negative, not inf");
    const double p[] = {0.5, 1.5};
    EXPECT_EQ(refusal(rng_create_poisson_binomial(gen(), slot(), p, 2)),
              "2 poisson_binomial: p[1] must be a probability, from 0 to 1, not 1.5");
    EXPECT_EQ(refusal(rng_create_choice(gen(), slot(), nullptr, 2)), "1 choice: weights is null");
    EXPECT_EQ(refusal(rng_create_choice(gen(), slot(), p, RNG_MAX_TABLE_SIZE + 1)),
              "2 choice: n must be at most 2^32, not 4294967297");
    EXPECT_EQ(refusal(rng_create_choice_of(gen(), slot(), p, 2, RNG_F64, nullptr)),
              "1 choice: items is null");
    EXPECT_EQ(refusal(rng_create_choice_of(gen(), slot(), p, 2, RNG_PACKED_BIT, p)),
              "3 choice: items cannot have type 13");
    EXPECT_EQ(rng_create_choice(gen(), nullptr, p, 2), RNG_ERROR_ARGUMENT);
    EXPECT_EQ(rng_create_choice(nullptr, slot(), p, 2), RNG_ERROR_ARGUMENT);
}

TEST_F(Tables, WrongUsesAreRefused)
{
    EXPECT_EQ(choice(Values(256, 1), RNG_U8).refusal(), "");
    EXPECT_EQ(choice(Values(257, 1), RNG_U8).refusal(),
              "3 choice does not fit type u8: the type must hold every index exactly (table = "
              "values up to 256)");
    EXPECT_EQ(last(RNG_POISSON_BINOMIAL, RNG_U32).refusal(),
              "1 poisson_binomial: table must come from rng_create_poisson_binomial");
    EXPECT_EQ(last(RNG_POISSON, RNG_U32).refusal(), "1 poisson: lambda cannot be a table");
    EXPECT_EQ((Law{RNG_CHOICE, {1}}.refusal()), "1 choice: table must come from rng_create_choice");
    EXPECT_EQ(rng_fill_choice(gen(), rng_u8(nullptr, 0), nullptr), RNG_ERROR_ARGUMENT);
}

TEST_F(SlowTables, ChoiceFitsABillion)
{
    const Values weights = Law{RNG_EXPONENTIAL, {1}}.draw(1000);
    EXPECT_TRUE(fits(choice(weights, RNG_F64), tabulated(0, widened(weights)), 1000000000));
}
