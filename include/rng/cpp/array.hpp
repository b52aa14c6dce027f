// The arguments of a C++ fill. They keep their own shapes and strides, but never own elements.
#ifndef RNG_CPP_ARRAY_HPP
#define RNG_CPP_ARRAY_HPP

#include <rng/cpp/ranges.hpp>

#include <optional>

namespace librng
{

// An integer for each dimension: a braced list or a container of them, or one alone.
class extents
{
public:
    extents() = default;

    template <class... Integers, class = std::enable_if_t<(detail::is_number<Integers> && ...)>>
    extents(Integers... values)
    {
        static_assert(sizeof...(values) <= RNG_MAX_RANK, "an array has at most 8 dimensions");
        (append(values), ...);
    }

    template <class Range, class = std::enable_if_t<detail::is_number<
                               std::decay_t<decltype(*std::begin(std::declval<const Range &>()))>>>>
    extents(const Range &values)
    {
        for (const auto value : values)
            append(value);
    }

    int rank() const { return rank_; }
    const int64_t *data() const { return values_; }

private:
    void append(detail::integer value)
    {
        if (rank_ == RNG_MAX_RANK)
            throw error(RNG_ERROR_ARRAY, "an array has at most 8 dimensions");
        if (!value.fits<int64_t>())
            throw error(RNG_ERROR_ARRAY, "an extent, stride or origin is 2^63 or more");
        values_[rank_++] = static_cast<int64_t>(value.bits);
    }

    int rank_ = 0;
    int64_t values_[RNG_MAX_RANK] = {};
};

// Memory that a call reads.
class const_array
{
public:
    template <class Range, class = detail::if_readable<Range>>
    const_array(Range &&range) : const_array(vector_of(std::data(range), detail::count_of(range)))
    {
    }

    // `elements` is a pointer, or a contiguous range, within which the array must lie.
    template <class Elements>
    const_array(Elements &&elements, const extents &shape) : shape_(shape)
    {
        lay_over(elements);
    }

    template <class Elements>
    const_array(Elements &&elements, const extents &shape, const extents &strides)
        : shape_(shape), strides_(strides)
    {
        lay_over(elements);
    }

    // Its lists stay borrowed.
    const_array(const rng_array &array) : array_(array) {}

    // As the C API takes it. That points into this object.
    rng_array get() const &
    {
        rng_array described = array_;
        if (shape_)
            described.shape = shape_->data();
        if (strides_)
            described.strides = strides_->data();
        return described;
    }

    rng_array get() const && = delete;

protected:
    void require_rank(const extents &list, const char *name) const
    {
        if (list.rank() != array_.rank)
            throw error(RNG_ERROR_ARRAY, std::string(name) + " has " + std::to_string(list.rank()) +
                                             " entries, and the rank is " +
                                             std::to_string(array_.rank));
    }

    // It is kept here, so that the C call sees a batch that was put on an input, and refuses it.
    void set_batch(std::shared_ptr<const rng_batch> batch)
    {
        batch_ = std::move(batch);
        array_ = rng_batched(array_, batch_.get());
    }

private:
    template <class T>
    static rng_array vector_of(const T *data, size_t count)
    {
        rng_array vector = rng_const_vector(detail::type_of<T>(), data, count);
        vector.size |= std::is_same_v<T, bool> ? RNG_ARRAY_BOOL : 0;
        return vector;
    }

    template <class Elements>
    void lay_over(Elements &elements)
    {
        if constexpr (std::is_pointer_v<Elements>)
            array_ = vector_of(elements, 0);
        else
            array_ = vector_of(std::data(elements), 0);
        array_.rank = shape_->rank();
        if (strides_)
            require_rank(*strides_, "strides");
        if constexpr (!std::is_pointer_v<Elements>)
            require_within(detail::count_of(elements));
    }

    void require_within(size_t count) const
    {
        const int64_t *shape = shape_->data();
        bool within = count > 0;
        uint64_t room = count - 1; // after the last element so far
        for (int d = 0; d < array_.rank; d++) {
            if (shape[d] <= 0) // there are no elements, or the C call will refuse the shape
                return;
            const auto steps = static_cast<uint64_t>(shape[d] - 1);
            // Dense dimensions span the same in any order, so they are taken as they come.
            const auto stride =
                strides_ ? static_cast<uint64_t>(strides_->data()[d]) : count - room;
            within = within && (steps == 0 || stride <= room / steps);
            room -= steps * stride;
        }
        if (!within)
            throw error(RNG_ERROR_ARRAY, "the shape and strides reach outside the range's " +
                                             std::to_string(count) + " elements");
    }

    rng_array array_ = {};
    std::optional<extents> shape_, strides_;
    std::shared_ptr<const rng_batch> batch_;
};

// A distribution's parameter: a number, or an array with a value for each element.
class param
{
public:
    template <class T,
              class = std::enable_if_t<std::is_floating_point_v<T> || detail::is_integer<T>>>
    param(T number)
    {
        if constexpr (std::is_floating_point_v<T>)
            param_ = rng_real(static_cast<double>(number));
        else if constexpr (std::is_signed_v<T>)
            param_ = rng_int(number);
        else
            param_ = rng_uint(number);
    }

    template <class Range, class = detail::if_readable<Range>>
    param(Range &&each) : each_(const_array(each))
    {
    }

    template <class Elements>
    param(Elements &&each, const extents &shape) : each_(const_array(each, shape))
    {
    }

    param(const const_array &each) : each_(each) {}
    param(const rng_array &each) : each_(const_array(each)) {}
    param(const rng_param &given) : param_(given) {}

    // As the C API takes it. That may point into this object, and to `room`.
    rng_param get(rng_array &room) const
    {
        if (!each_)
            return param_;
        room = each_->get();
        return rng_each(&room);
    }

private:
    rng_param param_ = {};
    std::optional<const_array> each_;
};

namespace detail
{

// Whether it is a pointer to elements that are not const, or a range that may be written.
template <class Elements, class = void, class Pointer = std::decay_t<Elements>>
constexpr bool can_write = std::is_pointer_v<Pointer> &&is_element<std::remove_pointer_t<Pointer>>;

template <class Elements, class Pointer>
inline constexpr bool can_write<Elements, if_writable<Elements>, Pointer> = true;

// A batch as the C API takes it, with all that it points to but the elements.
class batch : public rng_batch
{
public:
    batch(const param &its_seeds, const param &its_subsequences, const param &its_offsets)
        : given_{its_seeds, its_subsequences, its_offsets}
    {
        static_cast<rng_batch &>(*this) = {given_[0].get(room_[0]), given_[1].get(room_[1]),
                                           given_[2].get(room_[2])};
    }

    batch(const batch &) = delete;
    batch &operator=(const batch &) = delete;

private:
    param given_[3];
    rng_array room_[3];
};

class output;

} // namespace detail

// Memory that a call writes. Each modifier returns a changed copy.
class array : public const_array
{
public:
    template <class Range, class = detail::if_writable<Range>>
    array(Range &&range) : const_array(range)
    {
    }

    template <class Elements, class = std::enable_if_t<detail::can_write<Elements>>>
    array(Elements &&elements, const extents &shape) : const_array(elements, shape)
    {
    }

    template <class Elements, class = std::enable_if_t<detail::can_write<Elements>>>
    array(Elements &&elements, const extents &shape, const extents &strides)
        : const_array(elements, shape, strides)
    {
    }

    array(const rng_array &given) : const_array(given) {}

    // As the part of a larger array that begins at `origin`.
    [[nodiscard]] array shard(const extents &whole, const extents &origin) const
    {
        require_rank(whole, "whole");
        require_rank(origin, "origin");
        array changed = *this;
        changed.shard_ = {whole, origin};
        return changed;
    }

    // With one draw broadcast over each of these dimensions, which count from 0.
    [[nodiscard]] array shared(const extents &dimensions) const
    {
        array changed = *this;
        for (int i = 0; i < dimensions.rank(); i++) {
            const int64_t d = dimensions.data()[i];
            if (d < 0 || d >= RNG_MAX_RANK)
                throw error(RNG_ERROR_ARRAY, "there is no dimension " + std::to_string(d));
            changed.shared_ |= 1U << d;
        }
        return changed;
    }

    // A number alone would read as C's mask of bits, which names other dimensions.
    template <class T, class = detail::if_integer<T>>
    array shared(T) const = delete;

    // With a stream for each index of the first dimension. Their elements stay borrowed.
    [[nodiscard]] array batched(const param &seeds, const param &subsequences = 0,
                                const param &offsets = 0) const
    {
        array changed = *this;
        changed.set_batch(std::make_shared<detail::batch>(seeds, subsequences, offsets));
        return changed;
    }

private:
    using const_array::get; // which would leave out the modifiers
    friend class detail::output;

    struct box {
        extents whole, origin;
    };

    std::optional<box> shard_;
    uint32_t shared_ = 0;
};

// A contiguous range on the generator's back end, for a call's own use. With none, the call
// allocates what it needs.
class workspace
{
public:
    workspace() = default;
    workspace(void *memory, size_t bytes) : data_(memory), bytes_(bytes) {}

    template <class Range, class = detail::if_writable<Range>>
    workspace(Range &&range) : workspace(std::data(range), detail::bytes_of(range))
    {
    }

    void *data() const { return data_; }
    size_t bytes() const { return bytes_; }

private:
    void *data_ = nullptr;
    size_t bytes_ = 0;
};

namespace detail
{

// An array as the C API takes it, for the time of a call.
class output
{
public:
    explicit output(const array &given) : array_(given.get())
    {
        array_.shared |= given.shared_;
        if (given.shard_)
            array_ = rng_shard(array_, given.shard_->whole.data(), given.shard_->origin.data());
    }

    const rng_array *get() const { return &array_; }

private:
    rng_array array_;
};

// Parameters likewise.
class params
{
public:
    explicit params(std::initializer_list<param> given)
    {
        if (given.size() > most)
            throw error(RNG_ERROR_PARAMETER, "no call takes so many parameters");
        for (const param &one : given) {
            params_[count_] = one.get(room_[count_]);
            count_++;
        }
    }

    params(const params &) = delete;
    params &operator=(const params &) = delete;

    const rng_param *get() const { return count_ ? params_ : nullptr; }
    size_t count() const { return count_; }

private:
    static constexpr size_t most = 8;
    rng_param params_[most];
    rng_array room_[most];
    size_t count_ = 0;
};

} // namespace detail
} // namespace librng

#endif
