// Whatever fails inside a call of the host API, the call either succeeds, or gives a status and a
// message and leaves the position. It can then be repeated, and nothing leaks.
#include "failing.h"
#include "gpu/check.h"

namespace
{

using check::Bytes;
using check::Record;

constexpr size_t count = 37;
constexpr double weights[] = {0.5, 0.25, 1};

struct Setting {
    rng_engine engine;
    rng_backend backend;
    bool on_device;
};

// A generator inside a draw, with an output and an input on its back end.
struct Rig {
    Rig(const Setting &setting, size_t floats)
        : gen(setting.engine, setting.backend, 5), output(gen, floats * sizeof(float)),
          input(gen, count * sizeof(float)), out(rng_f32(output.data<float>(), count)),
          in(rng_f32(input.data<float>(), count))
    {
        MUST(rng_set_threads(gen, 3));
        MUST(rng_keep_position_on_device(gen, setting.on_device));
        MUST(rng_fill_lognormal(gen, in, 0, 1));
    }
    ~Rig() { MUST(rng_destroy_table(gen, table)); }

    // All that a user could see, now and later.
    std::vector<Bytes> outcome() const
    {
        const Record position = gen.save();
        const Bytes values = output.read(), inputs = input.read();
        MUST(rng_fill_normal(gen, in, 0, 1));
        return {Bytes(position.begin(), position.end()), values, inputs, input.read()};
    }

    check::Generator gen;
    check::Memory output, input;
    rng_array out, in;
    rng_table *table = nullptr;
};

using Call = std::function<rng_status(Rig &)>;

// Only a position in device memory lets a fill be captured.
bool can_be_captured(const Rig &rig)
{
    const check::Stream stream;
    rng_status status = RNG_OK;
    MUST(rng_set_stream(rig.gen, stream));
    const check::Graph graph(stream, [&] { status = rng_fill_normal(rig.gen, rig.in, 0, 1); });
    MUST(rng_set_stream(rig.gen, nullptr));
    return status == RNG_OK;
}

// `then` shows what `call` made, if that is not in the output already.
int try_setting(const Setting &setting, const Call &call, const Call &then, size_t floats)
{
    SCOPED_TRACE(std::string(rng_engine_name(setting.engine)) +
                 (setting.backend == RNG_BACKEND_CPU ? " on the CPU" : " on the GPU") +
                 (setting.on_device ? ", position too" : ""));
    Rig undisturbed({setting.engine, RNG_BACKEND_CPU, false}, floats);
    MUST(call(undisturbed) || (then && then(undisturbed)));
    const std::vector<Bytes> expected = undisturbed.outcome();
    return fail_each_in_turn([&](Failure &failure) {
        Rig rig(setting, floats);
        const Record before = rig.gen.save();
        if (failure.during([&] { return call(rig); }) != RNG_OK) {
            EXPECT_STRNE(rng_message(rig.gen), "");
            EXPECT_EQ(rig.gen.save(), before);
            EXPECT_EQ(rig.table, nullptr);
            if (setting.backend == RNG_BACKEND_GPU) {
                EXPECT_EQ(can_be_captured(rig), setting.on_device);
            }
            ASSERT_EQ(call(rig), RNG_OK) << rng_message(rig.gen);
        }
        EXPECT_EQ(hipGetLastError(), hipSuccess);
        MUST(then && then(rig));
        EXPECT_TRUE(rig.outcome() == expected);
    });
}

bool is_twister(rng_engine engine)
{
    return engine == RNG_MT19937 || engine == RNG_MTGP32;
}

void try_engines(const std::vector<rng_engine> &engines, const Call &call, const Call &then = {})
{
    for (const rng_engine engine : engines) {
        try_setting({engine, RNG_BACKEND_CPU, false}, call, then, count);
        EXPECT_GT(try_setting({engine, RNG_BACKEND_GPU, false}, call, then, count) +
                      (is_twister(engine)
                           ? 0
                           : try_setting({engine, RNG_BACKEND_GPU, true}, call, then, count)),
                  0);
    }
}

const std::vector<rng_engine> philox = {RNG_PHILOX4X32_10};
const std::vector<rng_engine> pseudo = {RNG_PHILOX4X32_10, RNG_MTGP32};
const std::vector<rng_engine> quasi = {RNG_SOBOL32, RNG_SCRAMBLED_SOBOL64};

TEST(Failures, CreatingGivesNoGenerator)
{
    for (const rng_engine engine : check::engines())
        for (const rng_backend backend : {RNG_BACKEND_CPU, RNG_BACKEND_GPU, RNG_BACKEND_AUTO})
            EXPECT_GT(fail_each_in_turn([&](Failure &failure) {
                          rng_generator *gen = nullptr;
                          const rng_status status =
                              failure.during([&] { return rng_create(&gen, engine, backend, 5); });
                          EXPECT_EQ(status == RNG_OK, gen != nullptr);
                          EXPECT_EQ(hipGetLastError(), hipSuccess);
                          rng_destroy(gen);
                      }),
                      0);
}

TEST(Failures, DestroyingFreesAllTheSame)
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_MT19937, RNG_SOBOL32})
        fail_each_in_turn([&](Failure &failure) {
            rng_generator *gen = nullptr;
            rng_table *table = nullptr;
            void *memory = nullptr;
            MUST(rng_create(&gen, engine, RNG_BACKEND_GPU, 5));
            MUST(rng_keep_position_on_device(gen, !is_twister(engine)));
            MUST(rng_create_choice(gen, &table, weights, 3) || rng_alloc(gen, &memory, 8));
            failure.during([&] {
                rng_free(gen, memory);
                rng_destroy_table(gen, table);
                rng_destroy(gen);
                return RNG_OK;
            });
        });
}

TEST(Failures, Fills)
{
    try_engines(check::engines(), [](Rig &r) { return rng_fill_normal(r.gen, r.out, 0, 1); });
    try_engines(pseudo, [](Rig &r) { return rng_merge(r.gen, r.out, r.in, r.in, 0.5); });
}

TEST(Failures, Setters)
{
    try_engines({RNG_PHILOX4X32_10, RNG_SCRAMBLED_SOBOL32},
                [](Rig &r) { return rng_set_seed(r.gen, 6); });
    try_engines(philox, [](Rig &r) { return rng_set_subsequence(r.gen, 7); });
    try_engines(philox, [](Rig &r) { return rng_set_offset(r.gen, 8); });
    try_engines(quasi, [](Rig &r) { return rng_set_dimensions(r.gen, 3); });
    const uint32_t words[] = {2, 8, 16, 128};
    try_engines({RNG_LFSR113}, [&](Rig &r) { return rng_set_seed4(r.gen, words); });
}

TEST(Failures, Positions)
{
    const check::Generator other(RNG_SCRAMBLED_SOBOL64, RNG_BACKEND_CPU, 9);
    MUST(rng_set_dimensions(other, 2));
    Record record = other.save();
    try_engines({RNG_SCRAMBLED_SOBOL64},
                [&](Rig &r) { return rng_load_position(r.gen, record.data(), record.size()); });
    try_engines(philox,
                [&](Rig &r) { return rng_save_position(r.gen, record.data(), record.size()); });
    for (const bool on_device : {false, true}) {
        const Call move = [=](Rig &r) { return rng_keep_position_on_device(r.gen, !on_device); };
        EXPECT_GT(try_setting({RNG_XORWOW, RNG_BACKEND_GPU, on_device}, move, {}, count), 0);
    }
}

TEST(Failures, Memory)
{
    float host[count] = {1, 2, 3};
    const Call upload = [&](Rig &r) {
        return rng_copy_from_host(r.gen, r.out.data, host, sizeof host);
    };
    try_engines(philox, upload);
    try_engines(
        philox, [&](Rig &r) { return rng_copy_to_host(r.gen, host, r.in.data, sizeof host); },
        upload);
    try_engines(philox, [](Rig &r) { return rng_synchronize(r.gen); });
    try_engines(philox, [](Rig &r) {
        void *memory = &r;
        const rng_status status = rng_alloc(r.gen, &memory, 8);
        EXPECT_EQ(status == RNG_OK, memory != nullptr);
        rng_free(r.gen, memory);
        return status;
    });
}

TEST(Failures, Tables)
{
    const float items[] = {7, 8, 9};
    const Call choose = [](Rig &r) { return rng_fill_choice(r.gen, r.out, r.table); };
    try_engines(
        philox, [](Rig &r) { return rng_create_choice(r.gen, &r.table, weights, 3); }, choose);
    try_engines(
        philox,
        [&](Rig &r) { return rng_create_choice_of(r.gen, &r.table, weights, 3, RNG_F32, items); },
        choose);
    try_engines(
        philox, [](Rig &r) { return rng_create_poisson_binomial(r.gen, &r.table, weights, 3); },
        [](Rig &r) { return rng_fill_poisson_binomial(r.gen, r.out, r.table); });
}

TEST(Failures, Permutations)
{
    try_engines(pseudo, [](Rig &r) { return rng_fill_permutation(r.gen, r.out); });
    try_engines(philox, [](Rig &r) { return rng_permute(r.gen, r.out, r.in); });
    try_engines(philox, [](Rig &r) { return rng_shuffle(r.gen, r.in, nullptr, 0); });
}

TEST(Failures, Samples)
{
    try_engines(pseudo, [](Rig &r) { return rng_sample(r.gen, r.out, r.in, nullptr, 0); });
}

TEST(Failures, ThreadsAndTheirBuffersAreDoneWithout)
{
    constexpr int64_t rows = 776, columns = 1016, shape[] = {rows, columns}, strides[] = {1, rows};
    const Setting cpu = {RNG_XORWOW, RNG_BACKEND_CPU, false};
    const auto transposed = [&](Rig &r) {
        const rng_array out = rng_tensor(RNG_U32, r.out.data, 2, shape, strides);
        const rng_status status = rng_fill_bits(r.gen, out);
        EXPECT_EQ(status, RNG_OK);
        return status;
    };
    const auto permutation = [&](Rig &r) {
        return rng_fill_permutation(r.gen, rng_vector(RNG_U32, r.out.data, rows * columns));
    };
    EXPECT_EQ(try_setting(cpu, transposed, {}, rows * columns), 2 + 3 + 1)
        << "two threads, three bands and the generator's buffers";
    EXPECT_EQ(try_setting(cpu, permutation, {}, rows * columns), 2);
}

// A position in device memory has moved by the time that the rows' own launch fails.
TEST(Failures, Rows)
{
    const Call dirichlet = [](Rig &rig) {
        return rng_fill_dirichlet(rig.gen, rig.out, rig.in, nullptr, 0);
    };
    const Call shuffle = [](Rig &rig) { return rng_shuffle_rows(rig.gen, rig.in, nullptr, 0); };
    for (const rng_backend backend : {RNG_BACKEND_CPU, RNG_BACKEND_GPU})
        for (const Call &call : {dirichlet, shuffle})
            EXPECT_GT(try_setting({RNG_PHILOX4X32_10, backend, false}, call, {}, count), 0);
}

} // namespace
