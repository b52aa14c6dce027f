/* Conversions of raw outputs, which cuRAND does not document but programs use. */
#ifndef RNG_COMPAT_CURAND_CONVERSIONS_H
#define RNG_COMPAT_CURAND_CONVERSIONS_H

#include <rng/compat/curand/states.h>

// NOLINTBEGIN(*-reserved-identifier,cert-dcl*)

RNG_INLINE float _curand_uniform(unsigned int word)
{
    return rngi_vendor_float(RNGI_CURAND, word);
}

RNG_INLINE float _curand_uniform(unsigned long long output)
{
    return _curand_uniform((unsigned int)(output >> 32));
}

/* Any other type counts as a word. */
template <class Integer>
RNG_INLINE float _curand_uniform(Integer word)
{
    return _curand_uniform((unsigned int)word);
}

RNG_INLINE float4 _curand_uniform4(uint4 w)
{
    return {_curand_uniform(w.x), _curand_uniform(w.y), _curand_uniform(w.z), _curand_uniform(w.w)};
}

RNG_INLINE double _curand_uniform_double(unsigned int word)
{
    return rngi_vendor_short_double(RNGI_CURAND, word);
}

RNG_INLINE double _curand_uniform_double(unsigned long long output)
{
    return rngi_vendor_from_53_bits(RNGI_CURAND, output >> 11);
}

RNG_INLINE double _curand_uniform_double_hq(unsigned int first, unsigned int second)
{
    return rngi_vendor_overlapped_double(RNGI_CURAND, first, second);
}

RNG_INLINE float2 _curand_box_muller(unsigned int first, unsigned int second)
{
    const rng_f32x2 z = rngi_vendor_normal2f(RNGI_CURAND, first, second);
    return {z.x, z.y};
}

RNG_INLINE double2 _curand_box_muller_double(unsigned int a, unsigned int b, unsigned int c,
                                             unsigned int d)
{
    const rng_f64x2 z = rngi_vendor_normal2(RNGI_CURAND, {a, b, c, d});
    return {z.x, z.y};
}

RNG_INLINE float _curand_normal_icdf(unsigned int word)
{
    return rngi_vendor_inversef(RNGI_CURAND, word);
}

RNG_INLINE float _curand_normal_icdf(unsigned long long output)
{
    return _curand_normal_icdf((unsigned int)(output >> 32));
}

RNG_INLINE double _curand_normal_icdf_double(unsigned int word)
{
    return rngi_vendor_inverse(RNGI_CURAND, word, 0);
}

RNG_INLINE double _curand_normal_icdf_double(unsigned long long output)
{
    return rngi_vendor_inverse(RNGI_CURAND | RNGI_WIDE, (uint32_t)output, (uint32_t)(output >> 32));
}

// NOLINTEND(*-reserved-identifier,cert-dcl*)

/* These take any type for which there is a curand() or a curand4(), a program's own included. */
template <class State>
RNG_INLINE float2 curand_box_muller(State *s)
{
    const unsigned int first = curand(s);
    return _curand_box_muller(first, curand(s));
}

template <class State>
RNG_INLINE float4 curand_box_muller4(State *s)
{
    const uint4 w = curand4(s);
    const float2 first = _curand_box_muller(w.x, w.y), second = _curand_box_muller(w.z, w.w);
    return {first.x, first.y, second.x, second.y};
}

template <class State>
RNG_INLINE double2 curand_box_muller_double(State *s)
{
    const unsigned int a = curand(s), b = curand(s), c = curand(s);
    return _curand_box_muller_double(a, b, c, curand(s));
}

template <class State>
RNG_INLINE double2 curand_box_muller2_double(State *s)
{
    const uint4 w = curand4(s);
    return _curand_box_muller_double(w.x, w.y, w.z, w.w);
}

template <class State>
RNG_INLINE rngi_double4 curand_box_muller4_double(State *s)
{
    const double2 first = curand_box_muller2_double(s), second = curand_box_muller2_double(s);
    return {first.x, first.y, second.x, second.y};
}

RNG_INLINE float2 curand_box_muller_mrg(curandStateMRG32k3a *s)
{
    return rngi_compat::normal2(s);
}

RNG_INLINE double2 curand_box_muller_mrg_double(curandStateMRG32k3a *s)
{
    return rngi_compat::normal2_double(s);
}

/* The engine's own output, from 1 to 4294967087. */
RNG_INLINE double curand_MRG32k3a(curandStateMRG32k3a *s)
{
    return s->rngi_next();
}

#endif
