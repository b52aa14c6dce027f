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

typedef struct rngi_sampler_loops {
    rngi_loop *loop;
    rngi_each_loop *each_loop;
} rngi_sampler_loops;

#ifdef RNGI_ISA
extern const rngi_sampler_loops RNGI_HERE(rngi_sampler_loops)[RNGI_SAMPLER_END];

/* Turns the words of `count` draws into their variates, in place. */
void RNGI_HERE(rngi_draw_loop)(rngi_draw draw, uint32_t *words, size_t count);

/* Only a sampler with the trait RNGI_OWN_LOOP defines this. */
#define RNGI_DECLARE_LOOP(name, ...) rngi_loop RNGI_HERE(rngi_##name##_loop);
RNGI_SAMPLERS(RNGI_DECLARE_LOOP)
#endif

#endif
