/* Any layout, shard and broadcast gives the values of the CPU's flat fill with scalar parameters.
 */
#ifndef RNG_TEST_TENSORS_LAYOUTS_H
#define RNG_TEST_TENSORS_LAYOUTS_H

#include "tensors/rig.h"

#include <deque>
#include <map>

namespace tensors
{

const std::vector<rng_type> reals = {RNG_F16, RNG_BF16, RNG_F32, RNG_F64};
const std::vector<rng_type> integers = {RNG_U8, RNG_U16, RNG_U32, RNG_U64,
                                        RNG_I8, RNG_I16, RNG_I32, RNG_I64};
const std::vector<rng_type> numbers = {RNG_U8,  RNG_U16, RNG_U32, RNG_U64,  RNG_I8,  RNG_I16,
                                       RNG_I32, RNG_I64, RNG_F16, RNG_BF16, RNG_F32, RNG_F64};

/* Two values, exact in each of `types`; none stands for the output's own type. */
struct Parameter {
    double values[2];
    std::vector<rng_type> types;
};

struct Law {
    rng_distribution distribution;
    std::vector<rng_type> types;
    std::vector<Parameter> parameters; /* valid in any combination */
};

inline const std::vector<Law> &laws()
{
    const Parameter small = {{1, 3}, numbers}, large = {{5, 100}, numbers};
    const Parameter negative = {{-2, -7}, {RNG_I8, RNG_I16, RNG_I32, RNG_I64, RNG_F16, RNG_F64}};
    const std::vector<rng_type> signs = {RNG_I8, RNG_I16, RNG_I32, RNG_I64};
    const std::vector<rng_type> wide = {RNG_U16, RNG_I32, RNG_U64, RNG_F32, RNG_F64};
    const Parameter chance = {{0.25, 0.875}, reals};
    static const std::vector<Law> all = {
        {RNG_BITS, integers, {}},
        {RNG_UNIFORM, reals, {negative, large}},
        {RNG_NORMAL, reals, {negative, small}},
        {RNG_LOGNORMAL, reals, {small, chance}},
        {RNG_EXPONENTIAL, reals, {large}},
        {RNG_INTEGERS, integers, {{{0, 3}, integers}, {{5, 100}, integers}}},
        {RNG_INTEGERS_INCLUSIVE, signs, {{{-128, -7}, signs}, {{-7, 127}, signs}}},
        {RNG_BERNOULLI, numbers, {chance}},
        {RNG_LOGUNIFORM, reals, {small, large}},
        {RNG_TRUNCATED_NORMAL, reals, {negative, small, small, large}},
        {RNG_GAMMA, reals, {{{0.5, 2.5}, reals}, small}},
        {RNG_BETA, reals, {chance, large}},
        {RNG_CHI_SQUARED, reals, {large}},
        {RNG_STUDENT_T, reals, {small}},
        {RNG_POISSON, wide, {large}},
        {RNG_BINOMIAL, numbers, {{{5, 100}, integers}, chance}},
        {RNG_GEOMETRIC, wide, {chance}},
        {RNG_LAPLACE, reals, {negative, small}},
        {RNG_TRIANGULAR, reals, {negative, small, large}},
        {RNG_NONCENTRAL_F, reals, {small, chance, large}},
        {RNG_HYPERGEOMETRIC,
         numbers,
         {{{5, 100}, integers}, {{60, 90}, integers}, {{7, 65}, integers}}},
        {RNG_MASK, numbers, {chance}},
        {RNG_UNSCALED_DROPOUT, reals, {large, chance}},
        {RNG_SCALED_DROPOUT, reals, {negative, chance}},
        {RNG_ALPHA_DROPOUT, reals, {large, chance, small, negative, chance}},
        {RNG_STOCHASTIC_ROUND, {RNG_F16, RNG_BF16}, {{{4099, -70000.5}, {RNG_F32, RNG_F64}}}},
        {RNG_MERGE, numbers, {{{1, 3}, {}}, {{5, 100}, {}}, chance}}};
    return all;
}

/* Of those that kernels have, and whose position can be on the device. */
inline rng_engine random_engine(Dice &dice)
{
#define ITS_CONSTANT(name, constant) constant,
    return dice.one_in(3) ? dice.pick<rng_engine>({RNGI_ENGINES(ITS_CONSTANT)})
                          : dice.pick<rng_engine>(
                                {RNG_PHILOX4X32_10, RNG_PHILOX4X32_10, RNG_XORWOW, RNG_MRG32K3A});
}

/* On a GPU they refuse gaps in their stream. */
inline bool suits_twisters(rng_backend backend, const Shard &shard)
{
    return backend == RNG_BACKEND_CPU || (shard.whole == shard.shape && !shard.shared);
}

/* One fill with everything about it chosen at random, between two short flat ones. */
class RandomFill
{
public:
    RandomFill(rng_backend backend, Dice &dice, const Shard &shard, const Dims &strides)
        : dice_(dice), law_(dice.pick(laws())), type_(dice.pick(law_.types)),
          twister_(dice.one_in(30) && suits_twisters(backend, shard)),
          engine_(twister_ ? dice.pick<rng_engine>({RNG_MT19937, RNG_MTGP32})
                           : random_engine(dice)),
          gen_(backend, engine_), shard_(shard),
          out_(gen_, type_, shard_.shape, strides, 16 + dice.below(4)), before_(dice.below(4)),
          drawn_(count_of(shard_.drawn_shape())), choices_(count_of(shard_.shape))
    {
    }

    void check(int threads)
    {
        gen_.must(rng_set_threads(gen_, threads));
        gen_.must(rng_keep_position_on_device(gen_, !twister_ && dice_.one_in(3)));
        std::vector<rng_param> params = scalars(0);
        for (size_t p = 0; p < params.size(); p++)
            if (arrays_.size() < 2 && dice_.one_in(2))
                params[p] = make_array(p);

        check_flat(0, before_);
        const rng_array out = shard_.of(out_.array());
        gen_.must(rng_fill(gen_, law_.distribution, &out, params.data(), params.size()));
        Tensor::Elements expected;
        for (const int64_t place : shard_.places())
            expected.push_back(flat_value(choices_[expected.size()], before_ + place));
        out_.require_equal(expected);
        check_flat(before_ + drawn_, after);
        require(gen_.is_at(end_), "the position is not that of the flat fill");
        gen_.must(rng_poll(gen_));
    }

private:
    static constexpr int64_t after = 3;

    /* Bit p of `choice` says which value parameter p has. */
    std::vector<rng_param> scalars(unsigned choice) const
    {
        std::vector<rng_param> params;
        for (const Parameter &parameter : law_.parameters)
            params.push_back(rng_real(parameter.values[choice >> params.size() & 1]));
        return params;
    }

    const Tensor &broadcast_tensor(rng_type type, Dims &steps)
    {
        const size_t missing = dice_.one_in(3) ? dice_.below(steps.size() + 1) : 0;
        Dims shape;
        for (size_t d = missing; d < steps.size(); d++)
            shape.push_back(dice_.one_in(5) ? 1 : shard_.shape[d]);
        const Dims own = c_order(shape);
        for (size_t d = 0; d < steps.size(); d++)
            steps[d] = d < missing || shape[d - missing] == 1 ? 0 : own[d - missing];
        return tensors_.emplace_back(gen_, type, shape, random_strides(dice_, shape));
    }

    rng_param make_array(size_t p)
    {
        const Parameter &parameter = law_.parameters[p];
        const rng_type type = parameter.types.empty() ? type_ : dice_.pick(parameter.types);
        const bool in_place = type == type_ && p == 0 && dice_.one_in(2);
        Dims steps = c_order(shard_.shape);
        const Tensor &tensor = in_place ? out_ : broadcast_tensor(type, steps);

        const uint64_t bits[] = {encode(type, parameter.values[0]),
                                 encode(type, parameter.values[1])};
        Tensor::Elements elements(tensor.count());
        for (uint64_t &element : elements)
            element = bits[dice_.below(2)];
        tensor.write(elements);
        const Dims read = offsets_of(shard_.shape, steps);
        for (size_t i = 0; i < read.size(); i++)
            choices_[i] |= static_cast<unsigned>(elements[read[i]] == bits[1]) << p;
        return rng_each(&arrays_.emplace_back(tensor.array()));
    }

    uint64_t flat_value(unsigned choice, int64_t index)
    {
        const size_t size = rng_type_size(type_), count = before_ + drawn_ + after;
        Bytes &flat = flats_[choice];
        if (flat.empty()) {
            const Generator cpu(RNG_BACKEND_CPU, engine_);
            flat.resize(count * size);
            const rng_array out = rng_vector(type_, flat.data(), count);
            const std::vector<rng_param> params = scalars(choice);
            cpu.must(rng_set_threads(cpu, 1));
            cpu.must(rng_fill(cpu, law_.distribution, &out, params.data(), params.size()));
            end_ = cpu.position();
        }
        uint64_t bits = 0;
        std::memcpy(&bits, &flat[index * size], size);
        return bits;
    }

    void check_flat(int64_t first, int64_t count)
    {
        const Tensor part(gen_, type_, {count});
        const rng_array out = rng_vector(type_, part.data(), count);
        const std::vector<rng_param> params = scalars(0);
        gen_.must(rng_fill(gen_, law_.distribution, &out, params.data(), params.size()));
        Tensor::Elements expected;
        for (int64_t i = first; i < first + count; i++)
            expected.push_back(flat_value(0, i));
        part.require_equal(expected);
    }

    Dice &dice_;
    Law law_;
    rng_type type_;
    bool twister_;
    rng_engine engine_;
    Generator gen_;
    Shard shard_;
    Tensor out_;
    int64_t before_, drawn_;
    std::vector<unsigned> choices_; /* by element */
    std::deque<Tensor> tensors_;
    std::deque<rng_array> arrays_;
    std::map<unsigned, Bytes> flats_;
    rng_position end_{};
};

inline void random_fills(rng_backend backend, uint64_t first_seed, int cases, int64_t least,
                         int64_t most)
{
    for_seeds(first_seed, cases, [&](Dice &dice) {
        const Shard shard = random_shard(dice, least + dice.below(most - least));
        RandomFill fill(backend, dice, shard, random_strides(dice, shard.shape));
        fill.check(static_cast<int>(1 + dice.below(4)));
    });
}

/* Threads split a tall transposed array by rows, and a wide one by columns. */
inline void transposes_on_threads(rng_backend backend)
{
    for_seeds(0, 2, [&](Dice &dice) {
        RandomFill(backend, dice, {{2, 4003, 99}, {2, 4003, 101}, {0, 0, 1}}, {4003, -1, 8009})
            .check(3);
        RandomFill(backend, dice, {{67, 12001}, {67, 12001}, {0, 0}}, {1, -70}).check(3);
    });
}

/* The rows and columns around element 2^32 or 2^48 of a whole array. */
inline void far_shards_equal_fills_at_their_offsets(rng_backend backend)
{
    for (const rng_engine engine : {RNG_PHILOX4X32_10, RNG_XORWOW})
        for (const int64_t side : {int64_t{1} << 16, int64_t{1} << 24}) {
            const Generator gen(backend, engine), cpu(RNG_BACKEND_CPU, engine);
            const Shard shard = {{3, 6}, {2 * side, side}, {side - 1, side - 6}};
            const Tensor out(gen, RNG_F32, shard.shape);
            gen.must(rng_fill_normal(gen, shard.of(out.array()), 0, 1));
            Tensor::Elements expected;
            for (const int64_t place : shard.places()) {
                float pair[2];
                cpu.must(rng_set_offset(cpu, place - place % 2));
                cpu.must(rng_fill_normal(cpu, rng_f32(pair, 2), 0, 1));
                expected.push_back(encode(RNG_F32, pair[place % 2]));
            }
            out.require_equal(expected);
            cpu.must(rng_set_offset(cpu, count_of(shard.whole)));
            require(gen.is_at(cpu.position()), "the position is not past the whole array");
        }
}

} // namespace tensors

#endif
