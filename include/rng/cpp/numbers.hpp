// The numbers that both C++ interfaces take and give.
#ifndef RNG_CPP_NUMBERS_HPP
#define RNG_CPP_NUMBERS_HPP

#include <rng/compiler.h>
RNGI_BEGIN_C_STYLE
#include <rng/engines/fold_in.h>
#include <rng/engines/mix_seed.h>
#include <rng/math/half.h>
#include <rng/type.h>
RNGI_END_C_STYLE

#include <type_traits>

namespace librng
{

// IEEE binary16 and bfloat16, held as their bits. Widening them is exact.
struct f16 {
    uint16_t bits;
    RNGI_MEMBER explicit operator float() const { return rng_widen_f16(bits); }
};

struct bf16 {
    uint16_t bits;
    RNGI_MEMBER explicit operator float() const { return rng_widen_bf16(bits); }
};

namespace detail
{

template <class T>
constexpr bool is_integer = std::is_integral_v<T> && sizeof(T) <= sizeof(uint64_t);

template <class T>
constexpr bool is_number = is_integer<T> && !std::is_same_v<T, bool>;

// The types of 1, 2, 4 and 8 bytes are consecutive.
template <class T>
constexpr auto integer_type = static_cast<rng_type>((std::is_signed_v<T> ? RNG_I8 : RNG_U8) +
                                                    sizeof(T) / 2 - sizeof(T) / 8);

template <class T>
using if_integer = std::enable_if_t<is_integer<T>>;

// An integer argument with its sign, so that its range can be checked. No real converts to one.
struct integer {
    uint64_t bits; // a negative one is taken modulo 2^64, as in C
    bool negative = false;

    template <class T, class = if_integer<T>>
    RNGI_MEMBER integer(T value) : bits(static_cast<uint64_t>(value))
    {
        if constexpr (std::is_signed_v<T>)
            negative = value < 0;
    }

    template <class T>
    RNGI_MEMBER bool fits() const
    {
        constexpr uint64_t greatest = ~uint64_t{0} >> (64 - 8 * sizeof(T) + std::is_signed_v<T>);
        return negative ? std::is_signed_v<T> && ~bits <= greatest : bits <= greatest;
    }
};

} // namespace detail

RNGI_MEMBER uint64_t fold_in(detail::integer seed, detail::integer data)
{
    return rng_fold_in(seed.bits, data.bits);
}

RNGI_MEMBER uint64_t mix_seed(detail::integer seed)
{
    return rng_mix_seed(seed.bits);
}

} // namespace librng

#endif
