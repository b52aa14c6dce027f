/* From the stream to tiles of variates. */
#include "backends/cpu/stream.h"
#include "backends/cpu/worker.h"

/* The stream goes back when a shared dimension's index rises, and the indices inside it are 0. */
static uint32_t dimension_that_stepped(const rngi_view *stream, uint64_t index)
{
    uint32_t d = stream->rank - 1;
    for (; d > 0 && index % stream->extent[d] == 0; d--)
        index /= stream->extent[d];
    return d;
}

/* An engine cannot step back, and from the seed a return would cost more the later it came. So it
 * starts from the nearest mark: the fill's first draw, or where a dimension last returned to. */
__attribute__((noinline)) static void go_back(rngi_worker *worker, rngi_cursor *cursor,
                                              rngi_u128 to, uint64_t index)
{
    const rng_generator *gen = worker->gen;
    if (worker->job->entries.length) { /* a counter starts again at no cost */
        rngi_cursor_seek(gen->engine, cursor, worker->position, to);
        return;
    }
    const rngi_cursor *nearest = &gen->mark;
    for (size_t m = 0; worker->marks && m < RNGI_MARKS; m++)
        if (worker->marks[m].at <= to && worker->marks[m].at > nearest->at)
            nearest = &worker->marks[m];
    rngi_cursor_copy(gen->engine, cursor, nearest);
    if (cursor->at == to)
        return;
    rngi_cursor_seek(gen->engine, cursor, worker->position, to);
    if (worker->marks)
        rngi_cursor_copy(gen->engine,
                         &worker->marks[dimension_that_stepped(&worker->job->stream, index) / 2],
                         cursor);
}

RNG_INLINE void seek_place(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t index)
{
    const rng_generator *gen = worker->gen;
    const rngi_u128 to = rngi_piece_of(worker->position, worker->job, place);
    if (to < cursor->at)
        go_back(worker, cursor, to, index);
    else if (to > cursor->at)
        rngi_cursor_seek(gen->engine, cursor, worker->position, to);
}

void rngi_seek_place(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t index)
{
    seek_place(worker, cursor, place, index);
}

/* Reads a draw that the next row or call will want again, and leaves the cursor before it. */
__attribute__((noinline)) static void peek_draw(const rngi_worker *worker,
                                                const rngi_cursor *cursor, uint32_t *words)
{
    rngi_cursor copy;
    rngi_cursor_copy(worker->gen->engine, &copy, cursor);
    rngi_read_draws(worker->gen, worker->job, &copy, words, 1);
}

const char *rngi_make_variates(rngi_worker *worker, rngi_cursor *cursor, uint64_t place,
                               size_t count, uint64_t index, bool again)
{
    uint32_t *tile = rngi_buffer_of(worker, RNGI_TILE);
    if (place < worker->tile_place || place + count > worker->tile_place + worker->tiled) {
        const rngi_draw_shape shape = worker->sampler->shape;
        const uint64_t within_draw = (UINT64_C(1) << shape.log2_values) - 1;
        const size_t values = (place & within_draw) + count;
        const size_t draws = (values + within_draw) >> shape.log2_values;
        const size_t finished = draws - (again || values & within_draw);
        seek_place(worker, cursor, place, index);
        rngi_read_draws(worker->gen, worker->job, cursor, tile, finished);
        if (finished < draws)
            peek_draw(worker, cursor, tile + (finished << shape.log2_words));
        rngi_make_draws(worker->gen, worker->job, tile, draws);
        worker->tile_place = place & ~within_draw;
        worker->tiled = draws << shape.log2_values;
    }
    return (const char *)tile + (place - worker->tile_place) * rngi_variate_size(worker->sampler);
}
