/* Reading, scoring, splitting and writing a patch. */
#include "backends/cpu/loops/convert.h"
#include "backends/cpu/loops/rejection.h"
#include "backends/cpu/rows/row_worker.h"
#include "backends/cpu/strided.h"

enum { FEWEST_IN_VECTORS = 8 }; /* fewer draws would not repay an array loop */

static bool is_contiguous(const rngi_operand *operand, rngi_patch patch)
{
    const rngi_view *starts = &operand->starts;
    return (operand->step == 1 || patch.columns == 1) &&
           (patch.rows == 1 || (starts->rank == 1 && starts->stride[0] == (int64_t)patch.columns));
}

/* A patch of many short rows that are evenly spaced goes column by column. */
static void copy_patch(bool writes, const rngi_operand *operand, rngi_patch patch, char *elements)
{
    const size_t size = rng_type_size(operand->starts.type);
    const bool down = operand->starts.rank == 1 && patch.rows > patch.columns;
    const size_t lines = down ? patch.columns : patch.rows;
    const size_t length = down ? patch.rows : patch.columns;
    const int64_t stride = down ? operand->starts.stride[0] : operand->step;
    const int64_t own_stride = down ? (int64_t)patch.columns : 1;
    for (size_t line = 0; line < lines; line++) {
        char *memory = down ? rngi_address_in(operand, patch.row, patch.column + line)
                            : rngi_address_in(operand, patch.row + line, patch.column);
        char *own = elements + line * (down ? 1 : patch.columns) * size;
        if (writes)
            rngi_copy_strided(memory, stride, own, own_stride, length, size);
        else
            rngi_copy_strided(own, own_stride, memory, stride, length, size);
    }
}

void RNGI_HERE(rngi_read_patch)(rngi_row_worker *worker, const rngi_operand *operand,
                                rngi_patch patch, void *values, rng_type type)
{
    const void *from = worker->elements;
    if (is_contiguous(operand, patch))
        from = rngi_address_in(operand, patch.row, patch.column);
    else
        copy_patch(false, operand, patch, (char *)worker->elements);
    RNGI_HERE(rngi_load_loop)(values, type, from, operand->starts.type, patch.rows * patch.columns);
}

void RNGI_HERE(rngi_write_patch)(rngi_row_worker *worker, rngi_patch patch, const void *values,
                                 rng_type type)
{
    const rngi_operand *out = &worker->job->out;
    const bool direct = is_contiguous(out, patch);
    char *to = direct ? rngi_address_in(out, patch.row, patch.column) : (char *)worker->elements;
    RNGI_HERE(rngi_store_loop)(to, out->starts.type, values, type, patch.rows * patch.columns);
    if (!direct)
        copy_patch(true, out, patch, to);
}

/* One value of a sampler for each of `count` counters of the rows' private streams. */
static void sample(rngi_row_worker *worker, rngi_sampler_id id, rng_distribution distribution,
                   const void *const *params, void *values, size_t count)
{
    const rngi_sampler_loops *loops = &RNGI_HERE(rngi_sampler_loops)[id];
    const rngi_context context = {.type = RNG_U64, .distribution = distribution};
    rng_u64x2 *words = worker->words;
    RNGI_HERE(rngi_private_loop)(words, words, count, 0, RNGI_ROW);
    if (loops->array_loop && count >= FEWEST_IN_VECTORS)
        RNGI_HERE(rngi_make_by_arrays)(id, context, words, params, values, count, worker->scratch);
    else
        loops->each_loop(context, words, params, values, count);
}

/* `count` consecutive counters for each row. */
static void list_counters(rngi_row_worker *worker, rngi_patch patch, uint64_t first, size_t count)
{
    for (size_t r = 0; r < patch.rows; r++) {
        const rng_u64x2 key = rngi_key_of(worker->job, patch.row + r);
        for (size_t i = 0; i < count; i++)
            worker->words[r * count + i] = rngi_row_counter(key, first + i);
    }
}

static void score_gammas(rngi_row_worker *worker, rngi_patch patch, double *scores)
{
    const size_t count = patch.rows * patch.columns;
    double *alphas = worker->values, *shapes = worker->shapes;
    const void *const params[] = {shapes};
    RNGI_HERE(rngi_read_patch)(worker, &worker->job->in, patch, alphas, RNG_F64);
    RNGI_STAGE(i, count) shapes[i] = rngi_dirichlet_shape(alphas[i]);
    list_counters(worker, patch, patch.column, patch.columns);
    sample(worker, RNGI_SAMPLER_log_of_gamma, RNG_LOG_OF_GAMMA, params, scores, count);
    RNGI_STAGE(i, count) scores[i] = rngi_dirichlet_score(alphas[i], scores[i]);
}

/* A block gives two normals, and a row of odd length drops its last. */
static void score_normals(rngi_row_worker *worker, rngi_patch patch, double *scores)
{
    const size_t pairs = (patch.columns + 1) / 2;
    list_counters(worker, patch, patch.column / 2, pairs);
    RNGI_HERE(rngi_private_loop)(worker->words, worker->words, patch.rows * pairs, 0, RNGI_ROW);
    RNGI_HERE(rngi_draw_loop)(RNGI_DRAW_normal_f64, (uint32_t *)worker->words, patch.rows * pairs);
    const double *normals = (const double *)worker->words;
    for (size_t r = 0; r < patch.rows; r++)
        for (size_t i = 0; i < patch.columns; i++)
            scores[r * patch.columns + i] = normals[r * 2 * pairs + i];
}

void RNGI_HERE(rngi_score_patch)(rngi_row_worker *worker, rngi_patch patch, double *scores)
{
    const rngi_row_job *job = worker->job;
    const rng_type type = job->operation == RNG_MULTIVARIATE_HYPERGEOMETRIC ? RNG_U64 : RNG_F64;
    if (job->operation == RNG_DIRICHLET)
        score_gammas(worker, patch, scores);
    else if (job->operation == RNG_DIRECTION)
        score_normals(worker, patch, scores);
    else
        RNGI_HERE(rngi_read_patch)(worker, &job->in, patch, scores, type);
}

/* Lists the node over [first, end) of the patch as number `n`, if rngi_split would draw for it. */
static bool list_node(rngi_row_worker *worker, size_t n, size_t first, size_t middle, size_t end)
{
    const rngi_sum left = rngi_sum_minus(worker->sums[middle], worker->sums[first]);
    const rngi_sum right = rngi_sum_minus(worker->sums[end], worker->sums[middle]);
    const uint64_t count = worker->counts[first];
    if (count == 0 || rngi_sum_is_zero(right))
        return false;
    if (rngi_sum_is_zero(left)) {
        worker->counts[middle] = count;
        worker->counts[first] = 0;
        return false;
    }
    bool draws_right = false;
    worker->params[0][n].u = count;
    if (worker->job->operation == RNG_MULTINOMIAL) {
        worker->params[1][n].real = rngi_lighter_chance(left, right);
        draws_right = rngi_sum_is_below(right, left);
    } else {
        worker->params[1][n].u = left.x;
        worker->params[2][n].u = right.x;
    }
    worker->targets[draws_right][n] = (uint32_t)first;
    worker->targets[!draws_right][n] = (uint32_t)middle;
    return true;
}

/* rngi_split for all the nodes whose halves have that length. */
static void split_level(rngi_row_worker *worker, rngi_patch patch, size_t half)
{
    size_t nodes = 0;
    for (size_t r = 0; r < patch.rows; r++) {
        const rng_u64x2 key = rngi_key_of(worker->job, patch.row + r);
        const size_t start = r * patch.columns;
        for (size_t middle = half; middle < patch.columns; middle += 2 * half) {
            worker->words[nodes] = rngi_row_counter(key, patch.column + middle);
            nodes += list_node(worker, nodes, start + middle - half, start + middle,
                               start + rngi_least(middle + half, patch.columns));
        }
    }
    const void *const binomial[] = {worker->params[0], worker->params[1]};
    const void *const urn[] = {worker->params[1], worker->params[2], worker->params[0]};
    if (worker->job->operation == RNG_MULTINOMIAL)
        sample(worker, RNGI_SAMPLER_count, RNG_BINOMIAL, binomial, worker->drawn, nodes);
    else
        sample(worker, RNGI_SAMPLER_hypergeometric, RNG_HYPERGEOMETRIC, urn, worker->drawn, nodes);
    for (size_t n = 0; n < nodes; n++) {
        worker->counts[worker->targets[0][n]] = worker->drawn[n];
        worker->counts[worker->targets[1][n]] = worker->params[0][n].u - worker->drawn[n];
    }
}

void RNGI_HERE(rngi_split_patch)(rngi_row_worker *worker, rngi_patch patch)
{
    for (size_t half = rngi_span_for(patch.columns) / 2; half > 0; half /= 2)
        split_level(worker, patch, half);
}
