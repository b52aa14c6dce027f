#include "back_end.h"
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

mirror_status rngi_mirror_open(mirror_back_end *back_end, bool host)
{
    *back_end = (mirror_back_end){.on_gpu = !host && rngi_mirror_gpu.open};
    return back_end->on_gpu ? rngi_mirror_gpu.open(&back_end->home) : MIRROR_OK;
}

mirror_status rngi_mirror_allocate(const mirror_back_end *back_end, void **memory, size_t bytes)
{
    *memory = NULL;
    if (back_end->on_gpu)
        return rngi_mirror_gpu.allocate(back_end, memory, bytes);
    *memory = aligned_alloc(CACHE_LINE, (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE);
    return *memory ? MIRROR_OK : MIRROR_NO_MEMORY;
}

mirror_status rngi_mirror_release(const mirror_back_end *back_end, void *memory)
{
    if (back_end->on_gpu)
        return memory ? rngi_mirror_gpu.release(back_end, memory) : MIRROR_OK;
    free(memory);
    return MIRROR_OK;
}

mirror_status rngi_mirror_upload(const mirror_back_end *back_end, void *to, const void *from,
                                 size_t bytes)
{
    if (back_end->on_gpu)
        return rngi_mirror_gpu.upload(back_end, to, from, bytes);
    memcpy(to, from, bytes);
    return MIRROR_OK;
}
