/* Reading and writing one element of any type. A loop that passes a constant type gets plain,
 * vectorisable code. */
#ifndef RNG_SRC_ARRAYS_ELEMENT_H
#define RNG_SRC_ARRAYS_ELEMENT_H

#include <rng/math/half.h>

RNG_INLINE bool rngi_is_integer(rng_type type)
{
    return type <= RNG_I64;
}

RNG_INLINE bool rngi_is_signed(rng_type type)
{
    return type >= RNG_I8 && type <= RNG_I64;
}

RNG_INLINE bool rngi_is_real(rng_type type)
{
    return type >= RNG_F16 && type <= RNG_F64;
}

/* An integer element, extended to 64 bits as its sign demands. */
RNG_INLINE uint64_t rngi_load_integer(const void *data, rng_type type, int64_t i)
{
    switch (type) {
    case RNG_U8:
        return ((const uint8_t *)data)[i];
    case RNG_U16:
        return ((const uint16_t *)data)[i];
    case RNG_U32:
        return ((const uint32_t *)data)[i];
    case RNG_I8:
        return (uint64_t)((const int8_t *)data)[i];
    case RNG_I16:
        return (uint64_t)((const int16_t *)data)[i];
    case RNG_I32:
        return (uint64_t)((const int32_t *)data)[i];
    default:
        return ((const uint64_t *)data)[i];
    }
}

RNG_INLINE double rngi_integer_to_real(uint64_t bits, bool is_signed)
{
    return is_signed ? (double)(int64_t)bits : rngi_from_u64(bits);
}

/* An element of a type other than f16, bf16 and f32. */
RNG_INLINE double rngi_load_wide(const void *data, rng_type type, int64_t i)
{
    if (type == RNG_F64)
        return ((const double *)data)[i];
    return rngi_integer_to_real(rngi_load_integer(data, type, i), rngi_is_signed(type));
}

RNG_INLINE float rngi_load_float(const void *data, rng_type type, int64_t i)
{
    if (type == RNG_F32)
        return ((const float *)data)[i];
    if (type == RNG_F16)
        return rng_widen_f16(((const uint16_t *)data)[i]);
    if (type == RNG_BF16)
        return rng_widen_bf16(((const uint16_t *)data)[i]);
    return rngi_narrow(rngi_load_wide(data, type, i));
}

RNG_INLINE double rngi_load_double(const void *data, rng_type type, int64_t i)
{
    if (type >= RNG_F16 && type <= RNG_F32)
        return rngi_widen(rngi_load_float(data, type, i));
    return rngi_load_wide(data, type, i);
}

/* For a parameter that must not be negative, before it is rounded to f32: a tiny negative would
 * become -0 there, and pass for 0. */
RNG_INLINE double rngi_expose_negative(double x)
{
    return x < 0 ? -1.0 : x;
}

/* To f32, f16 or bf16. */
RNG_INLINE void rngi_store_float(void *data, rng_type type, int64_t i, float value)
{
    if (type == RNG_F32)
        ((float *)data)[i] = value;
    else
        ((uint16_t *)data)[i] = type == RNG_F16 ? rng_round_f16(value) : rng_round_bf16(value);
}

/* To any real type. An f16 or bf16 is the f32 value rounded. */
RNG_INLINE void rngi_store_double(void *data, rng_type type, int64_t i, double value)
{
    if (type == RNG_F64)
        ((double *)data)[i] = value;
    else
        rngi_store_float(data, type, i, rngi_narrow(value));
}

/* An integer type takes the low bits, and a real type the number. `invalid` is all ones in the
 * value's own width; it becomes all ones in the type's width, or NaN. */
RNG_INLINE void rngi_store_integer(void *data, rng_type type, int64_t i, uint64_t value,
                                   uint64_t invalid)
{
    if (rngi_is_real(type))
        rngi_store_double(data, type, i, value == invalid ? RNGI_NAN : rngi_from_u64(value));
    else if (rng_type_size(type) == 1)
        ((uint8_t *)data)[i] = (uint8_t)value;
    else if (rng_type_size(type) == 2)
        ((uint16_t *)data)[i] = (uint16_t)value;
    else if (rng_type_size(type) == 4)
        ((uint32_t *)data)[i] = (uint32_t)value;
    else
        ((uint64_t *)data)[i] = value == invalid ? UINT64_MAX : value;
}

/* Whether a sampler's values can be stored in `to` without conversion. */
RNG_INLINE bool rngi_same_bits(rng_type from, rng_type to)
{
    return from == to || (rngi_is_integer(from) && rngi_is_integer(to) &&
                          rng_type_size(from) == rng_type_size(to));
}

#endif
