/* A sampler on the CPU: its description, and its loops over a tile. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_LOOPS_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_LOOPS_H

#include "distributions/samplers.h"
#include "platform/isa.h"
#include <stddef.h>

/* A custom loop's arrays would overflow a small stack, so its caller lends it memory: this many
 * bytes for each value, with their count rounded up to RNGI_SCRATCH_UNIT, and aligned to 64. */
enum { RNGI_SCRATCH_BYTES = 52, RNGI_SCRATCH_UNIT = 16 };

/* `count` values from as many variates, under one valid set-up. `inputs` has an array for each.
 * Only a custom loop of a draw of four words may use `scratch`. */
typedef void rngi_loop(const rngi_setup *setup, const void *variates, const void *const *inputs,
                       void *values, size_t count, char *scratch);

/* The same with an array for every parameter. Returns the faults that it met. */
typedef uint32_t rngi_each_loop(rngi_context context, const void *variates,
                                const void *const *params, void *values, size_t count);

typedef struct rngi_sampler {
    rngi_draw draw;
    rngi_draw_shape shape;
    rng_type param_type, value_type; /* RNG_U64 stands for rngi_scalar */
    uint32_t params, inputs;
    bool light; /* and so its loop may write over its variates */
    /* Returns the fault, in which bit 0 stands for the first parameter after the inputs. */
    uint32_t (*prepare)(rngi_setup *setup, const rngi_scalar *params, rngi_context context);
    rngi_loop *loop;
    rngi_each_loop *each_loop;
} rngi_sampler;

#ifdef RNGI_ISA
extern const rngi_sampler RNGI_HERE(rngi_samplers)[RNGI_SAMPLER_END];

/* Turns the words of `count` draws into their variates, in place. */
void RNGI_HERE(rngi_draw_loop)(rngi_draw draw, uint32_t *words, size_t count);

/* A custom sampler defines this, in an *.isa.c file of its family. */
#define RNGI_DECLARE_LOOP_light(name)
#define RNGI_DECLARE_LOOP_heavy(name)
#define RNGI_DECLARE_LOOP_custom(name) rngi_loop RNGI_HERE(rngi_##name##_loop);
#define RNGI_DECLARE_LOOP(name, draw, param, value, params, inputs, style) \
    RNGI_DECLARE_LOOP_##style(name)
RNGI_SAMPLERS(RNGI_DECLARE_LOOP)
#endif

#endif
