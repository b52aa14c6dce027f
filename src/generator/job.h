/* One fill, checked and ready for a back end. */
#ifndef RNG_SRC_GENERATOR_JOB_H
#define RNG_SRC_GENERATOR_JOB_H

#include "arrays/view.h"
#include "distributions/catalogue.h"
#include "generator/entries.h"

/* What a fill takes from the stream. */
typedef struct rngi_demand {
    uint64_t values; /* of the whole array */
    rngi_draw draw;
    uint32_t log2_values; /* per draw */
    uint32_t log2_pieces; /* per draw; see engine.h */
    bool takes_outputs;
} rngi_demand;

/* How a fill moves the position. Kernels work it out too, when the position is on the device. */
typedef struct rngi_move {
    uint32_t back;    /* pieces from the position back to the first draw, if that is unfinished */
    uint32_t skipped; /* values of the first draw that are already taken */
    uint64_t forward; /* pieces from the position to the next one */
    uint16_t draw, used; /* of the next position */
} rngi_move;

/* `draw` and `used` describe the position's unfinished draw. */
RNG_INLINE rngi_move rngi_plan_move(const rngi_demand *demand, uint32_t draw, uint32_t used)
{
    const uint32_t skipped = draw == (uint32_t)demand->draw ? used : 0;
    const uint32_t back = skipped ? 1U << demand->log2_pieces : 0;
    const uint64_t end = skipped + demand->values;
    const uint32_t left = (uint32_t)end & ((1U << demand->log2_values) - 1);
    const uint64_t draws = (end >> demand->log2_values) + (left != 0);
    const rngi_move move = {back, skipped, (draws << demand->log2_pieces) - back,
                            (uint16_t)(left ? demand->draw : RNGI_DRAW_NONE), (uint16_t)left};
    return move;
}

/* What rng_poll reports. */
typedef enum rngi_finding { RNGI_FOUND_INVALID, RNGI_FOUND_LIMIT, RNGI_FINDINGS } rngi_finding;

typedef struct rngi_job {
    const struct rngi_distribution *distribution;
    rngi_sampler_id sampler;
    rngi_context context;
    rngi_demand demand;
    rngi_move move; /* not set while the position is on the device */

    uint64_t count;   /* elements to write */
    uint64_t origin;  /* the first element's place: its index among the whole array's values */
    rngi_view stream; /* each element's place, less the origin */
    rngi_view out;
    rngi_entries
        entries; /* of a batch. Then the demand, the origin and places are within an entry */

    uint32_t arrays;       /* bit p: params[p] is set, and not scalars[p] */
    uint32_t not_negative; /* bit p: an f64 array for an f32, which needs rngi_expose_negative */
    bool varying;          /* a parameter beyond the inputs is an array, so `setup` is of no use */
    rngi_setup setup;
    rngi_scalar scalars[RNGI_MAX_PARAMS];
    rngi_view params[RNGI_MAX_PARAMS];
} rngi_job;

#endif
