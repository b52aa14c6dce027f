/* A row of many patches, in three sweeps: for its top, for its sum, and to finish it. In each, the
 * threads share its parts. */
#include "backends/cpu/loops/stages.h"
#include "backends/cpu/rows/weighing.h"
#include "platform/threads.h"

typedef struct long_row {
    const rngi_row_job *job;
    rngi_row_worker *workers;
    uint32_t shares;
    uint64_t index, span, parts;
    rngi_row row;
    double *kept;
    rngi_balance balance;
    rngi_sum sum;
    bool valid;
    rngi_part_totals *totals;
} long_row;

/* The elements of whole parts. */
typedef struct stretch {
    uint64_t first, end;
} stretch;

static stretch share_of(const long_row *r, uint32_t share)
{
    const stretch s = {
        rngi_share_start(r->parts, share, r->shares) * r->span,
        rngi_least(rngi_share_start(r->parts, share + 1, r->shares) * r->span, r->job->length)};
    return s;
}

static rngi_patch patch_at(const long_row *r, uint64_t first)
{
    return (rngi_patch){r->index, first, 1, rngi_least(RNGI_PATCH, r->job->length - first)};
}

static double top_of_patch(const long_row *r, rngi_row_worker *worker, rngi_patch patch)
{
    if (rngi_has_narrow_logits(r->job->operation, r->job))
        return RNGI_HERE(rngi_top_of_logits)(worker, patch);
    double *scores = r->kept ? r->kept + patch.column : worker->scores;
    RNGI_HERE(rngi_score_patch)(worker, patch, scores);
    rngi_measure(r->job->operation, scores, worker->heights, patch.columns);
    return rngi_from_order(rngi_highest(worker->heights, patch.columns));
}

static void weigh_patch(const long_row *r, rngi_row_worker *worker, rngi_patch patch)
{
    const double top = r->balance.top;
    if (!r->kept)
        RNGI_HERE(rngi_score_patch)(worker, patch, worker->scores);
    for (size_t i = 0; i < patch.columns; i++)
        worker->tops[i] = top;
    if (r->job->operation != RNG_MULTINOMIAL)
        rngi_weigh(r->job->operation, r->balance, worker->tops,
                   r->kept ? r->kept + patch.column : worker->scores, worker->masses,
                   patch.columns);
}

/* Sets the worker's sums. */
static void accumulate_patch(const long_row *r, rngi_row_worker *worker, rngi_patch patch)
{
    weigh_patch(r, worker, patch);
    if (r->job->operation == RNG_MULTINOMIAL)
        rngi_accumulate_finely(worker, worker->tops, patch.columns);
    else
        rngi_accumulate(worker, patch.columns);
}

static rngi_sum sum_of_patch(const long_row *r, rngi_row_worker *worker, rngi_patch patch)
{
    if (r->balance.is_narrow)
        return RNGI_HERE(rngi_sum_of_logits)(worker, patch, &r->balance);
    if (r->job->operation == RNG_MULTINOMIAL) {
        accumulate_patch(r, worker, patch);
        return worker->sums[patch.columns];
    }
    weigh_patch(r, worker, patch);
    return rngi_add_up(worker->masses, patch.columns);
}

static void find_tops(void *context, uint32_t share)
{
    long_row *r = context;
    const stretch mine = share_of(r, share);
    for (uint64_t i = mine.first; i < mine.end; i += RNGI_PATCH) {
        double *top = &r->totals[i / r->span].top;
        *top = rngi_greater(*top, top_of_patch(r, &r->workers[share], patch_at(r, i)));
    }
}

static void find_sums(void *context, uint32_t share)
{
    long_row *r = context;
    const stretch mine = share_of(r, share);
    for (uint64_t i = mine.first; i < mine.end; i += RNGI_PATCH) {
        rngi_sum *sum = &r->totals[i / r->span].sum;
        *sum = rngi_sum_plus(*sum, sum_of_patch(r, &r->workers[share], patch_at(r, i)));
    }
}

/* Of a node of the tree that is a patch or more. One within a part is added up again. */
static rngi_sum sum_of_node(const long_row *r, rngi_row_worker *worker, uint64_t first,
                            uint64_t span)
{
    const uint64_t end = rngi_least(first + span, r->job->length);
    const bool whole_parts = span >= r->span;
    rngi_sum sum = rngi_sum_of(0);
    for (uint64_t i = first; i < end; i += whole_parts ? r->span : RNGI_PATCH)
        sum = rngi_sum_plus(sum, whole_parts ? r->totals[i / r->span].sum
                                             : sum_of_patch(r, worker, patch_at(r, i)));
    return sum;
}

static uint64_t pick(const long_row *r, rngi_row_worker *worker)
{
    rngi_sum point =
        rngi_picked_point(r->job->operation, &r->row, r->sum, rngi_row_words(r->row.key, 0));
    uint64_t first = 0;
    for (uint64_t half = rngi_span_for(r->job->length) / 2; half >= RNGI_PATCH; half /= 2) {
        const rngi_sum left = sum_of_node(r, worker, first, half);
        if (!rngi_sum_is_below(point, left)) {
            point = rngi_sum_minus(point, left);
            first += half;
        }
    }
    const rngi_patch patch = patch_at(r, first);
    accumulate_patch(r, worker, patch);
    return first + rngi_find_point(worker->sums, patch.columns, point);
}

/* Writes those of a node's elements that are in `mine`. */
static void split_node(const long_row *r, rngi_row_worker *worker, stretch mine, uint64_t first,
                       uint64_t span, uint64_t count)
{
    if (first >= mine.end || first + span <= mine.first)
        return;
    if (span > RNGI_PATCH) {
        const uint64_t half = span / 2, middle = first + half;
        const uint64_t left = count ? rngi_split(r->job->operation, r->row.key, middle, count,
                                                 sum_of_node(r, worker, first, half),
                                                 sum_of_node(r, worker, middle, half))
                                    : 0;
        split_node(r, worker, mine, first, half, left);
        split_node(r, worker, mine, middle, half, count - left);
        return;
    }
    const rngi_patch patch = patch_at(r, first);
    memset(worker->counts, r->valid ? 0 : 0xff, sizeof worker->counts);
    if (count) {
        worker->counts[0] = count;
        accumulate_patch(r, worker, patch);
        RNGI_HERE(rngi_split_patch)(worker, patch);
    }
    RNGI_HERE(rngi_write_patch)(worker, patch, worker->counts, RNG_U64);
}

static void split(void *context, uint32_t share)
{
    const long_row *r = context;
    split_node(r, &r->workers[share], share_of(r, share), 0, rngi_span_for(r->job->length),
               r->valid ? r->row.setting.u : 0);
}

static void normalise(void *context, uint32_t share)
{
    const long_row *r = context;
    const stretch mine = share_of(r, share);
    const double top = r->balance.top, divisor = rngi_divisor(r->job->operation, top, r->sum);
    const bool valid = r->valid;
    for (uint64_t first = mine.first; first < mine.end; first += RNGI_PATCH) {
        const rngi_patch patch = patch_at(r, first);
        double *values = r->kept + first;
        if (r->job->operation == RNG_DIRICHLET)
            RNGI_STAGE(i, patch.columns) values[i] = rngi_numerator(RNG_DIRICHLET, values[i], top);
        RNGI_STAGE(i, patch.columns) values[i] = valid ? rngi_div(values[i], divisor) : RNGI_NAN;
        RNGI_HERE(rngi_write_patch)(&r->workers[share], patch, values, RNG_F64);
    }
}

void RNGI_HERE(rngi_make_long_row)(rngi_row_worker *workers, uint32_t count, uint64_t row)
{
    const rngi_row_job *job = workers->job;
    long_row r;
    r.job = job;
    r.workers = workers;
    r.index = row;
    r.row = rngi_row_at(job, row);
    r.kept = workers->kept;
    r.totals = workers->totals;
    r.span = rngi_span_for(job->length) / RNGI_MOST_PARTS;
    r.span = r.span < RNGI_PATCH ? RNGI_PATCH : r.span;
    r.parts = (job->length - 1) / r.span + 1;
    r.shares = (uint32_t)rngi_least(count, r.parts);
    for (uint64_t p = 0; p < r.parts; p++)
        r.totals[p] = (rngi_part_totals){-RNGI_INFINITY, rngi_sum_of(0)};

    double top = -RNGI_INFINITY;
    if (job->operation != RNG_MULTIVARIATE_HYPERGEOMETRIC)
        rngi_run_threads(find_tops, &r, r.shares);
    for (uint64_t p = 0; p < r.parts; p++)
        top = rngi_greater(top, r.totals[p].top);
    r.balance = rngi_balance_of(job->operation, job, &r.row, top);
    rngi_run_threads(find_sums, &r, r.shares);
    r.sum = sum_of_node(&r, workers, 0, rngi_span_for(job->length));
    r.valid = rngi_row_is_valid(job->operation, job, &r.row, top, r.sum);
    if (!r.valid)
        rngi_note_invalid(workers, row);

    if (rngi_picks(job->operation)) {
        const uint64_t index = r.valid ? pick(&r, workers) : RNG_INVALID_COUNT;
        RNGI_HERE(rngi_write_patch)(workers, (rngi_patch){row, 0, 1, 1}, &index, RNG_U64);
    } else {
        rngi_run_threads(rngi_splits(job->operation) ? split : normalise, &r, r.shares);
    }
}
