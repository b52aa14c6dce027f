/* Rows that fit a patch. Each step runs across all its rows, to fill its vectors. */
#include "backends/cpu/loops/rejection.h"
#include "backends/cpu/rows/weighing.h"

/* Gives each element its row's number. Here and below, the inner loop takes the longer side. */
static void spread(rngi_patch patch, const double *restrict by_row, double *restrict by_element)
{
    const size_t n = patch.columns;
    for (size_t c = 0; patch.rows > n && c < n; c++)
        for (size_t r = 0; r < patch.rows; r++)
            by_element[r * n + c] = by_row[r];
    for (size_t r = 0; patch.rows <= n && r < patch.rows; r++)
        for (size_t c = 0; c < n; c++)
            by_element[r * n + c] = by_row[r];
}

static void find_tops(rngi_row_worker *worker, rngi_patch patch)
{
    const size_t n = patch.columns;
    int64_t *heights = worker->heights;
    rngi_measure(worker->job->operation, worker->scores, heights, patch.rows * n);
    for (size_t c = 1; patch.rows > n && c < n; c++)
        for (int64_t *row = heights; row < heights + patch.rows * n; row += n)
            row[0] = row[c] > row[0] ? row[c] : row[0];
    for (size_t r = 0; r < patch.rows; r++)
        worker->tops[r] =
            rngi_from_order(patch.rows > n ? heights[r * n] : rngi_highest(heights + r * n, n));
    spread(patch, worker->tops, worker->shapes);
}

/* A Dirichlet's scores become its numerators. */
static void weigh(rngi_row_worker *worker, rngi_patch patch)
{
    const rngi_row_job *job = worker->job;
    const size_t count = patch.rows * patch.columns;
    const double *tops = worker->shapes;
    double *scores = worker->scores;
    uint64_t *masses = worker->masses;
    if (job->operation == RNG_DIRICHLET) {
        RNGI_STAGE(i, count) scores[i] = rngi_numerator(RNG_DIRICHLET, scores[i], tops[i]);
        RNGI_STAGE(i, count) masses[i] = rngi_mass_of(scores[i], 1.0);
        return;
    }
    const size_t alike = job->operation == RNG_CATEGORICAL && job->settings.data ? 1 : patch.rows;
    for (size_t r = 0; r < patch.rows; r += alike) {
        const rngi_row row = rngi_row_at(job, patch.row + r);
        const size_t at = r * patch.columns;
        rngi_weigh(job->operation, rngi_balance_of(job->operation, job, &row, 0), tops + at,
                   scores + at, masses + at, alike * patch.columns);
    }
}

/* What finishing one row of the patch takes. */
typedef struct weighed {
    rngi_row row;
    rngi_sum sum;
    bool valid;
} weighed;

RNG_INLINE weighed weighed_row(rngi_row_worker *worker, rngi_patch patch, size_t r)
{
    const rngi_row_job *job = worker->job;
    const rngi_sum *sums = worker->sums + r * patch.columns;
    weighed w = {rngi_row_at(job, patch.row + r), rngi_sum_minus(sums[patch.columns], sums[0])};
    w.valid = rngi_row_is_valid(job->operation, job, &w.row, worker->tops[r], w.sum);
    if (!w.valid)
        rngi_note_invalid(worker, patch.row + r);
    return w;
}

static void normalise(rngi_row_worker *worker, rngi_patch patch)
{
    double *scores = worker->scores, *divisors = worker->shapes;
    for (size_t r = 0; r < patch.rows; r++) {
        const weighed w = weighed_row(worker, patch, r);
        worker->values[r] =
            w.valid ? rngi_divisor(worker->job->operation, worker->tops[r], w.sum) : 0;
    }
    spread(patch, worker->values, divisors);
    RNGI_STAGE(i, patch.rows * patch.columns)
    scores[i] = divisors[i] > 0 ? rngi_div(scores[i], divisors[i]) : RNGI_NAN;
    RNGI_HERE(rngi_write_patch)(worker, patch, scores, RNG_F64);
}

static void pick(rngi_row_worker *worker, rngi_patch patch)
{
    const rngi_row_job *job = worker->job;
    const rng_u64x2 *keys = (const rng_u64x2 *)job->draws + patch.row;
    RNGI_HERE(rngi_private_loop)(keys, worker->words, patch.rows, 0, RNGI_ROW);
    for (size_t r = 0; r < patch.rows; r++) {
        const weighed w = weighed_row(worker, patch, r);
        const rngi_sum point = rngi_picked_point(job->operation, &w.row, w.sum, worker->words[r]);
        worker->counts[r] =
            w.valid ? rngi_find_point(worker->sums + r * patch.columns, patch.columns, point)
                    : RNG_INVALID_COUNT;
    }
    patch.columns = 1;
    RNGI_HERE(rngi_write_patch)(worker, patch, worker->counts, RNG_U64);
}

static void split(rngi_row_worker *worker, rngi_patch patch)
{
    const size_t n = patch.columns;
    bool valid[RNGI_PATCH];
    memset(worker->counts, 0, patch.rows * n * sizeof *worker->counts);
    for (size_t r = 0; r < patch.rows; r++) {
        const weighed w = weighed_row(worker, patch, r);
        valid[r] = w.valid;
        worker->counts[r * n] = w.valid ? w.row.setting.u : 0;
    }
    RNGI_HERE(rngi_split_patch)(worker, patch);
    for (size_t r = 0; r < patch.rows; r++)
        if (!valid[r])
            memset(worker->counts + r * n, 0xff, n * sizeof *worker->counts);
    RNGI_HERE(rngi_write_patch)(worker, patch, worker->counts, RNG_U64);
}

static void make_short_rows(rngi_row_worker *worker, uint64_t first, uint64_t end)
{
    const rngi_row_job *job = worker->job;
    const size_t most = RNGI_PATCH / job->length;
    for (; first < end; first += most) {
        const rngi_patch patch = {first, 0, rngi_least(most, end - first), job->length};
        RNGI_HERE(rngi_score_patch)(worker, patch, worker->scores);
        find_tops(worker, patch);
        if (job->operation == RNG_MULTINOMIAL) {
            rngi_accumulate_finely(worker, worker->shapes, patch.rows * patch.columns);
        } else {
            weigh(worker, patch);
            rngi_accumulate(worker, patch.rows * patch.columns);
        }
        if (rngi_picks(job->operation))
            pick(worker, patch);
        else if (rngi_splits(job->operation))
            split(worker, patch);
        else
            normalise(worker, patch);
    }
}

/* rng_permutation_at takes an index through each swap in turn. Swapping places in the opposite
 * order takes all of them at once. */
static void list_orders(const rngi_row_job *job, uint64_t first, size_t count, rngi_order *orders)
{
    uint32_t keys[4][RNGI_ORDERS], partners[RNGI_ORDERS];
    for (size_t r = 0; r < count; r++) {
        const rng_u32x4 key = rng_permutation_from(rngi_key_of(job, first + r), job->length).key;
        keys[0][r] = key.x;
        keys[1][r] = key.y;
        keys[2][r] = key.z;
        keys[3][r] = key.w;
        for (size_t i = 0; i < RNGI_MOST_SWAPPED; i++)
            orders[r][i] = (uint8_t)i;
    }
    for (uint32_t step = (uint32_t)job->length - 1; step > 0; step--) {
        RNGI_STAGE(r, count)
        {
            const rng_permutation_key s = {.key = {keys[0][r], keys[1][r], keys[2][r], keys[3][r]}};
            partners[r] = rngi_swap_partner(&s, step);
        }
        for (size_t r = 0; r < count; r++) {
            const uint8_t moved = orders[r][step];
            orders[r][step] = orders[r][partners[r]];
            orders[r][partners[r]] = moved;
        }
    }
}

const rngi_row_loops RNGI_HERE(rngi_row_loops) = {make_short_rows, RNGI_HERE(rngi_make_long_row),
                                                  RNGI_HERE(rngi_make_normal_rows), list_orders};
