/* Transposed outputs. Where neighbours in the stream are far apart in memory, writing in the
 * stream's order touches a cache line and a page for each element. So take the dimension that is
 * closest in memory as rows, make a band of them in a buffer, and write that column by column. */
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"
#include "platform/threads.h"
#include <stdlib.h>

enum {
    BAND_ROWS = 64,
    ROW_BYTES = 2048,
    ROW_PITCH = ROW_BYTES + 64, /* a column falls in different cache sets */
    SHORTEST_ROW = 64,
    SMALLEST_ARRAY = 1 << 14
};

typedef struct band {
    _Alignas(64) char elements[BAND_ROWS][ROW_PITCH];
    rngi_cursor cursors[BAND_ROWS - 1]; /* so that a sequential engine jumps once a row */
} band;

typedef struct rows {
    uint64_t extent; /* of the closest dimension */
    int64_t stride;
    uint64_t length; /* elements from one of its indices to the next */
} rows;

static bool find_rows(const rngi_view *out, rows *found)
{
    int64_t closest = llabs(rngi_view_row_stride(out));
    uint64_t length = 1;
    found->length = 0;
    for (uint32_t d = out->rank - 1; d > 0; d--) {
        length *= out->extent[d];
        if (llabs(out->stride[d - 1]) < closest) {
            closest = llabs(out->stride[d - 1]);
            *found = (rows){out->extent[d - 1], out->stride[d - 1], length};
        }
    }
    return found->length >= SHORTEST_ROW;
}

static void write_columns(const rngi_view *out, const rows *r, const band *b, uint64_t first,
                          size_t height, size_t width)
{
    const size_t size = rng_type_size(out->type);
    const int64_t step = rngi_view_row_stride(out) * (int64_t)size;
    for (size_t column = 0; column < width;) {
        const size_t n = rngi_least(width - column, rngi_view_row_left(out, first + column));
        char *to = rngi_view_address(out, first + column);
        for (size_t i = 0; i < n; i++, column++)
            rngi_copy_strided(to + (int64_t)i * step, r->stride, b->elements[0] + column * size,
                              (int64_t)(ROW_PITCH / size), height, size);
    }
}

/* Columns [begin, end) of `height` rows, the first of which starts at element `first`. `cursor`
 * visits the rows in order, leaves a copy in each for its later columns, and stays with the last.
 * So it only ever moves on from where it was, and ends where the band does. */
static void make_band(rngi_worker *worker, rngi_cursor *cursor, const rows *r, band *b,
                      uint64_t first, size_t height, uint64_t begin, uint64_t end)
{
    const rngi_view *out = &worker->job->out;
    const size_t widest = ROW_BYTES / rng_type_size(out->type);
    for (uint64_t column = begin; column < end; column += widest) {
        const size_t width = rngi_least(end - column, widest);
        for (size_t row = 0; row < height; row++) {
            const bool last = row + 1 == height;
            rngi_make_range(worker, last || column == begin ? cursor : &b->cursors[row],
                            first + row * r->length + column, width, b->elements[row]);
            if (!last && column == begin && begin + width < end)
                rngi_cursor_copy(worker->gen->engine, &b->cursors[row], cursor);
        }
        write_columns(out, r, b, first + column, height, width);
    }
}

/* If the stream goes back inside rows that take turns, each return starts from another row's mark,
 * and has to skip a whole row. */
static bool would_skip_too_far(const rngi_worker *worker, const rows *r)
{
    const uint64_t interval = rngi_return_interval(&worker->job->stream);
    return worker->gen->engine->skips_slowly && interval > 0 && interval < r->length &&
           r->length > ROW_BYTES / rng_type_size(worker->job->out.type);
}

bool rngi_make_bands(rngi_worker *worker, rngi_cursor *cursor, uint32_t share, uint32_t shares)
{
    const rngi_job *job = worker->job;
    rows r = {0};
    if (job->count < SMALLEST_ARRAY || !find_rows(&job->out, &r) || would_skip_too_far(worker, &r))
        return false;
    /* Threads split the rows or the columns, whichever are more. */
    const uint64_t row_count = job->count / r.length;
    const bool by_rows = row_count >= r.length;
    const uint64_t split = by_rows ? row_count : r.length;
    const uint64_t from = rngi_share_start(split, share, shares);
    const uint64_t to = rngi_share_start(split, share + 1, shares);
    const uint64_t begin = by_rows ? 0 : from, end = by_rows ? r.length : to;
    const uint64_t last_row = by_rows ? to : row_count;

    band *b = aligned_alloc(64, sizeof *b);
    for (uint64_t row = by_rows ? from : 0, height = 1; row < last_row; row += height) {
        if (b) {
            height = rngi_least(rngi_least(BAND_ROWS, last_row - row), r.extent - row % r.extent);
            make_band(worker, cursor, &r, b, row * r.length, height, begin, end);
        } else { /* Other threads are writing already, so go on without the buffer. */
            rngi_make_range(worker, cursor, row * r.length + begin, end - begin, NULL);
        }
    }
    free(b);
    return true;
}
