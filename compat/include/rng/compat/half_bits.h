/* In C, and outside the drop-in prefix with no toolkit's half at hand, a `half` is its bits: 0x3c00
 * is 1. Left alone, a mean or deviation of 1.0f would become the bits 0x0001, so the calls that
 * take them round a floating argument first. */
#ifndef RNG_COMPAT_HALF_BITS_H
#define RNG_COMPAT_HALF_BITS_H

typedef unsigned short half;

static inline half rngi_half_bits(double value, int floating)
{
    return floating ? rngi_compat_round_half((float)value) : (half)(long long)value;
}

/* The quotient is 0.5 if `value` has a floating type, and else 0. It does not evaluate `value`. */
#define RNGI_HALF_BITS(value) rngi_half_bits(value, (1 ? 1 : +(value)) / 2 > 0)

#if !defined(__cplusplus)

#if RNG_COMPAT_DROPIN
typedef half __half; // NOLINT(*-reserved-identifier,cert-dcl*)
#endif

#define RNGI_WITH_HALVES(call, gen, out, n, mean, stddev) \
    call(gen, out, n, RNGI_HALF_BITS(mean), RNGI_HALF_BITS(stddev))

#else

struct __half; // NOLINT(*-reserved-identifier,cert-dcl*): CUDA's, if the program includes it later

extern "C++" {
namespace rngi_compat
{

template <class Number>
inline half half_bits(const Number &value)
{
    return RNGI_HALF_BITS(value);
}

/* As CUDA's half takes it: an integer is a number too. */
template <class Number>
inline half rounded_half(const Number &value)
{
    return rngi_compat_round_half(static_cast<float>(value));
}

inline half rounded_half(const __half &value)
{
    half bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

struct cuda_halves {
    half *bits;
    cuda_halves(__half *values) : bits(reinterpret_cast<half *>(values)) {}
};

/* Stands for the function `call`. Overloads would break `auto p = &call`, and a macro would break
 * a program's own member of that name. */
template <class Status, class Generator, class Function, Function *call>
struct half_call {
    operator Function *() const { return call; }
    Function *operator&() const { return call; }

    Status operator()(Generator gen, half *out, size_t n) const { return call(gen, out, n); }
    Status operator()(Generator gen, cuda_halves out, size_t n) const
    {
        return call(gen, out.bits, n);
    }

    template <class Mean, class Stddev>
    Status operator()(Generator gen, half *out, size_t n, Mean mean, Stddev stddev) const
    {
        return call(gen, out, n, half_bits(mean), half_bits(stddev));
    }

    template <class Mean, class Stddev>
    Status operator()(Generator gen, cuda_halves out, size_t n, Mean mean, Stddev stddev) const
    {
        return call(gen, out.bits, n, rounded_half(mean), rounded_half(stddev));
    }
};

} // namespace rngi_compat
}

#define RNGI_HALF_CALL(Status, Generator, name, label, parameters)                               \
    RNGI_COMPAT_API Status rngi_##name parameters label;                                         \
    static const rngi_compat::half_call<Status, Generator, __typeof__(rngi_##name), rngi_##name> \
        name __attribute__((unused)) = {}

/* <cuda_fp16.h> declares a `half` of its own. This macro changes nothing until that header's guard
 * is defined; from then on it gives CUDA's type another spelling, so that the two do not clash. */
#if !defined(RNG_COMPAT_NO_TOOLKIT) && !defined(CUDA_NO_HALF) && __has_include(<cuda_fp16.h>)
#define half RNGI_HALF_AFTER(__CUDA_FP16_H__)
#define RNGI_HALF_AFTER(guard) RNGI_HALF_BY(guard)
#define RNGI_HALF_BY(guard) RNGI_HALF_IF##guard
#define RNGI_HALF_IF__CUDA_FP16_H__ half
#define RNGI_HALF_IF rngi_cuda_half
#endif

#endif

#endif
