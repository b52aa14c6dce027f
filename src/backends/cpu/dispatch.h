/* The CPU back end's loops, as compiled for one instruction set. */
#ifndef RNG_SRC_BACKENDS_CPU_DISPATCH_H
#define RNG_SRC_BACKENDS_CPU_DISPATCH_H

#include "backends/cpu/loops/loops.h"
#include "backends/cpu/loops/permute.h"

struct rngi_row_loops;

typedef struct rngi_cpu_loops {
    const rngi_sampler_loops *samplers; /* by rngi_sampler_id */
    void (*draw_loop)(rngi_draw draw, uint32_t *words, size_t count);
    uint32_t (*make_by_arrays)(rngi_sampler_id id, rngi_context context, const void *variates,
                               const void *const *params, void *values, size_t count,
                               char *scratch);
    /* Contiguous elements to parameters: RNG_F32, RNG_F64, or RNG_U64 for integers. */
    void (*load)(void *to, rng_type to_type, const void *from, rng_type from_type, size_t count);
    /* The same from RNG_F64 to RNG_F32, for a parameter that must not be negative. */
    void (*load_not_negative)(float *to, const double *from, size_t count);
    /* A sampler's values to contiguous elements. */
    void (*store)(void *to, rng_type to_type, const void *from, rng_type from_type, size_t count);
    rngi_permute_batch *permute;
    const struct rngi_row_loops *rows;
} rngi_cpu_loops;

RNGI_DECLARE_COPIES(const rngi_cpu_loops, rngi_loops);

#endif
