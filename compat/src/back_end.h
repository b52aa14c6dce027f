/* Where a generator's states, a table and their output lie. The layers do not get this from rng's
 * own library: a program may have functions of the same names, and the linker would choose those.
 */
#ifndef RNG_COMPAT_SRC_BACK_END_H
#define RNG_COMPAT_SRC_BACK_END_H

#include "platform/gpu/home.h"
#include <stddef.h>

/* The vendors agree on the numbers up to 105. */
typedef enum mirror_status {
    MIRROR_OK = 0,
    MIRROR_NO_GENERATOR = 101,
    MIRROR_NO_MEMORY = 102,
    MIRROR_WRONG_TYPE = 103,
    MIRROR_OUT_OF_RANGE = 104,
    MIRROR_NOT_A_MULTIPLE = 105,
    MIRROR_LAUNCH_FAILED,
    MIRROR_NO_BACK_END
} mirror_status;

typedef struct mirror_back_end {
    bool on_gpu;
    rngi_home home;
    void *stream;
} mirror_back_end;

#ifdef __cplusplus
extern "C" {
#endif

/* back_end.c. The current GPU, unless `host` is set or this build has no GPU back end. */
mirror_status rngi_mirror_open(mirror_back_end *back_end, bool host);
mirror_status rngi_mirror_allocate(const mirror_back_end *back_end, void **memory, size_t bytes);
mirror_status rngi_mirror_release(const mirror_back_end *back_end, void *memory);

/* From host memory. It has finished when this returns. */
mirror_status rngi_mirror_upload(const mirror_back_end *back_end, void *to, const void *from,
                                 size_t bytes);

/* The same for a GPU, in gpu_memory.hip. In a build without one, no_gpu.c leaves these null. */
typedef struct mirror_gpu {
    const char *vendor;
    mirror_status (*open)(rngi_home *home);
    mirror_status (*allocate)(const mirror_back_end *back_end, void **memory, size_t bytes);
    mirror_status (*release)(const mirror_back_end *back_end, void *memory);
    mirror_status (*upload)(const mirror_back_end *back_end, void *to, const void *from,
                            size_t bytes);
} mirror_gpu;

extern const mirror_gpu rngi_mirror_gpu;

#ifdef __cplusplus
}
#endif

#endif
