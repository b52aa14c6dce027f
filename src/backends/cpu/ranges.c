/* The variates of a range of elements, by what the stream's rows are like: long and consecutive,
 * long and sharing one draw, or short. */
#include "backends/cpu/worker.h"

enum {
    SHORTEST_CONSECUTIVE_ROW = 64,
    SHORTEST_SHARED_ROW = 256,
    WIDEST_GAP = 128 /* bytes of variates that cost less to make and drop than to seek over */
};

/* The elements that are still to be made. */
typedef struct range {
    rngi_worker *worker;
    rngi_cursor *cursor;
    uint64_t first, end;
    char *staging;
} range;

RNG_INLINE uint64_t place_of(const rngi_job *job, uint64_t index)
{
    return job->move.skipped + job->origin + (uint64_t)rngi_view_offset(&job->stream, index);
}

RNG_INLINE void make_next(range *r, const char *variates, size_t count)
{
    rngi_make_values(r->worker, variates, r->first, count, r->staging);
    r->first += count;
    if (r->staging)
        r->staging += count * rng_type_size(r->worker->job->out.type);
}

/* A row that comes again is better kept in the tile, if it fits there. */
RNG_INLINE bool suits_in_place(const range *r)
{
    const rngi_view *stream = &r->worker->job->stream;
    return !r->staging && rngi_is_its_own_tile(r->worker->gen, r->worker->job) &&
           (!rngi_return_interval(stream) ||
            stream->extent[stream->rank - 1] > rngi_tile_room(r->worker));
}

RNG_INLINE void make_consecutive_rows(range *r)
{
    rngi_worker *worker = r->worker;
    const rngi_job *job = worker->job;
    const uint64_t within_draw = (UINT64_C(1) << job->demand.log2_values) - 1;
    const bool in_place = r->end - r->first > within_draw && suits_in_place(r);
    while (r->first < r->end) {
        const uint64_t place = place_of(job, r->first), skipped = place & within_draw;
        const uint64_t left =
            rngi_least(r->end - r->first, rngi_view_row_left(&job->stream, r->first));
        uint64_t made = 0;
        if (in_place && !skipped && left > within_draw) {
            rngi_seek_place(worker, r->cursor, place, r->first);
            made = rngi_make_in_place(worker->gen, job, r->cursor, r->first, left);
            r->first += made;
        }
        if (!made) {
            const size_t n = rngi_least(left, rngi_tile_room(worker) - skipped);
            make_next(r, rngi_make_variates(worker, r->cursor, place, n, r->first, false), n);
        }
    }
}

__attribute__((noinline)) static void make_shared_rows(range *r)
{
    rngi_worker *worker = r->worker;
    const size_t size = rngi_variate_size(worker->sampler);
    const size_t most = (RNGI_OFFSETS - RNGI_PICKED) * worker->chunk / size;
    char *copies = rngi_buffer_of(worker, RNGI_PICKED);
    while (r->first < r->end) {
        const uint64_t row_left = rngi_view_row_left(&worker->job->stream, r->first);
        const uint64_t end = rngi_least(r->end, r->first + row_left);
        memcpy(copies,
               rngi_make_variates(worker, r->cursor, place_of(worker->job, r->first), 1, r->first,
                                  end - r->first < row_left),
               size);
        for (size_t have = 1; have < rngi_least(end - r->first, most); have *= 2)
            memcpy(copies + have * size, copies, have * size);
        while (r->first < end)
            make_next(r, copies, rngi_least(end - r->first, most));
    }
}

/* Whether a step of `stride` values, after `span` of them that are wanted, is better made by a
 * seek. */
static bool leaves_a_wide_gap(const rngi_worker *worker, uint64_t stride, uint64_t span)
{
    return stride > span + WIDEST_GAP / rngi_variate_size(worker->sampler);
}

/* Takes in dimensions from the innermost out, while the elements fit a chunk, their variates fit a
 * tile, and the gaps between those are narrow. */
static void find_pattern(rngi_worker *worker)
{
    const rngi_view *stream = &worker->job->stream;
    const size_t room = rngi_tile_room(worker) - (1U << worker->job->demand.log2_values);
    uint16_t *offsets = rngi_buffer_of(worker, RNGI_OFFSETS);
    rngi_pattern p = {1, 1, 1};
    offsets[0] = 0;
    for (uint32_t d = stream->rank; d-- > 0 && p.length == p.period;) {
        const uint64_t stride = (uint64_t)stream->stride[d], span = offsets[p.length - 1] + 1U;
        if (leaves_a_wide_gap(worker, stride, span))
            break;
        size_t blocks = rngi_least(stream->extent[d], worker->chunk / p.length);
        if (stride)
            blocks = rngi_least(blocks, (room - span) / stride + 1);
        for (size_t b = 1; b < blocks; b++)
            for (size_t i = 0; i < p.length; i++)
                offsets[b * p.length + i] = (uint16_t)(offsets[i] + b * stride);
        p = (rngi_pattern){p.length, p.length * blocks, p.length * stream->extent[d]};
    }
    worker->pattern = p;
}

RNG_INLINE void pick_sized(char *restrict to, const char *restrict variates,
                           const uint16_t *offsets, size_t lowest, size_t count, size_t size)
{
    RNGI_UNROLL(4)
    for (size_t i = 0; i < count; i++)
        memcpy(to + i * size, variates + (offsets[i] - lowest) * size, size);
}

/* Copies the variates of `count` elements from `index` on, which lie in one pattern. */
static void pick(const range *r, char *to, uint64_t index, const uint16_t *offsets, size_t count)
{
    const rngi_job *job = r->worker->job;
    uint16_t lowest = offsets[0], highest = offsets[0];
    for (size_t i = 1; i < count; i++) {
        lowest = offsets[i] < lowest ? offsets[i] : lowest;
        highest = offsets[i] > highest ? offsets[i] : highest;
    }
    const bool cuts_a_shared_row = rngi_view_row_stride(&job->stream) == 0 &&
                                   rngi_view_row_left(&job->stream, index + count - 1) > 1;
    const char *variates =
        rngi_make_variates(r->worker, r->cursor, place_of(job, index) - offsets[0] + lowest,
                           highest - lowest + 1U, index, cuts_a_shared_row);
    const size_t size = rngi_variate_size(r->worker->sampler);
    if (size == 1)
        pick_sized(to, variates, offsets, lowest, count, 1);
    else if (size == 2)
        pick_sized(to, variates, offsets, lowest, count, 2);
    else if (size == 4)
        pick_sized(to, variates, offsets, lowest, count, 4);
    else if (size == 8)
        pick_sized(to, variates, offsets, lowest, count, 8);
    else
        pick_sized(to, variates, offsets, lowest, count, 16);
}

/* A seek and a sampler's loop for each row would cost many times the row itself. So variates are
 * picked from the tile until a chunk is full. */
__attribute__((noinline)) static void make_short_rows(range *r)
{
    rngi_worker *worker = r->worker;
    if (worker->pattern.length == 0)
        find_pattern(worker);
    const rngi_pattern p = worker->pattern;
    const uint16_t *offsets = rngi_buffer_of(worker, RNGI_OFFSETS);
    char *picked = rngi_buffer_of(worker, RNGI_PICKED);
    size_t have = 0;
    for (uint64_t index = r->first, along = index % p.period; index < r->end;) {
        const size_t phase = have ? 0 : along % p.block;
        const size_t n = rngi_least(rngi_least(r->end - index, p.period - along), p.length - phase);
        pick(r, picked + have * rngi_variate_size(worker->sampler), index, offsets + phase, n);
        have += n;
        index += n;
        along = along + n < p.period ? along + n : 0;
        if (have + p.length > worker->chunk || index == r->end) {
            make_next(r, picked, have);
            have = 0;
        }
    }
}

void rngi_make_range(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count,
                     char *staging)
{
    const rngi_view *stream = &worker->job->stream;
    const int64_t stride = rngi_view_row_stride(stream);
    const uint64_t row = stream->extent[stream->rank - 1];
    range r = {worker, cursor, first, first + count, staging};
    if (stride == 1 && (stream->rank == 1 || row >= SHORTEST_CONSECUTIVE_ROW ||
                        leaves_a_wide_gap(worker, (uint64_t)stream->stride[stream->rank - 2], row)))
        make_consecutive_rows(&r);
    else if (stride == 0 && row >= SHORTEST_SHARED_ROW)
        make_shared_rows(&r);
    else
        make_short_rows(&r);
}
