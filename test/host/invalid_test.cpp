// Invalid elements of parameter arrays, and what messages say of refused values.
#include "host/generator.h"
#include <cmath>

using testing::IsSubstring;

namespace
{

std::string polled(const Generator &gen)
{
    return rng_poll(gen) == RNG_ERROR_PARAMETER ? rng_message(gen) : "nothing";
}

void fill(const Generator &gen, rng_distribution distribution, rng_array out,
          std::vector<rng_param> params)
{
    gen.must(rng_fill(gen, distribution, &out, params.data(), params.size()));
}

} // namespace

TEST(InvalidElement, IsMinusOneInAWideType)
{
    const Generator gen;
    double p[] = {1, 2, 0};
    const rng_array each = rng_f64(p, 3);
    for (const rng_distribution distribution : {RNG_BERNOULLI, RNG_MASK}) {
        std::vector<int64_t> out(3);
        fill(gen, distribution, rng_i64(out.data(), 3), {rng_each(&each)});
        EXPECT_EQ(out, (std::vector<int64_t>{1, -1, 0}));
    }
}

TEST(InvalidElement, ATinyNegativeIsOneUnlessItIsAMean)
{
    const Generator gen;
    double tiny[] = {-0.0, -1e-60}, wide[2];
    float out[2];
    const rng_array each = rng_f64(tiny, 2), wide_out = rng_f64(wide, 2);
    fill(gen, RNG_NORMAL, rng_f32(out, 2), {rng_each(&each), rng_real(1)});
    EXPECT_EQ(polled(gen), "nothing");
    fill(gen, RNG_NORMAL, rng_f32(out, 2), {rng_real(5), rng_each(&each)});
    EXPECT_TRUE(out[0] == 5 && std::isnan(out[1]));
    EXPECT_PRED_FORMAT2(IsSubstring, "stddev[1] = -1e-60", polled(gen));
    fill(gen, RNG_SCALED_DROPOUT, wide_out, {rng_real(5), rng_each(&each)});
    EXPECT_TRUE(wide[0] == 0 && std::isnan(wide[1]));
    EXPECT_EQ(rng_scaled_dropout(gen, wide_out, wide_out, -1e-60), RNG_ERROR_PARAMETER);
    EXPECT_EQ(rng_merge(gen, wide_out, wide_out, wide_out, -1e-60), RNG_ERROR_PARAMETER);
}

// In Fortran order, a thread meets later elements before earlier ones.
TEST(InvalidElement, TheLowestIsNamedWhateverTheThreadsAndLayout)
{
    const int64_t shape[] = {600, 2000}, fortran[] = {1, 600};
    std::vector<float> out(600 * 2000), stddev(out.size(), 1);
    for (const size_t index : {1999, 2000, 600000, 1199999})
        stddev[index] = -float(index);
    const rng_array each = rng_tensor(RNG_F32, stddev.data(), 2, shape, nullptr);
    for (const int64_t *strides : {fortran, static_cast<const int64_t *>(nullptr)}) {
        for (int threads = 1; threads <= 4; threads++) {
            const Generator gen;
            gen.must(rng_set_threads(gen, threads));
            fill(gen, RNG_NORMAL, rng_tensor(RNG_F32, out.data(), 2, shape, strides),
                 {rng_real(0), rng_each(&each)});
            EXPECT_EQ(polled(gen), "invalid element at index 1999 of out: normal: stddev must be "
                                   "finite and not negative (mean = 0, stddev[1999] = -1999, "
                                   "taken as f32)");
        }
    }
}

TEST(InvalidElement, ABroadcastParameterHasItsOwnIndex)
{
    const Generator gen;
    const int64_t shape[] = {3, 4}, column[] = {3, 1};
    int32_t low[] = {0, 0, 9}, out[12];
    const rng_array each = rng_tensor(RNG_I32, low, 2, column, nullptr);
    fill(gen, RNG_INTEGERS, rng_tensor(RNG_I32, out, 2, shape, nullptr),
         {rng_each(&each), rng_int(7)});
    const std::string message = polled(gen);
    EXPECT_PRED_FORMAT2(IsSubstring, "index 8 of out", message);
    EXPECT_PRED_FORMAT2(IsSubstring, "(low[2] = 9, high = 7)", message);
}

TEST(InvalidElement, ThePollNamesTheFirstFillsThoughItWasOverwritten)
{
    const Generator gen;
    double x[] = {1, 1, 1, 1, 1, 1, 1, 1, -3}, p[] = {2};
    const rng_array in_place = rng_f64(x, 9), each = rng_f64(p, 1);
    fill(gen, RNG_NORMAL, in_place, {rng_real(-100), rng_each(&in_place)});
    fill(gen, RNG_BERNOULLI, in_place, {rng_each(&each)});
    EXPECT_PRED_FORMAT2(IsSubstring, "stddev[8] = -3", polled(gen));
    EXPECT_EQ(polled(gen), "nothing");
}

TEST(Message, ARefusedValueReadsBackAsItself)
{
    const Generator gen;
    double out[2], p[] = {0.5, 1 + 0x1p-52}, weights[] = {1, -0.1};
    rng_table *table = nullptr;
    EXPECT_NE(rng_fill_bernoulli(gen, rng_f64(out, 2), p[1]), RNG_OK);
    EXPECT_PRED_FORMAT2(IsSubstring, "p = 1.0000000000000002)", rng_message(gen));
    EXPECT_NE(rng_create_poisson_binomial(gen, &table, p, 2), RNG_OK);
    EXPECT_PRED_FORMAT2(IsSubstring, "not 1.0000000000000002", rng_message(gen));
    EXPECT_NE(rng_sample(gen, rng_f64(out, 1), rng_f64(weights, 2), nullptr, 0), RNG_OK);
    EXPECT_STREQ(rng_message(gen), "sample: weight 1 must be finite and not negative, not -0.1");
}
