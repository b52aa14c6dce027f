/* The one description of memory. An element's value depends on its row-major index in the whole
 * array, never on its address. */
#ifndef RNG_HOST_ARRAY_H
#define RNG_HOST_ARRAY_H

#include <rng/type.h>
#include <stddef.h>

#define RNG_MAX_RANK 8
#define RNG_MAX_COUNT (UINT64_C(1) << 60) /* elements of a whole array */

/* Flags, which are added to an array's `size`. A field of their own would be left unset by programs
 * that fill in the others one by one. */
#define RNG_ARRAY_READ_ONLY 0x10000U /* refused as an output */
#define RNG_ARRAY_BOOL 0x20000U    /* of type RNG_U8, and refuses what could be other than 0 or 1 */
#define RNG_ARRAY_BATCHED 0x40000U /* `batch` is set */

/* The lists have `rank` entries each, and are borrowed until the fill call returns. An array that
 * serves as an input is never written. */
typedef struct rng_array {
    uint32_t size; /* sizeof(rng_array), so that the struct can grow; plus any flags */
    rng_type type;
    void *data; /* the element whose indices are all 0; aligned to its size */
    int32_t rank;
    uint32_t shared;               /* bit d: the elements along dimension d share one draw */
    uint64_t count;                /* the length, if the rank is 1 and there is no shape */
    const int64_t *shape;          /* outermost first */
    const int64_t *strides;        /* in elements, of either sign; null for C order */
    const int64_t *whole;          /* for a shard, the whole array's shape; else null */
    const int64_t *origin;         /* for a shard, its first element's indices in the whole */
    const struct rng_batch *batch; /* read only with RNG_ARRAY_BATCHED; see rng_batched */
} rng_array;

static inline rng_array rng_tensor(rng_type type, void *data, int rank, const int64_t *shape,
                                   const int64_t *strides)
{
    const rng_array array = {sizeof(rng_array), type, data, rank, 0, 0, shape,
                             strides,           NULL, NULL, NULL};
    return array;
}

static inline rng_array rng_vector(rng_type type, void *data, size_t count)
{
    rng_array array = rng_tensor(type, data, 1, NULL, NULL);
    array.count = count;
    return array;
}

/* The same for memory that a call only reads: an input, weights or a parameter array. */
static inline rng_array rng_const_tensor(rng_type type, const void *data, int rank,
                                         const int64_t *shape, const int64_t *strides)
{
    return rng_tensor(type, (void *)(uintptr_t)data, rank, shape, strides);
}

static inline rng_array rng_const_vector(rng_type type, const void *data, size_t count)
{
    return rng_vector(type, (void *)(uintptr_t)data, count);
}

/* `box` as the part of a larger array that begins at `origin`. It gets exactly that part of the
 * unsharded result, and the position advances by the whole array's count. */
static inline rng_array rng_shard(rng_array box, const int64_t *whole, const int64_t *origin)
{
    box.whole = whole;
    box.origin = origin;
    return box;
}

/* `array` with one draw broadcast over the dimensions whose bits are set. The draws are those of
 * an array whose extent is 1 there. */
static inline rng_array rng_shared(rng_array array, uint32_t dimensions)
{
    array.shared = dimensions;
    return array;
}

/* rng_f32(pointer, count) and its siblings. */
#define RNGI_VECTOR_OF(name, element, type)                         \
    static inline rng_array rng_##name(element *data, size_t count) \
    {                                                               \
        return rng_vector(type, data, count);                       \
    }
RNGI_VECTOR_OF(u8, uint8_t, RNG_U8)
RNGI_VECTOR_OF(u16, uint16_t, RNG_U16)
RNGI_VECTOR_OF(u32, uint32_t, RNG_U32)
RNGI_VECTOR_OF(u64, uint64_t, RNG_U64)
RNGI_VECTOR_OF(i8, int8_t, RNG_I8)
RNGI_VECTOR_OF(i16, int16_t, RNG_I16)
RNGI_VECTOR_OF(i32, int32_t, RNG_I32)
RNGI_VECTOR_OF(i64, int64_t, RNG_I64)
RNGI_VECTOR_OF(f16, void, RNG_F16)
RNGI_VECTOR_OF(bf16, void, RNG_BF16)
RNGI_VECTOR_OF(f32, float, RNG_F32)
RNGI_VECTOR_OF(f64, double, RNG_F64)

#endif
