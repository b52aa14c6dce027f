/* Permutations, shuffles and samples on any back end, against their definitions. */
#ifndef RNG_TEST_TENSORS_PERMUTATIONS_H
#define RNG_TEST_TENSORS_PERMUTATIONS_H

#include "tensors/layouts.h"
#include "tensors/refusals.h"

#include <algorithm>
#include <numeric>

namespace tensors
{

/* What a kernel gets from a new generator's position. */
inline rng_permutation_key first_permutation(rng_engine engine, uint64_t count)
{
#define FIRST_PERMUTATION(name, constant)                \
    if (engine == (constant)) {                          \
        rng_##name state;                                \
        rng_init(&state, Generator::default_seed, 0, 0); \
        return rng_permutation(&state, count);           \
    }
    RNGI_ENGINES(FIRST_PERMUTATION)
    throw std::runtime_error("kernels lack this engine");
}

/* Whether `gen` has moved from the start as far as a fill of so many words would. */
inline bool has_taken(const Generator &gen, rng_engine engine, size_t words)
{
    const Generator cpu(RNG_BACKEND_CPU, engine);
    std::vector<float> values(words);
    cpu.must(rng_fill_uniform(cpu, rng_f32(values.data(), words), 0, 1));
    return gen.is_at(cpu.position());
}

inline void vary_settings(const Generator &gen, Dice &dice)
{
    gen.must(rng_set_threads(gen, static_cast<int>(1 + dice.below(4))));
    gen.must(rng_keep_position_on_device(gen, dice.one_in(3)));
}

inline rng_type index_type(Dice &dice, int64_t count)
{
    return dice.pick<rng_type>(count <= 128 ? numbers
                                            : std::vector{RNG_U32, RNG_I64, RNG_F32, RNG_F64});
}

inline void check_indices(rng_backend backend, Dice &dice, int64_t count)
{
    const rng_engine engine = random_engine(dice);
    const Generator gen(backend, engine);
    const Shard shard = random_shard(dice, count);
    const int64_t items = count_of(shard.drawn_shape());
    const rng_type type = index_type(dice, items);
    const Tensor out(gen, type, shard.shape, random_strides(dice, shard.shape));
    vary_settings(gen, dice);
    gen.must(rng_fill_permutation(gen, shard.of(out.array())));

    const rng_permutation_key order = first_permutation(engine, items);
    Tensor::Elements expected;
    for (const int64_t place : shard.places())
        expected.push_back(encode(type, static_cast<double>(rng_permutation_at(&order, place))));
    out.require_equal(expected);
    require(has_taken(gen, engine, items ? 4 : 0), "a permutation must take four words");
}

/* Their outputs are their words. An odd count of normals leaves a draw to be discarded. */
inline void twisters_key_permutations_too(rng_backend backend)
{
    for (const rng_engine engine : {RNG_MT19937, RNG_MTGP32}) {
        const Generator gen(backend, engine), cpu(RNG_BACKEND_CPU, engine);
        const Tensor odd(gen, RNG_F32, {1}), out(gen, RNG_U16, {1000});
        gen.must(rng_fill_normal(gen, odd.array(), 0, 1));
        gen.must(rng_fill_permutation(gen, out.array()));
        uint64_t words[3];
        cpu.must(rng_fill_bits(cpu, rng_u64(words, 3)));
        const rng_permutation_key order = rng_permutation_from({words[1], words[2]}, 1000);
        Tensor::Elements expected;
        for (uint64_t i = 0; i < 1000; i++)
            expected.push_back(rng_permutation_at(&order, i));
        out.require_equal(expected);
        require(gen.is_at(cpu.position()), "a permutation must take four words");
    }
}

inline void check_shuffle(rng_backend backend, Dice &dice, int64_t count)
{
    const rng_engine engine = random_engine(dice);
    const Generator gen(backend, engine);
    Shard shard;
    while (shard.shape.empty())
        shard = random_shard(dice, count);
    shard.shared = 0;
    const rng_type type = dice.pick(numbers);
    const Tensor x(gen, type, shard.whole, random_strides(dice, shard.whole));
    const Tensor out(gen, type, shard.shape, random_strides(dice, shard.shape));
    Tensor::Elements before(x.count()), after(x.count()), box;
    for (uint64_t &bits : before)
        bits = static_cast<uint64_t>(dice.below(SIZE_MAX)) >> (64 - 8 * rng_type_size(type));
    x.write(before);
    const rng_permutation_key order = first_permutation(engine, shard.whole[0]);
    const size_t length = x.count() ? x.count() / shard.whole[0] : 0;
    for (size_t i = 0; i < x.count(); i += length)
        std::copy_n(&before[rng_permutation_at(&order, i / length) * length], length, &after[i]);
    for (const int64_t place : shard.places())
        box.push_back(after[place]);

    const rng_position start = gen.position();
    vary_settings(gen, dice);
    gen.must(rng_permute(gen, shard.of(out.array()), x.array()));
    out.require_equal(box);
    require(has_taken(gen, engine, length ? 4 : 0), "rng_permute must take four words");

    const size_t bytes = x.count() * rng_type_size(type);
    const Tensor workspace(gen, RNG_U8, {static_cast<int64_t>(bytes)});
    gen.go_to(start);
    gen.must(rng_shuffle(gen, x.array(), dice.one_in(2) ? workspace.data() : nullptr, bytes));
    x.require_equal(after);
    workspace.read();
    require(has_taken(gen, engine, length ? 4 : 0), "rng_shuffle must take four words");
}

/* The items with the least exponential over weight, in order. */
inline void check_sample(rng_backend backend, Dice &dice, int64_t count)
{
    const rng_engine engine = random_engine(dice);
    const Generator gen(backend, engine), cpu(RNG_BACKEND_CPU, engine);
    const Tensor weights(gen, dice.pick(numbers), {count}, random_strides(dice, {count}));
    std::vector<double> values(count), finish(count);
    cpu.must(rng_fill_exponential(cpu, rng_f64(finish.data(), count), 1));
    Dims order;
    for (int64_t i = 0; i < count; i++) {
        values[i] = static_cast<double>(i > 0 && dice.one_in(5) ? 0 : 1 + dice.below(100));
        if (values[i] > 0) {
            finish[i] /= values[i];
            order.push_back(i);
        }
    }
    weights.write_values(values);
    std::stable_sort(order.begin(), order.end(),
                     [&](int64_t a, int64_t b) { return finish[a] < finish[b]; });
    const size_t most = dice.one_in(2) ? order.size() : order.size() / 256 + 1;
    order.resize(dice.one_in(4) ? most : 1 + dice.below(most));

    const rng_type type = index_type(dice, count);
    const Dims shape = {static_cast<int64_t>(order.size())};
    const Tensor out(gen, type, shape, random_strides(dice, shape));
    const Tensor workspace(gen, RNG_U64, {count * RNG_SAMPLE_BYTES_PER_WEIGHT / 8});
    vary_settings(gen, dice);
    gen.must(rng_sample(gen, out.array(), weights.array(),
                        dice.one_in(2) ? workspace.data() : nullptr,
                        count * RNG_SAMPLE_BYTES_PER_WEIGHT));
    Tensor::Elements expected;
    for (const int64_t index : order)
        expected.push_back(encode(type, static_cast<double>(index)));
    out.require_equal(expected);
    workspace.read();
    require(gen.is_at(cpu.position()), "a sample must take two words a weight");
}

/* Many small cases, and three that are large enough for threads. */
template <void (*check)(rng_backend, Dice &, int64_t)>
void at_many_sizes(rng_backend backend)
{
    for_seeds(0, 200,
              [&](Dice &dice) { check(backend, dice, 1 + dice.below(dice.one_in(2) ? 70 : 900)); });
    for_seeds(1000, 3, [&](Dice &dice) { check(backend, dice, 530000 + dice.below(1000)); });
}

inline void bad_permutations_are_refused(rng_backend backend)
{
    Refusals r(backend);
    const Generator &gen = r.gen;
    const auto indices = [&](rng_type type, int64_t count, const char *words) {
        const rng_array out = with(r.shard({1}, {count}, {0}), &rng_array::type, type);
        require_refusal(gen, r.memory, RNG_ERROR_TYPE, words,
                        [&] { return rng_fill_permutation(gen, out); });
    };
    indices(RNG_U8, 257, "up to 256 do not fit type u8");
    indices(RNG_I32, (int64_t{1} << 31) + 1, "up to 2147483648 do not fit type i32");
    indices(RNG_BF16, 258, "type bf16");
    indices(RNG_F32, (1 << 24) + 2, "type f32");
    indices(RNG_PACKED_BIT, 2, "type packed_bit");

    const rng_array out = r.view({3, 4}), x = r.view({3, 4}, {}, 32);
    const auto permute = [&](rng_array to, rng_array from, rng_status status, const char *words) {
        require_refusal(gen, r.memory, status, words, [&] { return rng_permute(gen, to, from); });
    };
    permute(out, with(x, &rng_array::type, RNG_I32), RNG_ERROR_TYPE, "out's type, f32");
    permute(out, r.view({12}, {}, 32), RNG_ERROR_ARRAY, "x has rank 1, and out 2");
    permute(out, r.view({3, 5}, {}, 32), RNG_ERROR_ARRAY, "dimension 1 has extent 5 in x");
    permute(r.view({}), r.view({}, {}, 32), RNG_ERROR_ARRAY, "rank 0");
    permute(rng_shared(out, 1), x, RNG_ERROR_ARRAY, "shared");
    permute(out, out, RNG_ERROR_ARRAY, "rng_shuffle works in place");
    permute(out, r.view({3, 4}, {-4, -1}, 22), RNG_ERROR_ARRAY, "x overlaps out");

    const auto shuffle = [&](rng_array array, int at, size_t bytes, rng_status status,
                             const char *words) {
        require_refusal(gen, r.memory, status, words, [&] {
            return rng_shuffle(gen, array, static_cast<char *>(out.data) + at, bytes);
        });
    };
    shuffle(out, 128, 47, RNG_ERROR_ARGUMENT, "has 47 bytes, and needs 48");
    shuffle(out, 132, 48, RNG_ERROR_ARGUMENT, "not aligned");
    shuffle(out, 40, 48, RNG_ERROR_ARGUMENT, "overlaps");
    shuffle(r.shard({3}, {5}, {1}), 128, 48, RNG_ERROR_ARRAY, "not a shard");

    const Generator quasi(backend, RNG_SOBOL32);
    require_refusal(quasi, r.memory, RNG_ERROR_UNSUPPORTED, "sobol32 is quasi-random",
                    [&] { return rng_fill_permutation(quasi, out); });
    require_refusal(quasi, r.memory, RNG_ERROR_UNSUPPORTED, "sobol32 is quasi-random",
                    [&] { return rng_sample(quasi, out, x, nullptr, 0); });

    const Generator brief(backend, RNG_THREEFRY2X32_20);
    brief.must(rng_set_offset(brief, (uint64_t{1} << 33) - 3));
    require_refusal(brief, r.memory, RNG_ERROR_POSITION, "limit",
                    [&] { return rng_shuffle(brief, out, nullptr, 0); });
}

inline void bad_samples_are_refused(rng_backend backend)
{
    const Generator gen(backend);
    const Tensor out(gen, RNG_F16, {2}), odd(gen, RNG_F32, {1});
    gen.must(rng_fill_normal(gen, odd.array(), 0, 1)); /* an unfinished draw must survive */
    const auto refuse = [&](const std::vector<double> &values, const char *words,
                            rng_status status = RNG_ERROR_PARAMETER) {
        const Tensor weights(gen, RNG_F64, {static_cast<int64_t>(values.size())});
        weights.write_values(values);
        require_refusal(gen, out, status, words,
                        [&] { return rng_sample(gen, out.array(), weights.array(), nullptr, 0); });
    };
    for (const int on_device : {0, 1}) {
        gen.must(rng_keep_position_on_device(gen, on_device));
        refuse({1, 0, 0}, "too few weights are positive to draw 2");
        refuse({0, -0.0, 0}, "too few weights are positive");
        refuse({1, 1, 1, -5e-324, -1}, "weight 3 must be finite and not negative");
        refuse({1, 1, std::nan("")}, "weight 2 must be");
        refuse({HUGE_VAL, 1, 1}, "weight 0 must be");
        std::vector<double> sparse(2000);
        sparse[700] = 1;
        refuse(sparse, "too few weights are positive");
        sparse[1999] = sparse[1500] = -1;
        refuse(sparse, "weight 1500 must be");
        refuse({1}, "cannot draw 2 of 1");
        refuse({}, "cannot draw 2 of 0");
        refuse(std::vector<double>(2050, 1), "do not fit type f16", RNG_ERROR_TYPE);
    }
}

/* Neither a huge nor a subnormal weight may overflow its ratio and tie with another. */
inline void extreme_weights_keep_their_order(rng_backend backend)
{
    const Generator gen(backend);
    const Tensor weights(gen, RNG_F64, {7}), out(gen, RNG_U8, {6});
    weights.write_values({5e-324, 0, 1e-310, 1e-290, 1e290, 1.7e308, 1});
    gen.must(rng_sample(gen, out.array(), weights.array(), nullptr, 0));
    out.require_equal({5, 4, 6, 3, 2, 0});
}

} // namespace tensors

#endif
