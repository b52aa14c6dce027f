/* Element types, and the small vectors that draws come in. */
#ifndef RNG_TYPE_H
#define RNG_TYPE_H

#include <rng/compiler.h>

/* RNG_F16 (IEEE binary16) and RNG_BF16 values are held as their bits, in a uint16_t. */
typedef enum rng_type {
    RNG_U8 = 1,
    RNG_U16 = 2,
    RNG_U32 = 3,
    RNG_U64 = 4,
    RNG_I8 = 5,
    RNG_I16 = 6,
    RNG_I32 = 7,
    RNG_I64 = 8,
    RNG_F16 = 9,
    RNG_BF16 = 10,
    RNG_F32 = 11,
    RNG_F64 = 12,
    RNG_PACKED_BIT = 13 /* masks only: element i is bit i % 8 of byte i / 8 */
} rng_type;

/* Bytes per element; 1 for RNG_PACKED_BIT. */
RNG_INLINE uint32_t rng_type_size(rng_type type)
{
    if (type <= RNG_I64)
        return 1U << (((uint32_t)type - RNG_U8) % 4);
    return type == RNG_F64 ? 8 : type == RNG_F32 ? 4 : type == RNG_PACKED_BIT ? 1 : 2;
}

typedef struct rng_u32x2 {
    uint32_t x, y;
} rng_u32x2;

typedef struct rng_u32x4 {
    uint32_t x, y, z, w;
} rng_u32x4;

typedef struct rng_u64x2 {
    uint64_t x, y;
} rng_u64x2;

typedef struct rng_u64x4 {
    uint64_t x, y, z, w;
} rng_u64x4;

typedef struct rng_f32x2 {
    float x, y;
} rng_f32x2;

#if !defined(RNGI_NO_F64)
typedef struct rng_f64x2 {
    double x, y;
} rng_f64x2;
#endif

#endif
