/* One call of rng_fill_rows, checked and ready for a back end. An ordinary fill has put its draws
 * in the workspace, so the rest knows no engine, position or shard. */
#ifndef RNG_SRC_GENERATOR_ROW_JOB_H
#define RNG_SRC_GENERATOR_ROW_JOB_H

#include "arrays/view.h"
#include "distributions/masses.h"
#include "distributions/sampler.h"
#include <rng/host/rows.h>

/* Where each row of an array begins, and the stride along it. `data` is null in one that is unused.
 */
typedef struct rngi_operand {
    rngi_view starts;
    int64_t step;
} rngi_operand;

/* A long row is cut into *parts* that are worked on side by side. Their length is a power of two,
 * so each is a node of the row's tree. How a row is cut never changes a value. */
enum {
    RNGI_MOST_PARTS = 256,      /* of a row */
    RNGI_LEAST_GPU_PART = 2048, /* elements */
    RNGI_MOST_GPU_PARTS = 4096  /* of all rows together, if they are cut at all */
};

typedef struct rngi_part_totals {
    double top;
    rngi_sum sum;
} rngi_part_totals;

typedef struct rngi_row_job {
    rng_row_operation operation; /* a shuffle is two jobs of RNG_PERMUTE_ROWS: see `copies` */
    const char *name, *rule;     /* for the message about an invalid row */
    uint64_t rows, length;
    rngi_operand out, in; /* a categorical's out has one element per row */

    /* A row's *setting* is its temperature, or the count that it shares out. */
    rngi_scalar setting;
    rngi_view settings; /* in its place, unless `data` is null */
    uint64_t greatest_count;

    rngi_operand factor; /* its step goes down a column */
    int64_t factor_step; /* along a row */
    uint64_t depth;      /* the factor's columns */

    bool copies; /* in the order that they have */

    void *draws; /* a key of four words per row, or `depth` normals */
    rng_type normal_type;
    /* A fill writes nothing where a position that it reads as it runs would pass its limit. If that
     * can happen, these bytes of the draws have every bit set beforehand. */
    size_t marked_bytes;
    rngi_part_totals *parts;
} rngi_row_job;

typedef struct rngi_row {
    rng_u64x2 key;
    int64_t in; /* the offset of its first element */
    rngi_scalar setting;
    bool lacks_draws;
} rngi_row;

RNG_INLINE bool rngi_picks(rng_row_operation operation)
{
    return operation == RNG_CATEGORICAL || operation == RNG_WEIGHTED_CATEGORICAL;
}

RNG_INLINE bool rngi_splits(rng_row_operation operation)
{
    return operation == RNG_MULTINOMIAL || operation == RNG_MULTIVARIATE_HYPERGEOMETRIC;
}

RNG_INLINE bool rngi_normalises(rng_row_operation operation)
{
    return operation == RNG_DIRICHLET || operation == RNG_DIRECTION;
}

RNG_INLINE rng_u64x2 rngi_key_of(const rngi_row_job *job, uint64_t row)
{
    return ((const rng_u64x2 *)job->draws)[row];
}

RNG_INLINE double rngi_normal_at(const rngi_row_job *job, uint64_t index)
{
    return job->normal_type == RNG_F64 ? ((const double *)job->draws)[index]
                                       : rngi_widen(((const float *)job->draws)[index]);
}

/* Such a row gets the mark of an invalid one, or is not permuted. The fill has reported it. */
RNG_INLINE bool rngi_lacks_draws(const rngi_row_job *job, uint64_t row)
{
    if (job->marked_bytes == 0)
        return false;
    return job->depth ? rngi_is_nan(rngi_normal_at(job, row * job->depth))
                      : (rngi_key_of(job, row).x & rngi_key_of(job, row).y) == UINT64_MAX;
}

RNG_INLINE bool rngi_keeps_order(const rngi_row_job *job, uint64_t row)
{
    return job->operation == RNG_PERMUTE_ROWS && (job->copies || rngi_lacks_draws(job, row));
}

RNG_INLINE rngi_row rngi_row_at(const rngi_row_job *job, uint64_t index)
{
    const rngi_view *settings = &job->settings;
    rngi_row row = {rngi_key_of(job, index), 0, job->setting, rngi_lacks_draws(job, index)};
    if (job->in.starts.data)
        row.in = rngi_view_offset(&job->in.starts, index);
    if (!settings->data)
        return row;
    const int64_t at = rngi_view_offset(settings, index);
    if (job->operation == RNG_CATEGORICAL)
        row.setting.real = rngi_load_double(settings->data, settings->type, at);
    else
        row.setting.u = rngi_load_integer(settings->data, settings->type, at);
    return row;
}

/* The least power of two that is at least n. */
RNG_INLINE uint64_t rngi_span_for(uint64_t n)
{
    uint64_t span = 1;
    while (span < n)
        span *= 2;
    return span;
}

#endif
