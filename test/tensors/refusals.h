/* Bad arrays get a message that names the dimension, and nothing changes. */
#ifndef RNG_TEST_TENSORS_REFUSALS_H
#define RNG_TEST_TENSORS_REFUSALS_H

#include "tensors/rig.h"

#include <deque>

namespace tensors
{

/* Descriptions of parts of one guarded buffer. */
struct Refusals {
    explicit Refusals(rng_backend backend) : gen(backend), memory(gen, RNG_F32, {64}) {}

    const int64_t *list(const Dims &dims)
    {
        return dims.empty() ? nullptr : lists.emplace_back(dims).data();
    }
    rng_array view(const Dims &shape, const Dims &strides = {}, int first = 0)
    {
        return rng_tensor(RNG_F32, static_cast<float *>(memory.data()) + first,
                          static_cast<int>(shape.size()), list(shape), list(strides));
    }
    rng_array shard(const Dims &shape, const Dims &whole, const Dims &origin)
    {
        return rng_shard(view(shape), list(whole), list(origin));
    }
    void output(rng_array out, const char *words, rng_status status = RNG_ERROR_ARRAY) const
    {
        require_refusal(gen, memory, status, words, [&] { return rng_fill_mask(gen, out, 0.5); });
    }
    void input(rng_array out, rng_array x, const char *words,
               rng_status status = RNG_ERROR_ARRAY) const
    {
        require_refusal(gen, memory, status, words, [&] { return rng_merge(gen, out, x, x, 0.5); });
    }

    Generator gen;
    Tensor memory;
    std::deque<Dims> lists;
};

template <class Field, class Value>
rng_array with(rng_array array, Field rng_array::*field, Value value)
{
    array.*field = static_cast<Field>(value);
    return array;
}

inline void bad_outputs_are_refused(rng_backend backend)
{
    Refusals r(backend);
    const rng_array good = r.view({3, 4});
    const int64_t huge = int64_t{1} << 40;
    r.output(with(good, &rng_array::size, 8), "size field");
    r.output(with(good, &rng_array::type, 0), "unknown type 0", RNG_ERROR_TYPE);
    r.output(with(good, &rng_array::type, 14), "unknown type 14", RNG_ERROR_TYPE);
    r.output(with(good, &rng_array::rank, -1), "rank must be from 0 to 8, not -1");
    r.output(r.view(Dims(9, 1)), "rank must be from 0 to 8, not 9");
    r.output(with(good, &rng_array::shape, nullptr), "shape is null");
    r.output(with(good, &rng_array::data, nullptr), "pointer is null", RNG_ERROR_ARGUMENT);
    r.output(with(good, &rng_array::data, static_cast<char *>(good.data) + 2), "not aligned");
    r.output(r.view({3, -4, 0}), "dimension 1 has a negative extent");
    r.output(r.view({2, huge, huge}), "overflows the limit, 2^60, at dimension 1");
    r.output(r.view({INT64_MAX, INT64_MAX}), "overflows the limit, 2^60, at dimension 1");
    r.output(rng_vector(RNG_F32, good.data, SIZE_MAX), "overflows");
    r.output(r.view({3, 4}, {1, INT64_MIN}), "span in memory overflows at dimension 1");
    r.output(r.view({3, 4}, {0, 1}), "dimension 0 has stride 0");
    r.output(r.view({3, 4}, {3, 1}), "dimensions 0 and 1 reach the same element");
    r.output(r.view({4, 2, 3}, {-4, 30, 6}, 12), "dimensions 0 and 2 reach the same element");
    r.output(rng_shared(good, 4), "shared dimension 2 is past the rank");
    r.output(r.shard({3, 4}, {3, 4}, {}), "both the whole shape and an origin");
    r.output(r.shard({3, 4}, {5, 6}, {2, 3}), "dimension 1, a shard of 4 at 3");
    r.output(r.shard({3, 4}, {5, 6}, {-1, 0}), "dimension 0, a shard of 3 at -1");
    r.output(r.shard({3, 4}, {5, 6}, {INT64_MAX, 0}), "dimension 0, a shard");
    r.output(r.shard({3, 4}, {5, -6}, {0, 0}), "dimension 1 has a negative extent");
    r.output(r.shard({3, 4}, {huge, huge}, {0, 0}), "overflows the limit, 2^60, at dimension 0");

    const auto packed = [](rng_array array) {
        return with(array, &rng_array::type, RNG_PACKED_BIT);
    };
    r.output(packed(r.view({8, 8}, {1, 8})), "C order");
    r.output(packed(r.shard({3, 4}, {3, 8}, {0, 0})), "multiple of 8");
    r.output(packed(rng_shared(r.view({3, 8}), 2)), "unshared last dimension");
    require_refusal(r.gen, r.memory, RNG_ERROR_TYPE, "bit",
                    [&] { return rng_fill_normal(r.gen, packed(good), 0, 1); });
}

inline void bad_inputs_are_refused(rng_backend backend)
{
    Refusals r(backend);
    const rng_array out = r.view({3, 4}), x = r.view({3, 4}, {}, 32);
    r.input(out, r.view({3}, {}, 32), "x: dimension 0, of extent 3, cannot be broadcast");
    r.input(out, r.view({2, 4}, {}, 32), "out's dimension 0, of extent 3");
    r.input(r.view({1, 4}), x, "out's dimension 0, of extent 1");
    r.input(out, r.view({1, 3, 4}, {}, 32), "x: its rank, 3, is more than out's, 2");
    r.input(out, r.view({3, -4}, {}, 32), "x: dimension 1 has a negative extent");
    r.input(out, with(x, &rng_array::data, nullptr), "x: the data pointer", RNG_ERROR_ARGUMENT);
    r.input(out, with(x, &rng_array::type, RNG_PACKED_BIT), "x: packed bits", RNG_ERROR_TYPE);
    r.input(with(out, &rng_array::type, RNG_I32), x, "x must be an array of i32", RNG_ERROR_TYPE);
    r.input(out, r.view({3, 4}, {}, 11), "x overlaps out");
    r.input(r.view({3, 4}, {}, 43), x, "x overlaps out");
    r.input(out, r.view({4}), "x overlaps out");
    r.input(out, r.view({3, 4}, {1, 3}), "x overlaps out");
    r.input(r.view({3, 4}, {8, 1}), r.view({3, 4}, {8, 1}, 1), "x overlaps out");
    r.input(r.view({3, 4}, {-1, 8}, 2), r.view({}, {}, 17), "x overlaps out");
    for (const double keep : {-0.1, 1.1, std::nan("")})
        require_refusal(r.gen, r.memory, RNG_ERROR_PARAMETER, "keep must be a probability",
                        [&] { return rng_unscaled_dropout(r.gen, out, x, keep); });
    require_refusal(r.gen, r.memory, RNG_ERROR_PARAMETER, "alpha must be finite",
                    [&] { return rng_alpha_dropout(r.gen, out, x, 0.5, 1, 0, HUGE_VAL); });
    const rng_param bad_scalar[] = {rng_each(&x), rng_real(-1)};
    require_refusal(r.gen, r.memory, RNG_ERROR_PARAMETER, "stddev must",
                    [&] { return rng_fill(r.gen, RNG_NORMAL, &out, bad_scalar, 2); });
}

inline void interleaved_views_are_not_refused(rng_backend backend)
{
    Refusals r(backend);
    r.gen.must(rng_fill_mask(r.gen, r.view({64}), 1));
    r.gen.must(rng_fill_mask(r.gen, r.view({3, 2}, {2, 3}), 1));
    r.gen.must(rng_fill_mask(r.gen, r.view({1, 4}, {INT64_MIN, 1}), 1));
    r.gen.must(rng_scaled_dropout(r.gen, r.view({32}, {2}), r.view({32}, {2}, 1), 1));
    r.memory.require_equal(Tensor::Elements(64, encode(RNG_F32, 1)));
}

} // namespace tensors

#endif
