/* Copies between a contiguous buffer and elements [first, first + count) of a view. */
#ifndef RNG_SRC_BACKENDS_CPU_STRIDED_H
#define RNG_SRC_BACKENDS_CPU_STRIDED_H

#include "arrays/view.h"

void rngi_gather(void *buffer, const rngi_view *view, uint64_t first, size_t count);
void rngi_scatter(const rngi_view *view, uint64_t first, size_t count, const void *buffer);

/* `count` elements of `size` bytes (1, 2, 4 or 8), with strides in elements. */
void rngi_copy_strided(void *to, int64_t to_stride, const void *from, int64_t from_stride,
                       size_t count, size_t size);

#endif
