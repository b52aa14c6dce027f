/* One thread's means to make rows. It works on *patches*: several short rows, or a stretch of one
 * long row, of at most a column of elements in all. */
#ifndef RNG_SRC_BACKENDS_CPU_ROWS_ROW_WORKER_H
#define RNG_SRC_BACKENDS_CPU_ROWS_ROW_WORKER_H

#include "backends/cpu/loops/loops.h"
#include "generator/row_steps.h"
#include "platform/isa.h"
#include "platform/least.h"
#include <rng/distributions/permutation.h>

enum { RNGI_PATCH = RNGI_COLUMN };

typedef struct rngi_patch {
    uint64_t row, column;
    size_t rows, columns;
} rngi_patch;

/* Each array has an entry per element of a patch, in row-major order, unless it says otherwise. */
typedef struct rngi_row_worker {
    _Alignas(64) char scratch[RNGI_ARRAY_SCRATCH_BYTES];
    rngi_column scores, shapes, values;
    int64_t heights[RNGI_PATCH]; /* as rngi_in_order gives them */
    uint64_t masses[RNGI_PATCH], counts[RNGI_PATCH];
    uint64_t elements[RNGI_PATCH]; /* in an array's own type */
    float logits[RNGI_PATCH];
    rng_u64x2 words[RNGI_PATCH];
    double tops[RNGI_PATCH];       /* per row, if rows are short */
    rngi_sum sums[RNGI_PATCH + 4]; /* of the masses before each; padded to a cache line */
    /* These three are for the nodes of one level of the trees. */
    rngi_scalar params[3][RNGI_PATCH];
    uint64_t drawn[RNGI_PATCH];
    uint32_t targets[2][RNGI_PATCH]; /* the half that gets what is drawn, and the other */

    rngi_part_totals totals[RNGI_MOST_PARTS]; /* of a long row */
    const rngi_row_job *job;
    double *kept;     /* a long row's scores, if they are drawn */
    uint64_t invalid; /* the lowest such row that it has met */
} rngi_row_worker;

/* A permutation that is made by swaps, and how many are made at a time. */
typedef uint8_t rngi_order[RNGI_MOST_SWAPPED];
enum { RNGI_ORDERS = 64 };

typedef struct rngi_row_loops {
    /* Rows [first, end), of at most a patch each. */
    void (*make_short)(rngi_row_worker *worker, uint64_t first, uint64_t end);
    /* One longer row, with a thread for each worker. */
    void (*make_long)(rngi_row_worker *workers, uint32_t count, uint64_t row);
    /* Some columns of some rows of a multivariate normal; there may be any number. */
    void (*make_normals)(rngi_row_worker *worker, rngi_patch patch);
    void (*list_orders)(const rngi_row_job *job, uint64_t first, size_t count, rngi_order *orders);
} rngi_row_loops;

static inline void rngi_note_invalid(rngi_row_worker *worker, uint64_t row)
{
    if (!rngi_lacks_draws(worker->job, row))
        worker->invalid = rngi_least(worker->invalid, row);
}

static inline char *rngi_address_in(const rngi_operand *operand, uint64_t row, uint64_t column)
{
    return rngi_view_address(&operand->starts, row) +
           (int64_t)column * operand->step * (int64_t)rng_type_size(operand->starts.type);
}

#ifdef RNGI_ISA
extern const rngi_row_loops RNGI_HERE(rngi_row_loops);

void RNGI_HERE(rngi_make_long_row)(rngi_row_worker *workers, uint32_t count, uint64_t row);
void RNGI_HERE(rngi_make_normal_rows)(rngi_row_worker *worker, rngi_patch patch);

double RNGI_HERE(rngi_top_of_logits)(rngi_row_worker *worker, rngi_patch patch);
rngi_sum RNGI_HERE(rngi_sum_of_logits)(rngi_row_worker *worker, rngi_patch patch,
                                       const rngi_balance *balance);

/* patches.isa.c: between a patch of an array and contiguous values of `type`. */
void RNGI_HERE(rngi_read_patch)(rngi_row_worker *worker, const rngi_operand *operand,
                                rngi_patch patch, void *values, rng_type type);
void RNGI_HERE(rngi_write_patch)(rngi_row_worker *worker, rngi_patch patch, const void *values,
                                 rng_type type);
void RNGI_HERE(rngi_score_patch)(rngi_row_worker *worker, rngi_patch patch, double *scores);

/* Shares the count in each row's first element by the worker's sums, and leaves the results in
 * `counts`. The others must be 0. */
void RNGI_HERE(rngi_split_patch)(rngi_row_worker *worker, rngi_patch patch);
#endif

#endif
