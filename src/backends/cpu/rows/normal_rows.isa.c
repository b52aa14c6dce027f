/* The multivariate normal. An element's terms have a fixed order, so where rows share a factor the
 * vectors run across rows. */
#include "backends/cpu/loops/stages.h"
#include "backends/cpu/rows/row_worker.h"

enum { ROWS = 32, SIDE = RNGI_PATCH / ROWS, DEPTH = 512, FEWEST_ROWS = 4 };

typedef double across[ROWS];

_Static_assert((SIDE + DEPTH) * sizeof(across) <= RNGI_ARRAY_SCRATCH_BYTES, "they fit the scratch");

/* Normals from `first` on, of each row, transposed. */
static void read_normals(rngi_row_worker *worker, rngi_patch patch, uint64_t first, size_t count,
                         across *normals)
{
    const rngi_row_job *job = worker->job;
    for (size_t r = 0; r < ROWS; r++) {
        const uint64_t at = (patch.row + rngi_least(r, patch.rows - 1)) * job->depth + first;
        for (size_t k = 0; k < count; k++)
            normals[k][r] = rngi_normal_at(job, at + k);
    }
}

/* Not inlined, so that the sums stay in registers. */
__attribute__((noinline)) static void add_terms(double *restrict sums,
                                                const double *restrict entries,
                                                const double *restrict normals, size_t count)
{
    for (size_t k = 0; k < count; k++) {
        RNGI_UNROLL(4)
        for (size_t r = 0; r < ROWS; r++)
            sums[r] = rngi_fma(entries[k], normals[k * ROWS + r], sums[r]);
    }
}

/* Leaves the patch's values in `values`; those that are not finite may be wrong. */
static void multiply(rngi_row_worker *worker, rngi_patch patch, bool has_normals)
{
    const rngi_row_job *job = worker->job;
    const rngi_view *factors = &job->factor.starts;
    const rngi_operand factor = {
        {factors->data, factors->type, 1, {job->length}, {job->factor.step}}, job->factor_step};
    across *sums = (across *)worker->scratch, *normals = sums + SIDE;
    double *values = worker->values;
    RNGI_HERE(rngi_read_patch)(worker, &job->in, patch, values, RNG_F64);
    for (size_t c = 0; c < patch.columns; c++)
        for (size_t r = 0; r < ROWS; r++)
            sums[c][r] = r < patch.rows ? values[r * patch.columns + c] : 0;
    for (uint64_t first = 0; first < job->depth; first += DEPTH) {
        const size_t count = rngi_least(DEPTH, job->depth - first);
        if (!has_normals)
            read_normals(worker, patch, first, count, normals);
        for (size_t c = 0; c < patch.columns; c++) {
            const rngi_patch entries = {patch.column + c, first, 1, count};
            RNGI_HERE(rngi_read_patch)(worker, &factor, entries, worker->shapes, RNG_F64);
            add_terms(sums[c], worker->shapes, (const double *)normals, count);
        }
    }
    for (size_t c = 0; c < patch.columns; c++)
        for (size_t r = 0; r < patch.rows; r++)
            values[r * patch.columns + c] = sums[c][r];
}

static void make_patch(rngi_row_worker *worker, rngi_patch patch, bool has_normals)
{
    const rngi_row_job *job = worker->job;
    const rngi_view *factors = &job->factor.starts;
    const bool in_vectors =
        patch.rows >= FEWEST_ROWS && factors->rank == 1 && factors->stride[0] == 0;
    double *values = worker->values;
    if (in_vectors)
        multiply(worker, patch, has_normals);
    for (size_t i = 0; i < patch.rows * patch.columns; i++) {
        if (in_vectors && rngi_is_finite(values[i]))
            continue;
        const uint64_t row = patch.row + i / patch.columns;
        values[i] = rngi_normal_element(job, row, patch.column + i % patch.columns);
        if (rngi_is_nan(values[i]))
            rngi_note_invalid(worker, row);
    }
    RNGI_HERE(rngi_write_patch)(worker, patch, values, RNG_F64);
}

void RNGI_HERE(rngi_make_normal_rows)(rngi_row_worker *worker, rngi_patch all)
{
    for (size_t r = 0; r < all.rows; r += ROWS) {
        for (size_t c = 0; c < all.columns; c += SIDE) {
            const rngi_patch patch = {all.row + r, all.column + c, rngi_least(ROWS, all.rows - r),
                                      rngi_least(SIDE, all.columns - c)};
            make_patch(worker, patch, c > 0 && worker->job->depth <= DEPTH);
        }
    }
}
