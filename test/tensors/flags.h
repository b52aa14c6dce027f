/* Read-only arrays, and arrays of bools. */
#ifndef RNG_TEST_TENSORS_FLAGS_H
#define RNG_TEST_TENSORS_FLAGS_H

#include "tensors/rig.h"

#include <functional>

namespace tensors
{

using Call = std::function<rng_status(rng_array)>;

inline rng_array flagged(rng_array array, uint32_t flags)
{
    array.size |= flags;
    return array;
}

/* The call works on `out`. With the flags, it gives `status`: and then the same bytes or none. */
inline void try_flagged(const Generator &gen, const Tensor &out, uint32_t flags, const Call &call,
                        rng_status status)
{
    const rng_position start = gen.position();
    const auto before = out.read();
    const rng_status given = call(flagged(out.array(), flags));
    require(given == status, given == RNG_OK ? "a flag was ignored" : rng_message(gen));
    const auto after = out.read();
    require(status == RNG_OK || (after == before && gen.is_at(start)), "a refused call did work");
    gen.go_to(start);
    gen.must(call(out.array()));
    require(status != RNG_OK || out.read() == after, "a flag changed the values");
    require(call(flagged(out.array(), flags)) == status, "repeating a call skipped the check");
}

inline void read_only_arrays_are_only_inputs(rng_backend backend)
{
    const Generator gen(backend);
    const Tensor out(gen, RNG_F32, {40}), x(gen, RNG_F32, {40});
    gen.must(rng_fill_uniform(gen, x.array(), 1, 2));
    const rng_array input = flagged(x.array(), RNG_ARRAY_READ_ONLY);
    const Call calls[] = {[&](rng_array a) { return rng_fill_normal(gen, a, 0, 1); },
                          [&](rng_array a) { return rng_scaled_dropout(gen, a, input, 0.5); },
                          [&](rng_array a) { return rng_fill_permutation(gen, a); },
                          [&](rng_array a) { return rng_permute(gen, a, input); },
                          [&](rng_array a) { return rng_shuffle(gen, a, nullptr, 0); },
                          [&](rng_array a) { return rng_sample(gen, a, input, nullptr, 0); }};
    for (const Call &call : calls) {
        try_flagged(gen, out, RNG_ARRAY_READ_ONLY, call, RNG_ERROR_ARRAY);
        try_flagged(gen, out, RNG_ARRAY_BOOL, call, RNG_ERROR_TYPE);
        try_flagged(gen, out, 2 * RNG_ARRAY_BATCHED, call, RNG_ERROR_ARRAY);
    }
}

inline void bools_take_only_0_and_1(rng_backend backend)
{
    const Generator gen(backend);
    const Tensor out(gen, RNG_U8, {200}), x(gen, RNG_U8, {200});
    gen.must(rng_fill_bernoulli(gen, x.array(), 0.5));
    const rng_array bytes = x.array(), bools = flagged(bytes, RNG_ARRAY_BOOL);
    const auto expect = [&](bool fits, const Call &call) {
        try_flagged(gen, out, RNG_ARRAY_BOOL, call, fits ? RNG_OK : RNG_ERROR_TYPE);
    };
    expect(true, [&](rng_array a) { return rng_fill_bernoulli(gen, a, 0.3); });
    expect(true, [&](rng_array a) { return rng_fill_mask(gen, a, 0.3); });
    expect(false, [&](rng_array a) { return rng_fill_bits(gen, a); });
    expect(false, [&](rng_array a) { return rng_fill_poisson(gen, a, 0.1); });
    expect(false, [&](rng_array a) { return rng_fill_permutation(gen, a); });
    for (const int most : {1, 2}) {
        const rng_array input = most == 1 ? bools : bytes;
        const double weights[] = {0.5, 0.5, 0.5};
        const uint8_t items[] = {0, 1, static_cast<uint8_t>(most)};
        rng_table *tables[3] = {};
        gen.must(rng_create_choice(gen, &tables[0], weights, most + 1));
        gen.must(rng_create_choice_of(gen, &tables[1], weights, 3, RNG_U8, items));
        gen.must(rng_create_poisson_binomial(gen, &tables[2], weights, most));
        const Call calls[] = {
            [&](rng_array a) { return rng_fill_integers(gen, a, 0, most + 1); },
            [&](rng_array a) {
                return rng_fill_integers_inclusive(gen, a, rng_int(0), rng_real(most));
            },
            [&](rng_array a) { return rng_fill_binomial(gen, a, most, 0.5); },
            [&](rng_array a) { return rng_merge(gen, a, bools, input, 0.5); },
            [&](rng_array a) { return rng_permute(gen, a, input); },
            [&](rng_array a) { return rng_fill_choice(gen, a, tables[0]); },
            [&](rng_array a) { return rng_fill_choice(gen, a, tables[1]); },
            [&](rng_array a) { return rng_fill_poisson_binomial(gen, a, tables[2]); }};
        for (const Call &call : calls)
            expect(most == 1, call);
        for (rng_table *table : tables)
            gen.must(rng_destroy_table(gen, table));
    }
}

inline void invalid_bools_are_1(rng_backend backend)
{
    const Generator gen(backend);
    const Tensor out(gen, RNG_U8, {200}), p(gen, RNG_F32, {200});
    gen.must(rng_fill_uniform(gen, p.array(), -2, -1));
    const rng_array bools = flagged(out.array(), RNG_ARRAY_BOOL), invalid = p.array();
    const rng_param params[] = {rng_uint(1), rng_each(&invalid)};
    for (const rng_distribution distribution : {RNG_BERNOULLI, RNG_MASK, RNG_BINOMIAL}) {
        const size_t count = distribution == RNG_BINOMIAL ? 2 : 1;
        gen.must(rng_fill(gen, distribution, &bools, params + 2 - count, count));
        out.require_equal(Tensor::Elements(200, 1));
        require(rng_poll(gen) == RNG_ERROR_PARAMETER, "it was not reported");
    }
}

} // namespace tensors

#endif
