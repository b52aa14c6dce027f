// What never changes a row, where rows lie in the stream, and what is refused.
#include "rows/problem.h"
#include "support/generator.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <numeric>

using namespace rows;

namespace
{

support::Generator fresh(rng_engine engine = RNG_PHILOX4X32_10)
{
    return {engine, RNG_BACKEND_CPU, 3};
}

Bytes made(const Problem &p)
{
    return Call(fresh(), p).make();
}

// Rows that share a patch, and rows of several.
std::vector<Problem> problems()
{
    std::vector<Problem> all;
    for (const Problem &kind : kinds())
        for (const int64_t length : {3, 70, 1100})
            all.push_back(kind.sized(1200 / length + 6, length));
    return all;
}

Bytes rows_of(const Bytes &all, const Problem &p, int64_t first, int64_t count)
{
    const int64_t size = static_cast<int64_t>(all.size()) / p.rows;
    return {all.begin() + first * size, all.begin() + (first + count) * size};
}

TEST(Rows, StridesChangeNothing)
{
    for (Problem p : problems()) {
        for (const bool broadcasts : {false, true}) {
            p.broadcasts = broadcasts;
            p.layout = Layout::plain;
            const Bytes plain = made(p);
            for (const Layout layout : {Layout::transposed, Layout::reversed}) {
                p.layout = layout;
                EXPECT_TRUE(made(p) == plain) << p.name();
            }
        }
    }
}

TEST(Rows, AShardIsItsPartOfTheWhole)
{
    for (const Problem &p : problems()) {
        const auto whole = fresh();
        const Bytes all = Call(whole, p).make();
        for (const int64_t count : {0, 1, 5}) {
            const auto part = fresh();
            EXPECT_TRUE(Call(part, p, 2, count).make() == rows_of(all, p, 2, count)) << p.name();
            EXPECT_EQ(part.save(), whole.save()) << p.name();
        }
        if (p.operation != RNG_MULTIVARIATE_NORMAL) {
            EXPECT_EQ(whole.position().word, 4U * p.rows) << p.name();
        }
    }
}

void expect_threads_change_nothing(Problem p, int threads)
{
    p.spoiled = p.rows > 1 && p.can_be_spoiled();
    const auto one = fresh(), several = fresh();
    one.must(rng_set_threads(one, 1));
    several.must(rng_set_threads(several, threads));
    EXPECT_TRUE(Call(one, p).make() == Call(several, p).make()) << p.name();
    EXPECT_EQ(rng_poll(one), rng_poll(several));
    EXPECT_STREQ(rng_message(one), rng_message(several));
}

// A thread takes at least 2^18 elements. These are one of each way to finish a row.
TEST(Rows, ThreadsChangeNothing)
{
    for (const Problem &kind : kinds())
        if (kind.in == RNG_BF16 || kind.out == RNG_BF16 || kind.out == RNG_F16 ||
            kind.in == RNG_I16)
            expect_threads_change_nothing(kind.sized(1, 530001), 2);
    expect_threads_change_nothing(kinds()[0].sized(4701, 115), 2);
}

TEST(SlowRows, ThreadsChangeNothing)
{
    for (const Problem &kind : kinds())
        for (const Problem &p :
             {kind.sized(1, 1000003), kind.sized(70001, 15), kind.sized(999, 999)})
            expect_threads_change_nothing(p, 3);
}

TEST(Rows, AnEntryOfABatchGetsWhatItsOwnGeneratorWould)
{
    uint64_t seeds[] = {8, 9, 10};
    const rng_array each = rng_u64(seeds, 3);
    const rng_batch batch = {rng_each(&each), rng_uint(4), rng_uint(0)};
    for (const Problem &kind : kinds()) {
        Problem p = kind.sized(3, 40);
        p.broadcasts = true;
        if (p.operation == RNG_SHUFFLE_ROWS)
            continue; // its input cannot be broadcast
        const auto gen = fresh();
        Call call(gen, p);
        call.out = rng_batched(call.out, &batch);
        const Bytes all = call.make();
        for (int entry = 0; entry < 3; entry++) {
            const support::Generator alone(RNG_PHILOX4X32_10, RNG_BACKEND_CPU, seeds[entry]);
            alone.must(rng_set_subsequence(alone, 4));
            EXPECT_TRUE(Call(alone, p.sized(1, 40)).make() == rows_of(all, p, entry, 1))
                << p.name();
        }
        EXPECT_EQ(gen.save(), fresh().save());
    }
}

TEST(Rows, SharedRowsAreAlike)
{
    Problem p = {RNG_DIRECTION, RNG_F64, RNG_F64, 4, 5};
    const auto gen = fresh();
    Call call(gen, p);
    call.out.shared = 1;
    EXPECT_EQ(rows_of(call.make(), p, 3, 1), made(p.sized(1, 5)));
    EXPECT_EQ(gen.position().word, 4U);
}

TEST(Rows, AnInvalidRowIsMarkedAndLeavesTheOthers)
{
    for (Problem p : problems()) {
        if (!p.can_be_spoiled())
            continue;
        const Bytes clean = made(p);
        p.spoiled = true;
        const auto gen = fresh();
        const Bytes spoiled = Call(gen, p, 1, 5).make();
        EXPECT_EQ(rng_poll(gen), RNG_ERROR_PARAMETER) << p.name();
        EXPECT_EQ(std::string(rng_message(gen)).rfind("invalid row 2: ", 0), 0U) << p.name();
        EXPECT_TRUE(rows_of(spoiled, p.sized(5, 0), 0, 2) == rows_of(clean, p, 1, 2)) << p.name();
        EXPECT_TRUE(rows_of(spoiled, p.sized(5, 0), 3, 2) == rows_of(clean, p, 4, 2)) << p.name();
        const Bytes marked = rows_of(spoiled, p.sized(5, 0), 2, 1);
        const auto count = static_cast<int64_t>(marked.size() / rng_type_size(p.out));
        for (int64_t i = p.operation == RNG_MULTIVARIATE_NORMAL ? count - 1 : 0; i < count; i++)
            ASSERT_TRUE(rngi_is_real(p.out) ? std::isnan(rngi_load_double(marked.data(), p.out, i))
                                            : marked == Bytes(marked.size(), 0xff))
                << p.name();
    }
}

TEST(Rows, ShufflingEachRowIsAShuffleOfEachInTurn)
{
    for (int number = 1; number < RNG_SOBOL32; number++) {
        for (const int64_t length : {1, 5, 64, 65, 300}) {
            std::vector<uint32_t> x(3 * length), permuted(x.size());
            std::iota(x.begin(), x.end(), 0);
            std::vector<uint32_t> expected = x;
            const auto engine = static_cast<rng_engine>(number);
            const auto one = fresh(engine), copying = fresh(engine), in_place = fresh(engine);
            for (int64_t r = 0; r < 3; r++)
                one.must(rng_shuffle(one, rng_u32(&expected[r * length], length), nullptr, 0));
            const int64_t shape[] = {3, length};
            const rng_array all = rng_tensor(RNG_U32, x.data(), 2, shape, nullptr);
            copying.must(rng_permute_rows(
                copying, rng_tensor(RNG_U32, permuted.data(), 2, shape, nullptr), all, nullptr, 0));
            in_place.must(rng_shuffle_rows(in_place, all, nullptr, 0));
            EXPECT_EQ(permuted, expected) << rng_engine_name(engine);
            EXPECT_EQ(x, expected) << rng_engine_name(engine);
            EXPECT_EQ(in_place.save(), one.save()) << rng_engine_name(engine);
        }
    }
}

TEST(Rows, InputsBroadcastOverSeveralDimensions)
{
    const double logits[2][1][3] = {{{0, -HUGE_VAL, 1}}, {{5, 4, 3}}};
    const float temperatures[] = {0, 0, 0, 0};
    const int64_t shape[] = {2, 1, 3}, out_shape[] = {2, 4};
    const rng_array each = rng_const_vector(RNG_F32, temperatures, 4);
    std::vector<int8_t> out(8);
    const auto gen = fresh();
    gen.must(rng_fill_categorical(gen, rng_tensor(RNG_I8, out.data(), 2, out_shape, nullptr),
                                  rng_const_tensor(RNG_F64, logits, 3, shape, nullptr),
                                  rng_each(&each), nullptr, 0));
    EXPECT_EQ(out, (std::vector<int8_t>{2, 2, 2, 2, 0, 0, 0, 0}));
}

TEST(Rows, ACategoricalsWorkspaceDoesNotGrowWithTheRow)
{
    const float logit = 0;
    const int64_t none = 0;
    int64_t picks[256];
    const rng_array out = rng_i64(picks, 256);
    size_t most = 0;
    for (int64_t length = 1; length < INT64_C(1) << 50; length *= 7) {
        const rng_array logits = rng_const_tensor(RNG_F32, &logit, 1, &length, &none);
        const rng_param params[] = {rng_each(&logits), rng_real(1)};
        size_t bytes = 0;
        ASSERT_EQ(rng_rows_workspace(fresh(), RNG_CATEGORICAL, &out, params, 2, &bytes), RNG_OK);
        most = std::max(most, bytes);
    }
    EXPECT_EQ(most, 16U * 256 + 96 * 1024);
}

class Refusals : public testing::Test
{
protected:
    void refuses(rng_status status, rng_status expected, const std::string &cause)
    {
        EXPECT_EQ(status, expected) << cause;
        EXPECT_NE(std::string(rng_message(gen)).find(cause), std::string::npos) << rng_message(gen);
        EXPECT_EQ(gen.save(), fresh().save()) << cause;
        EXPECT_EQ(memory, std::vector<double>(6, 7.0)) << cause;
    }
    rng_array as(rng_type type) { return rng_tensor(type, memory.data(), 2, shape, nullptr); }

    const support::Generator gen = fresh();
    std::vector<double> memory = std::vector<double>(6, 7.0), ones = std::vector<double>(300, 1.0);
    const int64_t shape[2] = {2, 3};
    const rng_array out = as(RNG_F64), three = rng_f64(ones.data(), 3);
};

TEST_F(Refusals, OfScalars)
{
    const rng_array picks = rng_u8(reinterpret_cast<uint8_t *>(memory.data()), 2);
    for (const double temperature : {-1e-300, 1e308, double(NAN), double(INFINITY)})
        refuses(rng_fill_categorical(gen, picks, three, rng_real(temperature), nullptr, 0),
                RNG_ERROR_PARAMETER, "temperature must be from 0");
    for (const rng_param n :
         {rng_int(-1), rng_real(2.5), rng_real(NAN), rng_uint((UINT64_C(1) << 62) + 1)})
        refuses(rng_fill_multinomial(gen, as(RNG_U64), n, three, nullptr, 0), RNG_ERROR_PARAMETER,
                "n must be a whole number");
    refuses(rng_fill_multinomial(gen, as(RNG_I8), rng_int(128), three, nullptr, 0), RNG_ERROR_TYPE,
            "n = 128");
    refuses(rng_fill_weighted_categorical(gen, picks, rng_f64(ones.data(), 257), nullptr, 0),
            RNG_ERROR_TYPE, "indices up to 256");
}

TEST_F(Refusals, OfTypes)
{
    refuses(rng_fill_direction(gen, as(RNG_I32), nullptr, 0), RNG_ERROR_TYPE, "a floating type");
    refuses(rng_fill_multivariate_hypergeometric(gen, out, rng_int(1), three, nullptr, 0),
            RNG_ERROR_TYPE, "counts must be an array of integers");
    const rng_array two = rng_f64(ones.data(), 2);
    refuses(rng_fill_multinomial(gen, out, rng_each(&two), three, nullptr, 0), RNG_ERROR_TYPE,
            "n must be an array of integers");
    refuses(rng_permute_rows(gen, as(RNG_F32), three, nullptr, 0), RNG_ERROR_TYPE, "out's type");
    rng_array bools = as(RNG_U8);
    bools.size |= RNG_ARRAY_BOOL;
    refuses(rng_fill_multinomial(gen, bools, rng_int(2), three, nullptr, 0), RNG_ERROR_TYPE,
            "bools");
}

TEST_F(Refusals, OfShapes)
{
    const int64_t whole[] = {2, 4}, origin[] = {0, 0}, tall[] = {4, 3};
    const auto dirichlet = [&](rng_array to, rng_array alpha) {
        return rng_fill_dirichlet(gen, to, alpha, nullptr, 0);
    };
    const rng_array four_rows = rng_tensor(RNG_F64, ones.data(), 2, tall, nullptr);
    refuses(dirichlet(rng_shard(out, whole, origin), three), RNG_ERROR_ARRAY, "cannot cut a row");
    refuses(dirichlet(rng_shared(out, 2), three), RNG_ERROR_ARRAY, "cannot be shared");
    refuses(dirichlet(out, rng_f64(ones.data(), 4)), RNG_ERROR_ARRAY, "rows of 4 elements");
    refuses(dirichlet(out, four_rows), RNG_ERROR_ARRAY, "cannot be broadcast");
    refuses(dirichlet(rng_f64(memory.data(), 3), four_rows), RNG_ERROR_ARRAY, "that number rows");
    refuses(dirichlet(out, out), RNG_ERROR_ARRAY, "alpha overlaps out");
    refuses(dirichlet(rng_f64(nullptr, 0), three), RNG_ERROR_ARRAY, "rows are empty");
    refuses(dirichlet(rng_tensor(RNG_F64, memory.data(), 0, nullptr, nullptr), three),
            RNG_ERROR_ARRAY, "no row");
    refuses(rng_fill_weighted_categorical(gen, out, rng_f64(nullptr, 0), nullptr, 0),
            RNG_ERROR_ARRAY, "are empty");
    refuses(rng_fill_multivariate_normal(gen, out, three, four_rows, nullptr, 0), RNG_ERROR_ARRAY,
            "a matrix of 3 rows");
    const rng_batch batch = {rng_uint(1), rng_uint(0), rng_uint(0)};
    refuses(dirichlet(rng_batched(rng_f64(memory.data(), 3), &batch), three), RNG_ERROR_ARRAY,
            "a dimension before the row");
    refuses(dirichlet(out, rng_batched(three, &batch)), RNG_ERROR_ARRAY, "with no batch");
    refuses(rng_scaled_dropout(gen, out, rng_batched(three, &batch), 0.5), RNG_ERROR_ARRAY,
            "belongs on out");
    const rng_batch too_far = {rng_uint(1), rng_uint(UINT64_MAX), rng_real(0)};
    refuses(dirichlet(rng_batched(out, &too_far), three), RNG_ERROR_ARGUMENT, "offsets");
    EXPECT_EQ(rng_get_batch_advance(gen), 0U);
}

TEST_F(Refusals, OfArguments)
{
    const rng_param scalar = rng_real(1), none = rng_each(nullptr);
    const auto call = [&](int operation, const rng_param *params, size_t count) {
        return rng_fill_rows(gen, static_cast<rng_row_operation>(operation), &out, params, count,
                             nullptr, 0);
    };
    refuses(call(RNG_NORMAL, nullptr, 0), RNG_ERROR_ARGUMENT, "unknown row operation");
    refuses(rng_fill(gen, static_cast<rng_distribution>(int{RNG_DIRECTION}), &out, nullptr, 0),
            RNG_ERROR_ARGUMENT, "unknown distribution");
    refuses(call(RNG_DIRICHLET, nullptr, 0), RNG_ERROR_PARAMETER, "takes 1 parameter");
    refuses(call(RNG_DIRICHLET, nullptr, 1), RNG_ERROR_ARGUMENT, "params is null");
    refuses(call(RNG_DIRICHLET, &scalar, 1), RNG_ERROR_ARGUMENT, "alpha must be an array");
    refuses(call(RNG_DIRICHLET, &none, 1), RNG_ERROR_ARGUMENT, "alpha is null");
    refuses(rng_fill_direction(gen, out, ones.data(), 31), RNG_ERROR_ARGUMENT, "needs 32");
    refuses(rng_fill_direction(gen, out, memory.data(), 32), RNG_ERROR_ARGUMENT, "overlaps");
    refuses(rng_fill_dirichlet(gen, out, three, ones.data(), 32), RNG_ERROR_ARGUMENT, "overlaps");
    EXPECT_EQ(rng_fill_direction(fresh(RNG_SOBOL32), out, nullptr, 0), RNG_ERROR_UNSUPPORTED);
    EXPECT_EQ(rng_fill_direction(nullptr, out, nullptr, 0), RNG_ERROR_ARGUMENT);
}

} // namespace
