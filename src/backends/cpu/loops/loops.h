/* A sampler's loops over a tile. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_LOOPS_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_LOOPS_H

#include "distributions/catalogue.h"
#include <stddef.h>

/* The arrays of a sampler's own loop would overflow a small stack, so its caller lends it memory:
 * this many bytes for each value, with their count rounded up to RNGI_SCRATCH_UNIT, and aligned
 * to 64. */
enum { RNGI_SCRATCH_BYTES = 52, RNGI_SCRATCH_UNIT = 16 };

/* `count` values from as many variates, under one valid set-up. `inputs` has an array for each.
 * Only a sampler's own loop, on a draw of four words, may use `scratch`. */
typedef void rngi_loop(const rngi_setup *setup, const void *variates, const void *const *inputs,
                       void *values, size_t count, char *scratch);

/* The same with an array for every parameter. Returns the faults that it met. */
typedef uint32_t rngi_each_loop(rngi_context context, const void *variates,
                                const void *const *params, void *values, size_t count);

/* The same in vectors, for at most a column of elements. It may leave any value as NaN's bits, for
 * the loop above: it leaves faults, and whatever is too rare to deserve vector code. */
typedef void rngi_array_loop(rngi_context context, const void *variates, const void *const *params,
                             void *values, size_t count, char *scratch);

/* One number for each of that many elements. Its padding keeps columns in different cache sets. */
enum { RNGI_COLUMN = 512 };
typedef double rngi_column[RNGI_COLUMN + 8];

/* The scratch memory of an array loop. */
#define RNGI_ARRAY_SCRATCH_BYTES (44 * sizeof(rngi_column))

typedef struct rngi_sampler_loops {
    rngi_loop *loop;
    rngi_each_loop *each_loop;
    rngi_array_loop *array_loop; /* may be null */
} rngi_sampler_loops;

static inline size_t rngi_variate_size(const rngi_sampler *sampler)
{
    return (size_t)4 << sampler->shape.log2_words >> sampler->shape.log2_values;
}

#ifdef RNGI_ISA
extern const rngi_sampler_loops RNGI_HERE(rngi_sampler_loops)[RNGI_SAMPLER_END];

/* Turns the words of `count` draws into their variates, in place. */
void RNGI_HERE(rngi_draw_loop)(rngi_draw draw, uint32_t *words, size_t count);

/* A sampler's array loop, and then its each_loop for what that leaves. Returns the faults. */
uint32_t RNGI_HERE(rngi_make_by_arrays)(rngi_sampler_id id, rngi_context context,
                                        const void *variates, const void *const *params,
                                        void *values, size_t count, char *scratch);

/* A sampler defines the first if it has RNGI_OWN_LOOP, and the second if RNGI_OWN_ARRAY_LOOP. */
#define RNGI_DECLARE_LOOP(name, ...)         \
    rngi_loop RNGI_HERE(rngi_##name##_loop); \
    rngi_array_loop RNGI_HERE(rngi_##name##_array_loop);
RNGI_SAMPLERS(RNGI_DECLARE_LOOP)
#endif

#endif
