#include "backends/cpu/strided.h"
#include <string.h>

RNG_INLINE void copy_elements(char *restrict to, int64_t to_stride, const char *restrict from,
                              int64_t from_stride, int64_t count, int64_t size)
{
    if (to_stride == 1 && from_stride == 0) {
        for (int64_t i = 0; i < count; i++)
            memcpy(to + i * size, from, (size_t)size);
        return;
    }
    RNGI_UNROLL(4)
    for (int64_t i = 0; i < count; i++)
        memcpy(to + i * to_stride * size, from + i * from_stride * size, (size_t)size);
}

void rngi_copy_strided(void *to, int64_t to_stride, const void *from, int64_t from_stride,
                       size_t count, size_t size)
{
    if (to_stride == 1 && from_stride == 1)
        memcpy(to, from, count * size);
    else if (size == 1)
        copy_elements(to, to_stride, from, from_stride, (int64_t)count, 1);
    else if (size == 2)
        copy_elements(to, to_stride, from, from_stride, (int64_t)count, 2);
    else if (size == 4)
        copy_elements(to, to_stride, from, from_stride, (int64_t)count, 4);
    else
        copy_elements(to, to_stride, from, from_stride, (int64_t)count, 8);
}

/* Row by row, counting indices up like an odometer, so that short rows cost no division. */
RNG_INLINE void walk(const rngi_view *view, uint64_t first, size_t count, char *buffer,
                     bool scatter)
{
    const size_t size = rng_type_size(view->type);
    const uint32_t last = view->rank - 1;
    int64_t offset = rngi_view_offset(view, first);
    uint64_t index[RNG_MAX_RANK] = {0};
    for (uint32_t d = view->rank; d-- > 0; first /= view->extent[d])
        index[d] = first % view->extent[d];
    for (;;) {
        const uint64_t left = view->extent[last] - index[last];
        const size_t n = left < count ? left : count;
        char *row = (char *)view->data + offset * (int64_t)size;
        if (scatter)
            rngi_copy_strided(row, view->stride[last], buffer, 1, n, size);
        else
            rngi_copy_strided(buffer, 1, row, view->stride[last], n, size);
        buffer += n * size;
        count -= n;
        if (count == 0)
            return;
        uint32_t d = last;
        do {
            offset -= (int64_t)index[d] * view->stride[d];
            index[d--] = 0;
        } while (d > 0 && index[d] + 1 == view->extent[d]);
        index[d]++;
        offset += view->stride[d];
    }
}

void rngi_gather(void *buffer, const rngi_view *view, uint64_t first, size_t count)
{
    walk(view, first, count, buffer, false);
}

void rngi_scatter(const rngi_view *view, uint64_t first, size_t count, const void *buffer)
{
    walk(view, first, count, (char *)buffer, true);
}
