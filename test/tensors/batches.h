/* Each entry of a batch gets what a new generator on the CPU gives it alone. */
#ifndef RNG_TEST_TENSORS_BATCHES_H
#define RNG_TEST_TENSORS_BATCHES_H

#include "tensors/layouts.h"

#include <optional>

namespace tensors
{

/* A batch's seeds, subsequences or offsets: a scalar, or a vector of any integer type. */
class Numbers
{
public:
    Numbers(const Generator &gen, Dice &dice, int64_t entries, uint64_t most)
    {
        const rng_type type = dice.pick<rng_type>({RNG_U8, RNG_I32, RNG_I64, RNG_U64});
        most = std::min(most, type == RNG_U8 ? 255 : type == RNG_I32 ? INT32_MAX : UINT64_MAX);
        for (int64_t i = dice.one_in(3) ? 1 : entries; i > 0; i--)
            values_.push_back(dice.one_in(2) ? dice.below(9) : most - dice.below(99));
        if (values_.size() == 1 && dice.one_in(2))
            return;
        const Dims shape = {static_cast<int64_t>(values_.size())};
        tensor_.emplace(gen, type, shape, random_strides(dice, shape)).write(values_);
        array_ = tensor_->array();
    }

    rng_param param() const { return tensor_ ? rng_each(&array_) : rng_uint(values_[0]); }
    uint64_t operator[](size_t entry) const { return values_[entry % values_.size()]; }

private:
    Tensor::Elements values_;
    std::optional<Tensor> tensor_;
    rng_array array_{};
};

inline void check_batch(rng_backend backend, Dice &dice, int64_t entries, int64_t length)
{
    const rng_engine engine = dice.pick<rng_engine>({RNGI_COUNTER_ENGINES(ITS_CONSTANT)});
    const Law law = dice.pick(laws());
    const rng_type type = dice.pick(law.types);
    std::vector<rng_param> params;
    for (const Parameter &parameter : law.parameters)
        params.push_back(rng_real(parameter.values[dice.below(2)]));
    Shard entry = random_shard(dice, length);
    while (entry.shape.size() == RNG_MAX_RANK)
        entry = random_shard(dice, length);
    Shard all = entry;
    all.shape.insert(all.shape.begin(), entries);
    all.origin.insert(all.origin.begin(), dice.below(2));
    all.whole.insert(all.whole.begin(), entries + all.origin[0]);
    all.shared <<= 1;

    const Generator gen(backend, engine);
    gen.must(rng_set_threads(gen, static_cast<int>(1 + dice.below(3))));
    gen.must(rng_keep_position_on_device(gen, dice.one_in(3)));
    const Tensor normals(gen, RNG_F32, {3}),
        out(gen, type, all.shape, random_strides(dice, all.shape));
    gen.must(rng_fill_normal(gen, normals.array(), 0, 1)); /* which leaves a draw unfinished */
    const bool narrow = rng_set_offset(Generator(RNG_BACKEND_CPU, engine), UINT64_MAX) != RNG_OK;
    const Numbers seeds(gen, dice, entries, UINT64_MAX),
        subsequences(gen, dice, entries, narrow ? UINT32_MAX : UINT64_MAX),
        offsets(gen, dice, entries, narrow ? UINT32_MAX : UINT64_MAX);
    const rng_batch batch = {seeds.param(), subsequences.param(), offsets.param()};
    const rng_array batched = rng_batched(all.of(out.array()), &batch);
    gen.must(rng_fill(gen, law.distribution, &batched, params.data(), params.size()));

    Tensor::Elements expected;
    for (int64_t e = 0; e < entries; e++) {
        const Generator alone(RNG_BACKEND_CPU, engine, seeds[e]);
        alone.must(rng_set_subsequence(alone, subsequences[e]));
        alone.must(rng_set_offset(alone, offsets[e]));
        const Tensor slice(alone, type, entry.shape);
        const rng_array array = entry.of(slice.array());
        alone.must(rng_fill(alone, law.distribution, &array, params.data(), params.size()));
        for (const uint64_t element : slice.read())
            expected.push_back(element);
        rng_position end;
        alone.must(rng_get_position(alone, &end));
        const uint64_t per_output = rng_engine_output_bits(engine) / 32;
        const uint64_t words = end.word - offsets[e] * per_output;
        require(rng_get_batch_advance(gen) == (words + per_output - 1) / per_output, "the advance");
    }
    out.require_equal(expected);
    gen.must(rng_poll(gen));

    const Generator cpu(RNG_BACKEND_CPU, engine);
    const Tensor unbroken(cpu, RNG_F32, {3});
    for (int call = 0; call < 2; call++)
        cpu.must(rng_fill_normal(cpu, unbroken.array(), 0, 1));
    gen.must(rng_fill_normal(gen, normals.array(), 0, 1));
    normals.require_equal(unbroken.read());
}

inline void entries_equal_generators_of_their_own(rng_backend backend)
{
    const bool cpu = backend == RNG_BACKEND_CPU;
    for_seeds(0, cpu ? 1000 : 150, [&](Dice &dice) {
        check_batch(backend, dice, dice.below(7), 1 + dice.below(dice.one_in(4) ? 3 : 300));
    });
    for_seeds(10000, cpu ? 30 : 3, [&](Dice &dice) { check_batch(backend, dice, 3, 9000); });
    /* Enough for the CPU's threads, whose shares begin inside entries. */
    for_seeds(20000, cpu ? 6 : 0, [&](Dice &dice) { check_batch(backend, dice, 7, 150000); });
}

inline void parameters_and_packed_masks_take_batches(rng_backend backend)
{
    const Generator gen(backend), alone(RNG_BACKEND_CPU, RNG_PHILOX4X32_10, 8);
    const Tensor seeds(gen, RNG_U64, {2}), keeps(gen, RNG_F32, {2, 1}), bytes(gen, RNG_U8, {2, 3});
    seeds.write({7, 8});
    keeps.write_values({1, 0.5});
    const rng_array each_seed = seeds.array(), each_keep = keeps.array();
    const rng_batch batch = {rng_each(&each_seed), rng_uint(0), rng_uint(0)};
    const Dims shape = {2, 24};
    const rng_array out =
        rng_batched(rng_tensor(RNG_PACKED_BIT, bytes.data(), 2, shape.data(), nullptr), &batch);
    const rng_param keep = rng_each(&each_keep);
    gen.must(rng_fill(gen, RNG_MASK, &out, &keep, 1));
    uint8_t second[3];
    alone.must(rng_fill_mask(alone, rng_vector(RNG_PACKED_BIT, second, 24), 0.5));
    bytes.require_equal({255, 255, 255, second[0], second[1], second[2]});
}

inline void entries_past_the_limits_are_left_out_and_reported(rng_backend backend)
{
    const Generator gen(backend, RNG_THREEFRY2X32_20);
    const uint64_t last = (uint64_t{1} << 33) - 2;
    const Tensor offsets(gen, RNG_U64, {3}), subsequences(gen, RNG_I64, {3}),
        out(gen, RNG_F32, {3, 2});
    offsets.write({last + 1, last, 0});
    subsequences.write({0, UINT32_MAX, uint64_t{1} << 32});
    out.write_values({9, 9, 9, 9, 9, 9});
    const rng_array each_offset = offsets.array(), each_subsequence = subsequences.array();
    const rng_batch batch = {rng_uint(1), rng_each(&each_subsequence), rng_each(&each_offset)};
    gen.must(rng_fill_uniform(gen, rng_batched(out.array(), &batch), 2, 2));
    const uint64_t old = encode(RNG_F32, 9), made = encode(RNG_F32, 2);
    out.require_equal({old, old, made, made, old, old});
    require(rng_poll(gen) == RNG_ERROR_POSITION, "the entries were not reported");
}

inline void bad_batches_are_refused(rng_backend backend)
{
    const Generator gen(backend, RNG_THREEFRY2X32_20), xorwow(backend, RNG_XORWOW);
    const Tensor out(gen, RNG_U32, {3, 2}), reals_of(gen, RNG_F64, {3}), too_few(gen, RNG_U64, {2});
    const rng_array floating = reals_of.array(), two = too_few.array();
    const rng_param zero = rng_uint(0);
    const auto refused = [&](const Generator &by, rng_array array, rng_batch batch,
                             rng_status status, const char *words) {
        require_refusal(by, out, status, words,
                        [&] { return rng_fill_bits(by, rng_batched(array, &batch)); });
    };
    const rng_batch plain = {zero, zero, zero};
    refused(xorwow, out.array(), plain, RNG_ERROR_UNSUPPORTED, "counter-based");
    refused(gen, rng_shared(out.array(), 1), plain, RNG_ERROR_ARRAY, "not shared");
    refused(gen, rng_tensor(RNG_U32, out.data(), 0, nullptr, nullptr), plain, RNG_ERROR_ARRAY,
            "a first dimension");
    refused(gen, out.array(), {rng_real(1), zero, zero}, RNG_ERROR_ARGUMENT, "seeds must come");
    refused(gen, out.array(), {zero, zero, rng_each(&floating)}, RNG_ERROR_TYPE,
            "offsets must be an array of integers");
    refused(gen, out.array(), {zero, rng_each(&two), zero}, RNG_ERROR_ARRAY,
            "subsequences: dimension 0");
    refused(gen, out.array(), {zero, rng_uint(uint64_t{1} << 32), zero}, RNG_ERROR_POSITION,
            "past the last");
    refused(gen, out.array(), {zero, zero, rng_uint((uint64_t{1} << 33) - 1)}, RNG_ERROR_POSITION,
            "an entry's position");
    require_refusal(gen, out, RNG_ERROR_ARGUMENT, "batch is null",
                    [&] { return rng_fill_bits(gen, rng_batched(out.array(), nullptr)); });
    require_refusal(gen, out, RNG_ERROR_UNSUPPORTED, "takes no batch",
                    [&] { return rng_fill_permutation(gen, rng_batched(out.array(), &plain)); });
    rng_array unset = out.array(); /* as by a program that sets the older fields one by one */
    std::memset(&unset.batch, 0xff, sizeof(void *));
    gen.must(rng_fill_bits(gen, unset));
}

} // namespace tensors

#endif
