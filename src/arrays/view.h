/* A view maps an element's row-major index in the array being filled to an offset: in memory, or
 * in the stream. Dimensions that run on into each other are merged, so most views have one. */
#ifndef RNG_SRC_ARRAYS_VIEW_H
#define RNG_SRC_ARRAYS_VIEW_H

#include <rng/host/array.h>

typedef struct rngi_view {
    void *data;
    rng_type type;
    uint32_t rank; /* at least 1 */
    uint64_t extent[RNG_MAX_RANK];
    int64_t stride[RNG_MAX_RANK];
} rngi_view;

RNG_INLINE bool rngi_view_is_flat(const rngi_view *view)
{
    return view->rank == 1 && view->stride[0] == 1;
}

RNG_INLINE int64_t rngi_view_offset(const rngi_view *view, uint64_t index)
{
    int64_t offset = 0;
    RNGI_UNROLL(1)
    for (uint32_t d = view->rank - 1; d > 0; d--) {
        /* Dividing 64 bits is several times slower on GPUs and older CPUs. */
        const uint64_t extent = view->extent[d];
        const uint64_t outer =
            (index | extent) >> 32 ? index / extent : (uint32_t)index / (uint32_t)extent;
        offset += (int64_t)(index - outer * extent) * view->stride[d];
        index = outer;
    }
    return offset + (int64_t)index * view->stride[0];
}

static inline char *rngi_view_address(const rngi_view *view, uint64_t index)
{
    if (view->type == RNG_PACKED_BIT)
        return (char *)view->data + index / 8;
    return (char *)view->data + rngi_view_offset(view, index) * (int64_t)rng_type_size(view->type);
}

/* How many elements from `index` on lie in its row, where offsets rise by one constant stride. */
RNG_INLINE uint64_t rngi_view_row_left(const rngi_view *view, uint64_t index)
{
    const uint64_t extent = view->extent[view->rank - 1];
    return extent - (view->rank == 1 ? index : index % extent);
}

RNG_INLINE int64_t rngi_view_row_stride(const rngi_view *view)
{
    return view->stride[view->rank - 1];
}

#endif
