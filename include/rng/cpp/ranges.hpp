// Which ranges and element types the C++ host API takes. All of it is internal.
#ifndef RNG_CPP_RANGES_HPP
#define RNG_CPP_RANGES_HPP

#include <rng/cpp/error.hpp>
#include <rng/cpp/numbers.hpp>

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <utility>

namespace librng::detail
{

template <class T>
constexpr bool is_element =
    is_integer<T> || std::is_same_v<T, float> || std::is_same_v<T, double> ||
    std::is_same_v<T, f16> || std::is_same_v<T, bf16> || std::is_same_v<T, std::byte>;

template <class T>
constexpr rng_type type_of()
{
    static_assert(is_element<T>, "librng has no such element type");
    if (std::is_floating_point_v<T>)
        return sizeof(T) == sizeof(double) ? RNG_F64 : RNG_F32;
    if (std::is_class_v<T>)
        return std::is_same_v<T, f16> ? RNG_F16 : RNG_BF16;
    return integer_type<T>;
}

// A range's element type, with its const. A range must have data(), size() and begin().
template <class Range, class Pointer = decltype(std::data(std::declval<Range &>())),
          class = decltype(std::size(std::declval<Range &>())),
          class = decltype(std::begin(std::declval<Range &>())[0]),
          class = std::enable_if_t<std::is_pointer_v<Pointer>>>
using element_of = std::remove_pointer_t<Pointer>;

template <class Range>
using if_readable = std::enable_if_t<is_element<std::remove_const_t<element_of<Range>>>>;

// A temporary may be written only if it is a view, such as a span. A view's elements are not const
// even when it is.
template <class Range>
using if_writable = std::enable_if_t<
    is_element<element_of<std::conditional_t<std::is_reference_v<Range>, Range, const Range>>>>;

// Some strided views have data() and size() too, so the last element must be where they imply.
template <class Range>
size_t count_of(Range &range)
{
    const auto count = static_cast<size_t>(std::size(range));
    if (count > 0) {
        const auto last = static_cast<std::ptrdiff_t>(count - 1);
        if (std::addressof(std::begin(range)[last]) != std::data(range) + last)
            throw error(RNG_ERROR_ARRAY, "the range is not contiguous; describe it with "
                                         "librng::array(pointer, shape, strides)");
    }
    return count;
}

template <class Range>
size_t bytes_of(Range &range)
{
    return count_of(range) * sizeof(element_of<Range>);
}

// A range of one element type, as a function's parameter. It may be a braced list, or a pointer and
// a count.
template <class T>
struct span {
    T *data = nullptr;
    size_t count = 0;

    template <class Range,
              class = std::enable_if_t<std::is_convertible_v<element_of<Range> *, T *>>>
    span(Range &&range) : data(std::data(range)), count(count_of(range))
    {
    }

    span(T *first, size_t length) : data(first), count(length) {}

    span(std::initializer_list<std::remove_const_t<T>> list) : count(list.size())
    {
        data = std::data(list);
    }
};

} // namespace librng::detail

#endif
