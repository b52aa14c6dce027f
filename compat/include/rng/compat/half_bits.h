/* With no toolkit's half at hand, and outside the drop-in prefix, a `half` is its bits: 0x3c00 is
 * 1. Left alone, a mean or deviation of 1.0f would become the bits 0x0001, so the calls that take
 * them go through RNGI_WITH_HALVES, which rounds a floating argument. */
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

inline half half_bits(const __half &value)
{
    half bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

inline half *half_array(__half *values)
{
    return reinterpret_cast<half *>(values);
}

template <class Call, class Generator, class... Parameters>
inline auto with_halves(Call call, Generator &&gen, half *out, size_t n, const Parameters &...given)
    -> decltype(call(gen, out, n, half_bits(given)...))
{
    return call(gen, out, n, half_bits(given)...);
}

template <class Call, class Generator, class Half, class... Parameters>
inline auto with_halves(Call call, Generator &&gen, Half *out, size_t n, const Parameters &...given)
    -> decltype(call(gen, half_array(out), n, half_bits(given)...))
{
    return call(gen, half_array(out), n, half_bits(given)...);
}

} // namespace rngi_compat
}

#define RNGI_WITH_HALVES(call, ...) rngi_compat::with_halves(call, __VA_ARGS__)

/* <cuda_fp16.h> declares a `half` of its own. This macro changes nothing until that header's guard
 * is defined; from then on it gives CUDA's type another spelling, so that the two do not clash. */
#if !defined(RNG_COMPAT_NO_TOOLKIT) && __has_include(<cuda_fp16.h>)
#define half RNGI_HALF_AFTER(__CUDA_FP16_H__)
#define RNGI_HALF_AFTER(guard) RNGI_HALF_BY(guard)
#define RNGI_HALF_BY(guard) RNGI_HALF_IF##guard
#define RNGI_HALF_IF__CUDA_FP16_H__ half
#define RNGI_HALF_IF rngi_cuda_half
#endif

#endif

#endif
