// The host class, against the C calls on a twin generator.
#include <rng/distributions/list.h>
#include <rng/rng.hpp>

#include <algorithm>
#include <deque>
#include <gtest/gtest.h>

namespace
{

using librng::array;
using librng::const_array;
using Doubles = std::vector<double>;

template <class Call>
std::string failure(Call call)
{
    try {
        call();
    } catch (const librng::error &e) {
        return std::to_string(e.status()) + " " + e.what();
    }
    return "";
}

#define FAILURE(statement) failure([&] { statement; })
#define EXPECT_REFUSED(statement, status, words) \
    EXPECT_EQ(FAILURE(statement).rfind(std::to_string(status) + " " words, 0), 0U)

struct Generator : testing::Test {
    librng::generator gen{42}, other{42};
    rng_generator *twin = other.get();
    Doubles ours = Doubles(24), theirs = Doubles(24);
    Doubles input = {3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3, 2, 3, 8, 4, 6, 2, 6, 4};
    const int64_t shape[2] = {4, 6};
    const rng_array c_out = rng_tensor(RNG_F64, theirs.data(), 2, shape, nullptr);
    const rng_array c_input = rng_tensor(RNG_F64, input.data(), 2, shape, nullptr);
    const array out{ours, {4, 6}};
    const const_array in{input, {4, 6}};

    // After a call of ours. The outputs are cleared for the next.
    bool same(rng_status status)
    {
        const bool holds = status == RNG_OK && ours == theirs && ours != Doubles(24) &&
                           gen.save_position() == other.save_position();
        std::fill(ours.begin(), ours.end(), 0);
        std::fill(theirs.begin(), theirs.end(), 0);
        return holds;
    }
};

// Gives a member whichever kind of argument it takes.
struct Argument {
    double number;
    rng_array input;
    const librng::table *table;

    template <class Wanted>
    decltype(auto) as(rng_param &c_param) const
    {
        if constexpr (std::is_same_v<Wanted, librng::table>)
            return c_param = rng_from_table(table->get()), *table;
        else if constexpr (std::is_same_v<Wanted, const_array>)
            return c_param = rng_each(&input), const_array(input);
        else
            return c_param = rng_real(number), librng::param(number);
    }
};

template <class... Wanted, size_t... i>
void call(librng::generator &gen,
          void (librng::generator::*member)(const array &, const Wanted &...), const rng_array &out,
          const Argument *arguments, rng_param *params, std::index_sequence<i...>)
{
    (gen.*member)(out, arguments[i].template as<Wanted>(params[i])...);
}

// Each distribution is valid for one of these types and lists of numbers.
template <class... Wanted>
void compare(rng_distribution distribution,
             void (librng::generator::*member)(const array &, const Wanted &...))
{
    librng::generator gen(42), twin(42);
    const librng::table table = distribution == RNG_CHOICE
                                    ? gen.create_choice({1, 2, 3})
                                    : gen.create_poisson_binomial({0.3, 0.6});
    const Doubles inputs[] = {Doubles(32, 0.3), Doubles(32, 1.7)};
    int valid = 0;
    for (const rng_type type : {RNG_F64, RNG_I64, RNG_BF16})
        for (const Doubles &numbers :
             {Doubles{0.2, 0.3, 0.4, 0.5, 0.6}, {5, 7, 3, 9, 2}, {5, 0.3, 0, 0, 0}}) {
            Argument arguments[5];
            for (int p = 0; p < 5; p++)
                arguments[p] = {numbers[p], rng_const_vector(RNG_F64, inputs[p % 2].data(), 32),
                                &table};
            std::vector<uint64_t> ours(32), theirs(32);
            const rng_array out = rng_vector(type, ours.data(), 32),
                            c_out = rng_vector(type, theirs.data(), 32);
            rng_param params[5];
            const std::string thrown = FAILURE(
                call(gen, member, out, arguments, params, std::index_sequence_for<Wanted...>()));
            const rng_status status =
                rng_fill(twin.get(), distribution, &c_out, params, sizeof...(Wanted));
            valid += status == RNG_OK;
            EXPECT_EQ(thrown, status ? std::to_string(status) + " " + rng_message(twin.get()) : "");
            EXPECT_TRUE(ours == theirs) << rng_distribution_name(distribution);
        }
    EXPECT_GT(valid, 0) << rng_distribution_name(distribution);
}

// This does not compile while a distribution of the list has no member.
TEST_F(Generator, EveryFillIsItsCCall)
{
#define COMPARE(name, constant, unused) compare(constant, &librng::generator::name);
    RNGI_DISTRIBUTIONS(COMPARE, )
}

template <class T>
constexpr rng_type type = librng::detail::type_of<T>();
static_assert(type<int8_t> == RNG_I8 && type<short> == RNG_I16 && type<int> == RNG_I32 &&
              type<long long> == RNG_I64 && type<std::byte> == RNG_U8 &&
              type<uint16_t> == RNG_U16 && type<unsigned> == RNG_U32 && type<size_t> == RNG_U64 &&
              type<float> == RNG_F32 && type<double> == RNG_F64 && type<librng::f16> == RNG_F16 &&
              type<librng::bf16> == RNG_BF16);

TEST_F(Generator, TakesRangesAndPointers)
{
    gen.normal(ours, 1, 2U);
    EXPECT_TRUE(same(rng_fill_normal(twin, c_out, 1, 2)));
    gen.normal({ours.data(), ours.size()}, {input.data(), 24}, 0.5F);
    const rng_param each[] = {rng_each(&c_input), rng_real(0.5)};
    EXPECT_TRUE(same(rng_fill(twin, RNG_NORMAL, &c_out, each, 2)));

    uint64_t words[3], c_words[3];
    gen.integers_inclusive(words, 1, UINT64_MAX);
    rng_fill_integers_inclusive(twin, rng_u64(c_words, 3), rng_int(1), rng_uint(UINT64_MAX));
    EXPECT_TRUE(std::equal(words, words + 3, c_words));
    std::array<bool, 4> flags = {};
    gen.bernoulli(flags, 1);
    EXPECT_TRUE(flags[3]);
    EXPECT_REFUSED(gen.bits(flags), RNG_ERROR_TYPE, "");
}

TEST_F(Generator, DescribesTensors)
{
    const int64_t strides[] = {1, 4}, whole[] = {9, 8}, origin[] = {3, 1};
    gen.uniform(array(ours, {4, 6}, {1, 4}), 0, 1);
    EXPECT_TRUE(
        same(rng_fill_uniform(twin, rng_tensor(RNG_F64, theirs.data(), 2, shape, strides), 0, 1)));
    const array kept = array(ours.data(), std::vector<int>{4, 6}).shard(whole, {3, 1}).shared({1});
    gen.scaled_dropout(kept, in, 0.9);
    EXPECT_TRUE(same(
        rng_scaled_dropout(twin, rng_shared(rng_shard(c_out, whole, origin), 2), c_input, 0.9)));

    std::vector<int> seeds = {5, 6, 7, 8}, offsets = {0, 10, 20, 30};
    const rng_array c_seeds = rng_i32(seeds.data(), 4), c_offsets = rng_i32(offsets.data(), 4);
    const rng_batch batch = {rng_each(&c_seeds), rng_uint(3), rng_each(&c_offsets)};
    gen.gamma(out.batched(seeds, 3, offsets), 2, 3);
    EXPECT_TRUE(same(rng_fill_gamma(twin, rng_batched(c_out, &batch), 2, 3)));
    EXPECT_EQ(gen.get_batch_advance(), 6U * 4);

    ours = theirs = input;
    const array in_place = out.batched(seeds, 3, offsets);
    gen.unscaled_dropout(in_place, in_place, 0.5);
    EXPECT_TRUE(same(rng_unscaled_dropout(twin, rng_batched(c_out, &batch), c_out, 0.5)));
}

TEST_F(Generator, ReordersAsTheCCallsDo)
{
    gen.permutation(ours);
    EXPECT_TRUE(same(rng_fill_permutation(twin, c_out)));
    gen.permute(out, in);
    EXPECT_TRUE(same(rng_permute(twin, c_out, c_input)));
    gen.sample(ours, input);
    EXPECT_TRUE(same(rng_sample(twin, c_out, c_input, nullptr, 0)));
    std::copy(input.begin(), input.end(), ours.begin());
    std::copy(input.begin(), input.end(), theirs.begin());
    Doubles small(23), room(24);
    EXPECT_NE(FAILURE(gen.shuffle(out, small)), "");
    gen.shuffle(out, room);
    gen.shuffle_rows(out);
    rng_shuffle(twin, c_out, nullptr, 0);
    EXPECT_TRUE(same(rng_shuffle_rows(twin, c_out, nullptr, 0)));
}

TEST_F(Generator, MakesRowsAsTheCCallsDo)
{
    const rng_array c_picks = rng_f64(theirs.data(), 4);
    gen.categorical({ours, 4}, in, 2.5);
    EXPECT_TRUE(same(rng_fill_categorical(twin, c_picks, c_input, rng_real(2.5), nullptr, 0)));
    gen.weighted_categorical({ours, 4}, in);
    EXPECT_TRUE(same(rng_fill_weighted_categorical(twin, c_picks, c_input, nullptr, 0)));
    auto room = gen.alloc<std::byte>(gen.rows_workspace(RNG_DIRICHLET, out, {in}));
    EXPECT_EQ(room.size(), 4U * 16);
    gen.dirichlet(out, in, room);
    EXPECT_TRUE(same(rng_fill_dirichlet(twin, c_out, c_input, nullptr, 0)));
    gen.multinomial(out, 100, in);
    EXPECT_TRUE(same(rng_fill_multinomial(twin, c_out, rng_int(100), c_input, nullptr, 0)));
    int counts[] = {5, 6, 7, 8, 9, 10};
    gen.multivariate_hypergeometric(out, 20, counts);
    EXPECT_TRUE(same(rng_fill_multivariate_hypergeometric(twin, c_out, rng_int(20),
                                                          rng_i32(counts, 6), nullptr, 0)));
    gen.direction(out);
    EXPECT_TRUE(same(rng_fill_direction(twin, c_out, nullptr, 0)));
    gen.permute_rows(out, in);
    EXPECT_TRUE(same(rng_permute_rows(twin, c_out, c_input, nullptr, 0)));
    const int64_t tall[] = {6, 4};
    gen.multivariate_normal(out, counts, {input, tall});
    EXPECT_TRUE(same(rng_fill_multivariate_normal(
        twin, c_out, rng_i32(counts, 6), rng_tensor(RNG_F64, input.data(), 2, tall, nullptr),
        nullptr, 0)));

    const auto [factor, rank] = gen.factor_covariance({4, 2, 2, 1}, 2);
    EXPECT_TRUE(factor == (Doubles{2, 0, 1, 0}) && rank == 1);
    EXPECT_REFUSED(gen.factor_covariance(input, 4), RNG_ERROR_ARRAY, "the covariance must");
}

TEST_F(Generator, SetsAndRestoresItsPosition)
{
    gen.set_seed(7);
    gen.set_subsequence(8);
    gen.set_offset(9);
    gen.set_threads(2);
    const rng_position position = gen.get_position();
    EXPECT_TRUE(position.seed == 7 && position.subsequence == 8 && position.word == 9);
    other.load_position(gen.save_position());
    const uint64_t drawn = gen.seed_from_entropy();
    EXPECT_EQ(gen.get_position().seed, drawn);
    gen.set_position(position);
    gen.normal(ours, 0, 1);
    EXPECT_TRUE(same(rng_fill_normal(twin, c_out, 0, 1)));
    EXPECT_REFUSED(gen.load_position(std::string("short")), RNG_ERROR_RECORD, "");

    librng::generator sobol(0, RNG_SOBOL32), lfsr(0, RNG_LFSR113);
    sobol.set_dimensions(3);
    EXPECT_EQ(sobol.get_position().dimensions, 3U);
    EXPECT_REFUSED(sobol.set_dimensions(0x100000001), RNG_ERROR_ARGUMENT, "dimensions is out");
    lfsr.set_seed4({1000, 0x2000, 3000, 0x4000});
    EXPECT_EQ(lfsr.get_position().seed_high >> 32, 0x4000U);
}

// Has data() and size(), as a row of a column-major matrix may.
struct Strided {
    struct Iterator {
        double *first;
        double &operator[](ptrdiff_t i) const { return first[2 * i]; }
    };
    double *first;
    double *data() const { return first; }
    size_t size() const { return 12; }
    Iterator begin() const { return {first}; }
};

TEST_F(Generator, RefusesMisuseAndChangesNothing)
{
    EXPECT_REFUSED(gen.normal(ours, 0, -1), RNG_ERROR_PARAMETER, "normal: stddev must");
    EXPECT_REFUSED(gen.binomial(ours, 2.5, 0.5), RNG_ERROR_PARAMETER, "binomial: n must");
    EXPECT_REFUSED(gen.normal(Strided{ours.data()}, 0, 1), RNG_ERROR_ARRAY, "the range is not");
    EXPECT_REFUSED(array(ours, {5, 5}), RNG_ERROR_ARRAY, "the shape and strides reach");
    EXPECT_REFUSED(array(ours, {4, 6}, {1, 5}), RNG_ERROR_ARRAY, "the shape and strides reach");
    EXPECT_REFUSED(array(ours, 2, -1), RNG_ERROR_ARRAY, "the shape and strides reach");
    EXPECT_REFUSED(array(ours, {1LL << 32, 1LL << 32}), RNG_ERROR_ARRAY, "the shape and");
    EXPECT_REFUSED(array(ours, {4, 6}, 1), RNG_ERROR_ARRAY, "strides has 1 entries");
    EXPECT_REFUSED(array(ours, std::vector<int>(9, 1)), RNG_ERROR_ARRAY, "an array has at most");
    EXPECT_REFUSED((void)out.shard(100, {0, 0}), RNG_ERROR_ARRAY, "whole has 1 entries");
    EXPECT_REFUSED((void)out.shared({32}), RNG_ERROR_ARRAY, "there is no dimension 32");
    EXPECT_REFUSED(gen.uniform(out.batched(1.5), 0, 1), RNG_ERROR_ARGUMENT, "the batch's seeds");
    EXPECT_REFUSED(gen.scaled_dropout(out, array(input, {4, 6}).batched(1), 0.5), RNG_ERROR_ARRAY,
                   "x has a batch");
    EXPECT_REFUSED(gen.choice(ours, librng::table()), RNG_ERROR_ARGUMENT, "choice: table must");
    EXPECT_REFUSED(gen.create_choice_of({1, 2}, input), RNG_ERROR_ARRAY, "there must be an item");
    EXPECT_REFUSED(gen.alloc<double>(SIZE_MAX / 4), RNG_ERROR_MEMORY, "the count is");
    EXPECT_REFUSED(gen.copy_to_host(ours, Doubles(25)), RNG_ERROR_ARRAY, "a copy's two");
    EXPECT_REFUSED(librng::generator(0xaaaaaaaa55555555, RNG_MRG32K3A), RNG_ERROR_SEED,
                   "that seed");
    EXPECT_TRUE(ours == Doubles(24) && gen.save_position() == other.save_position());

    input[5] = -1;
    EXPECT_REFUSED(gen.exponential(ours, input), RNG_ERROR_PARAMETER, "invalid element at index 5");
}

static_assert(std::is_convertible_v<Doubles &, array> && std::is_convertible_v<Strided, array>);
static_assert(!std::is_convertible_v<const Doubles &, array>, "it is const");
static_assert(!std::is_convertible_v<Doubles, array>, "its values would be lost");
static_assert(!std::is_convertible_v<std::deque<double> &, array>, "it is not contiguous");
static_assert(!std::is_convertible_v<std::vector<bool> &, array>);
static_assert(!std::is_convertible_v<std::vector<long double> &, array>);
static_assert(std::is_constructible_v<array, double *, int>);
static_assert(!std::is_constructible_v<array, const double *, int>);
static_assert(!std::is_constructible_v<array, double *, double>);
static_assert(!std::is_constructible_v<librng::generator, double>);
static_assert(!std::is_constructible_v<librng::generator, rng_engine>, "that is no seed");
static_assert(!std::is_copy_constructible_v<librng::generator>);

constexpr auto shared = [](auto given) -> decltype(std::declval<array>().shared(given)) {
    return rng_array();
};
static_assert(std::is_invocable_v<decltype(shared), std::vector<int>>);
static_assert(!std::is_invocable_v<decltype(shared), int>, "C would read a mask");
static_assert(!std::is_invocable_v<decltype(shared), std::array<bool, 2>>, "those are flags");

TEST_F(Generator, TablesAndBuffersOutliveItsMoves)
{
    const librng::table table = librng::generator(1).create_choice_of({0, 1}, Doubles{3, 7});
    const librng::table by_pointer = gen.create_choice({input.data(), 5});
    EXPECT_TRUE(table.alias().last == 1 && by_pointer.alias().last == 4);
    librng::generator moved = std::move(gen);
    moved.choice(ours, table);
    EXPECT_EQ(ours, Doubles(24, 7));
    // NOLINTNEXTLINE(bugprone-use-after-move)
    EXPECT_REFUSED(gen.normal(ours, 0, 1), RNG_ERROR_ARGUMENT, "the generator was moved from");
}

// On the stand-in.
TEST_F(Generator, GivesTheCpusBitsOnAGpu)
{
    EXPECT_EQ(librng::generator(1, RNG_XORWOW, RNG_BACKEND_GPU).get_backend(), RNG_BACKEND_GPU);
    EXPECT_REFUSED(librng::generator::on_gpu(99, 42), RNG_ERROR_NO_GPU, "");
    EXPECT_STREQ(librng::gpu_vendor(), rng_gpu_vendor());
    librng::generator gpu = librng::generator::on_gpu(0, 42);
    EXPECT_TRUE(gpu.get_backend() == RNG_BACKEND_GPU && gpu.get_device() == 0 &&
                gen.get_device() == -1);
    EXPECT_REFUSED(gpu.normal(ours, 0, 1), RNG_ERROR_POINTER, "");
    librng::buffer<double> values = gpu.alloc<double>(24), rates = gpu.alloc<double>(24);
    gpu.copy_from_host(rates, input);
    gpu.set_stream(nullptr);
    gpu.keep_position_on_device(true);
    gpu.exponential(values, rates);
    gpu.copy_to_host(ours, values);
    gen.exponential(theirs, input);
    EXPECT_EQ(ours, theirs);
    gpu.copy_from_host(values.data(), input.data(), 24);
    gpu.copy_to_host(ours.data(), values.data(), 24);
    EXPECT_EQ(ours, input);

    gpu.uniform(rates, -2, -1);
    gpu.exponential(values, rates);
    EXPECT_REFUSED(gpu.synchronize(), RNG_ERROR_PARAMETER, "a parameter array had an invalid");
}

} // namespace
