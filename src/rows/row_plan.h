/* From the arguments of rng_fill_rows to a job, with every check on the way. */
#ifndef RNG_SRC_ROWS_ROW_PLAN_H
#define RNG_SRC_ROWS_ROW_PLAN_H

#include "generator/generator.h"
#include "generator/row_job.h"

/* An array with lists of its own, which it points to. */
typedef struct rngi_own_array {
    rng_array array;
    int64_t shape[RNG_MAX_RANK], strides[RNG_MAX_RANK], whole[RNG_MAX_RANK], origin[RNG_MAX_RANK];
} rngi_own_array;

typedef struct rngi_row_plan {
    rngi_row_job job;    /* still without a workspace */
    rngi_own_array rows; /* out, with an element per row */
    rngi_view out;       /* all of it */
    rngi_view inputs[2]; /* all of each parameter that is an array */
    uint32_t input_count;
} rngi_row_plan;

rng_status rngi_plan_rows(rng_generator *gen, rng_row_operation operation, const rng_array *out,
                          const rng_param *params, size_t count, rngi_row_plan *plan);

/* A copy of a valid array. Fields that this does not know of come along. */
void rngi_spell_out(rngi_own_array *own, const rng_array *array);

#endif
