/* Masks, dropout and merges against their formulas, worked out from the engine's words. */
#ifndef RNG_TEST_TENSORS_OPERATIONS_H
#define RNG_TEST_TENSORS_OPERATIONS_H

#include "tensors/layouts.h"

#include <limits>

namespace tensors
{

/* The mask of a new generator. */
inline std::vector<bool> mask_of(int64_t count, double keep)
{
    rng_philox4x32_10 state;
    rng_init(&state, Generator::default_seed, 0, 0);
    const double kept_words = std::ceil(std::ldexp(static_cast<float>(keep), 24)) * 256;
    std::vector<bool> mask;
    for (int64_t i = 0; i < count; i++)
        mask.push_back(rng_next32(&state) < kept_words);
    return mask;
}

/* Exact in every real type. */
inline std::vector<double> inputs_of(Dice &dice, int64_t count)
{
    const double infinity = std::numeric_limits<double>::infinity();
    std::vector<double> x;
    for (int64_t i = 0; i < count; i++)
        x.push_back(dice.one_in(8) ? dice.pick<double>({-0.0, infinity, -infinity, 0x1p-20})
                                   : static_cast<double>(dice.below(255) - 127) / 16);
    return x;
}

/* `Real` is the precision of the arithmetic. */
template <class Real>
void operations_in(rng_backend backend, rng_type type, double keep)
{
    const int64_t count = 1237;
    const double a = 0.88, b = 0.19, alpha = -1.7581;
    const Generator gen(backend);
    const rng_position start = gen.position();
    Dice dice(type);
    const std::vector<double> xs = inputs_of(dice, count), ys = inputs_of(dice, count);
    const std::vector<bool> mask = mask_of(count, keep);
    const Tensor x(gen, type, {count}), y(gen, type, {count}), other(gen, type, {count});
    y.write_values(ys);

    for (const Tensor *out : {&other, &x}) {
        const auto check = [&](rng_status status, auto formula) {
            gen.must(status);
            Tensor::Elements expected;
            for (int64_t i = 0; i < count; i++)
                expected.push_back(encode(type, formula(mask[i], Real(xs[i]), Real(ys[i]))));
            out->require_equal(expected);
            require(gen.position().word == count, "an element must take one word");
            gen.go_to(start);
            x.write_values(xs);
        };
        check(rng_fill_mask(gen, out->array(), keep),
              [](bool kept, Real, Real) { return kept ? 1 : 0; });
        check(rng_unscaled_dropout(gen, out->array(), x.array(), keep),
              [](bool kept, Real v, Real) { return kept ? v : 0; });
        check(rng_scaled_dropout(gen, out->array(), x.array(), keep),
              [&](bool kept, Real v, Real) { return kept ? v * (1 / Real(keep)) : 0; });
        check(rng_alpha_dropout(gen, out->array(), x.array(), keep, a, b, alpha),
              [&](bool kept, Real v, Real) {
                  return std::fma(Real(a), kept ? v : Real(alpha), Real(b));
              });
        check(rng_merge(gen, out->array(), x.array(), y.array(), keep),
              [](bool taken, Real v, Real w) { return taken ? w : v; });
    }
}

inline void operations_follow_their_formulas(rng_backend backend)
{
    for (const double keep : {0.0, 0.1, 0.9, 1.0}) {
        for (const rng_type type : {RNG_F16, RNG_BF16, RNG_F32})
            operations_in<float>(backend, type, keep);
        operations_in<double>(backend, RNG_F64, keep);
    }
}

/* Processors differ in the NaN that arithmetic on a NaN gives. */
inline void dropout_of_nan_has_the_bits_of_the_cpu(rng_backend backend)
{
    const std::vector<bool> mask = mask_of(64, 0.5);
    for (const rng_type type : reals) {
        std::vector<Tensor::Elements> results;
        for (const rng_backend where : {RNG_BACKEND_CPU, backend}) {
            const Generator gen(where);
            const Tensor x(gen, type, {64});
            x.write_values(std::vector<double>(64, -std::nan("5")));
            gen.must(rng_scaled_dropout(gen, x.array(), x.array(), 0.5));
            results.push_back(x.read());
        }
        require(results[0] == results[1], "a kept NaN differs between back ends");
        const uint64_t sign = encode(type, -0.0), infinity = encode(type, HUGE_VAL);
        for (size_t i = 0; i < mask.size(); i++)
            require(mask[i] ? (results[1][i] & ~sign) > infinity : results[1][i] == 0,
                    "a NaN must stay one if kept, and become 0 if not");
    }
}

inline void integer_merges_keep_every_bit(rng_backend backend)
{
    const std::vector<bool> mask = mask_of(700, 0.3);
    for (const rng_type type : integers) {
        const Generator gen(backend), source(backend, RNG_THREEFRY2X64_20);
        const Tensor x(gen, type, {700}), y(gen, type, {700});
        source.must(rng_fill_bits(source, x.array()));
        source.must(rng_fill_bits(source, y.array()));
        source.must(rng_synchronize(source));
        Tensor::Elements expected = x.read();
        const Tensor::Elements ys = y.read();
        for (size_t i = 0; i < mask.size(); i++)
            expected[i] = mask[i] ? ys[i] : expected[i];
        gen.must(rng_merge(gen, x.array(), x.array(), y.array(), 0.3));
        x.require_equal(expected);
    }
}

inline void check_packed_mask(rng_backend backend, const Shard &shard)
{
    const Generator gen(backend);
    const Dims places = shard.places();
    const std::vector<bool> mask = mask_of(count_of(shard.drawn_shape()), 0.7);
    Tensor::Elements expected((places.size() + 7) / 8);
    for (size_t i = 0; i < places.size(); i++)
        expected[i / 8] |= static_cast<uint64_t>(mask[places[i]]) << i % 8;
    const Tensor bytes(gen, RNG_U8, {static_cast<int64_t>(expected.size())});
    const rng_array bits =
        rng_tensor(RNG_PACKED_BIT, bytes.data(), static_cast<int>(shard.shape.size()),
                   shard.shape.data(), nullptr);
    gen.must(rng_set_threads(gen, 3));
    gen.must(rng_fill_mask(gen, shard.of(bits), 0.7));
    bytes.require_equal(expected);
}

inline void packed_masks_hold_the_same_bits(rng_backend backend)
{
    for (const int64_t count : {0, 1, 7, 8, 9, 511, 4099, 800001})
        check_packed_mask(backend, {{count}, {count + 5}, {3}});
    check_packed_mask(backend, {{5, 7, 3}, {5, 7, 3}, {0, 0, 0}});
    check_packed_mask(backend, {{5, 24}, {9, 61}, {2, 13}});
    check_packed_mask(backend, {{3, 4, 16}, {3, 6, 16}, {0, 1, 0}, 1});
}

inline void invalid_elements_are_marked_and_reported(rng_backend backend)
{
    const Generator gen(backend);
    const rng_position start = gen.position();
    const Tensor good(gen, RNG_F32, {1000}), out(gen, RNG_F32, {1000}), mask(gen, RNG_U16, {1000});
    const Tensor each(gen, RNG_F64, {1000});
    std::vector<double> values(1000, 0.5);
    values[3] = -1;
    values[999] = std::nan("");
    each.write_values(values);
    const rng_array array = each.array(), normals = out.array(), flags = mask.array();
    const rng_param params[] = {rng_real(2), rng_each(&array)};
    const auto require_one_report = [&] {
        gen.must(rng_synchronize(gen));
        require(rng_poll(gen) == RNG_ERROR_PARAMETER, "an invalid element was not reported");
        gen.must(rng_poll(gen));
    };

    gen.must(rng_fill_normal(gen, good.array(), 2, 0.5));
    Tensor::Elements expected = good.read();
    expected[3] = expected[999] = 0x7fffffff;
    gen.go_to(start);
    gen.must(rng_fill(gen, RNG_NORMAL, &normals, params, 2));
    out.require_equal(expected);
    require_one_report();

    const std::vector<bool> kept = mask_of(1000, 0.5);
    expected.assign(kept.begin(), kept.end());
    expected[3] = expected[999] = UINT16_MAX;
    gen.go_to(start);
    gen.must(rng_fill(gen, RNG_MASK, &flags, params + 1, 1));
    mask.require_equal(expected);
    require_one_report();
}

} // namespace tensors

#endif
