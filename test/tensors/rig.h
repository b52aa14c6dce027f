/* What checks on any back end share: generators, and arrays among guard bytes. It uses the public
 * API alone, and no test framework: a failed check throws. */
#ifndef RNG_TEST_TENSORS_RIG_H
#define RNG_TEST_TENSORS_RIG_H

#include "support/generator.h"
#include <rng/kernel.h>

#include <cmath>
#include <cstring>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

namespace tensors
{

using Dims = std::vector<int64_t>;
using Bytes = std::vector<unsigned char>;

inline void require(bool holds, const char *what)
{
    if (!holds)
        throw std::runtime_error(what);
}

/* Choices that are the same under every standard library. */
class Dice
{
public:
    explicit Dice(uint64_t seed) : engine_(seed) {}
    int64_t below(size_t n) { return static_cast<int64_t>(engine_() % n); }
    bool one_in(size_t n) { return below(n) == 0; }
    template <class T>
    T pick(const std::vector<T> &from)
    {
        return from[below(from.size())];
    }

private:
    std::mt19937_64 engine_;
};

class Generator : public support::Generator
{
public:
    static constexpr uint64_t default_seed = 2024;

    explicit Generator(rng_backend backend, rng_engine engine = RNG_PHILOX4X32_10,
                       uint64_t seed = default_seed)
        : support::Generator(engine, backend, seed)
    {
    }

    bool is_at(const rng_position &p) const
    {
        const rng_position now = position();
        return std::memcmp(&now, &p, sizeof p) == 0;
    }
    void go_to(const rng_position &p) const { must(rng_set_position(*this, &p)); }
};

inline int64_t count_of(const Dims &shape)
{
    int64_t count = 1;
    for (const int64_t extent : shape)
        count *= extent;
    return count;
}

inline Dims c_order(const Dims &shape)
{
    Dims strides(shape.size(), 1);
    for (size_t d = shape.size(); d-- > 1;)
        strides[d - 1] = strides[d] * shape[d];
    return strides;
}

/* The sum of index times stride for each element, in row-major order. */
inline Dims offsets_of(const Dims &shape, const Dims &strides, int64_t first = 0)
{
    Dims offsets = {first};
    for (size_t d = 0; d < shape.size(); d++) {
        Dims longer;
        longer.reserve(offsets.size() * shape[d]);
        for (const int64_t outer : offsets)
            for (int64_t i = 0; i < shape[d]; i++)
                longer.push_back(outer + i * strides[d]);
        offsets.swap(longer);
    }
    return offsets;
}

/* C, Fortran or any other order; then perhaps padded, stepped and reversed. */
inline Dims random_strides(Dice &dice, const Dims &shape)
{
    const size_t rank = shape.size();
    const int64_t style = dice.below(3);
    std::vector<size_t> order(rank);
    for (size_t i = 0; i < rank; i++) {
        order[i] = style == 0 ? rank - 1 - i : i;
        if (style == 2)
            std::swap(order[i], order[dice.below(i + 1)]);
    }
    const bool sliced = dice.one_in(2);
    Dims strides(rank);
    int64_t span = 1;
    for (const size_t d : order) {
        const int64_t step = sliced && dice.one_in(2 * rank) ? 2 : 1;
        strides[d] = span * step * (sliced && dice.one_in(3) ? -1 : 1);
        span = span * step * std::max<int64_t>(shape[d], 1) + (sliced ? dice.below(2) : 0);
    }
    return strides;
}

/* `value` as an element of `type`, in the low bytes. */
inline uint64_t encode(rng_type type, double value)
{
    const auto narrow = static_cast<float>(value);
    uint64_t bits = 0;
    if (type == RNG_F64)
        std::memcpy(&bits, &value, sizeof value);
    else if (type == RNG_F32)
        std::memcpy(&bits, &narrow, sizeof narrow);
    else if (type == RNG_F16 || type == RNG_BF16)
        bits = type == RNG_F16 ? rng_round_f16(narrow) : rng_round_bf16(narrow);
    else
        bits = static_cast<uint64_t>(static_cast<int64_t>(value)) &
               ~uint64_t{0} >> (64 - 8 * rng_type_size(type));
    return bits;
}

/* An array on a generator's back end. Every byte around and between its elements is a guard. */
class Tensor
{
public:
    using Elements = std::vector<uint64_t>; /* bits, in row-major order */

    Tensor(const Generator &gen, rng_type type, const Dims &shape, const Dims &strides,
           int64_t margin = 16)
        : gen_(gen), type_(type), size_(rng_type_size(type)), shape_(shape), strides_(strides),
          first_(margin)
    {
        int64_t span = 1;
        for (size_t d = 0; d < shape.size() && count_of(shape) > 0; d++) {
            span += (shape[d] - 1) * std::abs(strides[d]);
            first_ -= strides[d] < 0 ? (shape[d] - 1) * strides[d] : 0;
        }
        offsets_ = offsets_of(shape, strides, first_);
        bytes_ = (span + 2 * margin) * size_;
        gen.must(rng_alloc(gen, &memory_, bytes_));
        write({});
    }
    Tensor(const Generator &gen, rng_type type, const Dims &shape)
        : Tensor(gen, type, shape, c_order(shape))
    {
    }
    Tensor(const Tensor &) = delete;
    Tensor &operator=(const Tensor &) = delete;
    ~Tensor() { rng_free(gen_, memory_); }

    size_t count() const { return offsets_.size(); }
    void *data() const { return static_cast<char *>(memory_) + first_ * size_; }
    rng_array array() const
    {
        return rng_tensor(type_, data(), static_cast<int>(shape_.size()), shape_.data(),
                          strides_.data());
    }

    void write(const Elements &elements) const
    {
        gen_.must(rng_copy_from_host(gen_, memory_, image_of(elements).data(), bytes_));
    }
    void write_values(const std::vector<double> &values) const
    {
        Elements elements;
        for (const double value : values)
            elements.push_back(encode(type_, value));
        write(elements);
    }
    Elements read() const
    {
        const Bytes image = fetch();
        Elements elements(offsets_.size());
        for (size_t i = 0; i < elements.size(); i++)
            std::memcpy(&elements[i], &image[offsets_[i] * size_], size_);
        require(image == image_of(elements), "a guard byte changed");
        return elements;
    }
    void require_equal(const Elements &expected) const
    {
        const Elements found = read();
        require(found.size() == expected.size(), "the check expects another count");
        for (size_t i = 0; i < found.size(); i++)
            if (found[i] != expected[i])
                throw std::runtime_error("element " + std::to_string(i) + " has the bits " +
                                         std::to_string(found[i]) + ", not " +
                                         std::to_string(expected[i]));
    }
    bool is_untouched() const { return fetch() == image_of({}); }

private:
    Bytes image_of(const Elements &elements) const
    {
        Bytes image(bytes_, 0xa5);
        for (size_t i = 0; i < elements.size(); i++)
            std::memcpy(&image[offsets_[i] * size_], &elements[i], size_);
        return image;
    }
    Bytes fetch() const
    {
        Bytes image(bytes_);
        gen_.must(rng_copy_to_host(gen_, image.data(), memory_, bytes_));
        return image;
    }

    const Generator &gen_;
    rng_type type_;
    size_t size_, bytes_ = 0;
    Dims shape_, strides_, offsets_;
    int64_t first_;
    void *memory_ = nullptr;
};

/* A box of a whole array, some of whose dimensions may share a draw. */
struct Shard {
    Dims shape, whole, origin;
    uint32_t shared = 0;

    rng_array of(rng_array box) const
    {
        return rng_shared(whole == shape ? box : rng_shard(box, whole.data(), origin.data()),
                          shared);
    }
    Dims drawn_shape() const
    {
        Dims drawn = whole;
        for (size_t d = 0; d < drawn.size(); d++)
            drawn[d] = shared >> d & 1 ? std::min<int64_t>(whole[d], 1) : whole[d];
        return drawn;
    }
    /* Each element's index in the flat fill. */
    Dims places() const
    {
        Dims strides = c_order(drawn_shape());
        int64_t first = 0;
        for (size_t d = 0; d < strides.size(); d++) {
            strides[d] = shared >> d & 1 ? 0 : strides[d];
            first += origin[d] * strides[d];
        }
        return offsets_of(shape, strides, first);
    }
};

/* About `count` elements; if that is few, perhaps none. */
inline Shard random_shard(Dice &dice, int64_t count)
{
    const bool small = count < 1000;
    const size_t rank = small ? dice.below(RNG_MAX_RANK + 1) : 1 + dice.below(4);
    Shard shard;
    for (size_t d = 0; d < rank; d++) {
        const auto even = static_cast<size_t>(std::pow(count, 1.0 / static_cast<double>(rank - d)));
        const int64_t extent = d + 1 == rank    ? count
                               : dice.one_in(4) ? 1 + dice.below(3)
                                                : 1 + dice.below(2 * even);
        shard.shape.push_back(small && dice.one_in(100) ? 0 : extent);
        std::swap(shard.shape[d], shard.shape[dice.below(d + 1)]);
        count = count / extent + 1;
    }
    shard.whole = shard.shape;
    shard.origin.resize(rank);
    const bool cut = dice.one_in(2), share = dice.one_in(4);
    for (size_t d = 0; d < rank; d++) {
        if (cut && dice.below(rank + 1) < 2) {
            shard.origin[d] = dice.below(3);
            shard.whole[d] += shard.origin[d] + dice.below(2);
        }
        shard.shared |= static_cast<uint32_t>(share && dice.one_in(2)) << d;
    }
    return shard;
}

/* Calls check(dice) for each seed, and names the one that fails. */
template <class Property>
void for_seeds(uint64_t first, int count, Property check)
{
    for (uint64_t seed = first; seed < first + count; seed++) {
        Dice dice(seed);
        try {
            check(dice);
        } catch (const std::runtime_error &error) {
            throw std::runtime_error("case " + std::to_string(seed) + ": " + error.what());
        }
    }
}

/* The call must fail so, say `words`, and leave the position and `out` as they were. */
template <class Call>
void require_refusal(const Generator &gen, const Tensor &out, rng_status expected,
                     const std::string &words, Call call)
{
    const rng_position before = gen.position();
    const rng_status status = call();
    const std::string message = status == RNG_OK ? "success" : rng_message(gen);
    if (status != expected || message.find(words) == std::string::npos)
        throw std::runtime_error("expected '" + words + "', but got status " +
                                 std::to_string(status) + ", " + message);
    require(gen.is_at(before), "a refused call moved the position");
    require(out.is_untouched(), "a refused call wrote");
}

struct Check {
    const char *name;
    void (*run)(rng_backend backend);
};

} // namespace tensors

#endif
