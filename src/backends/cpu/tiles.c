/* From the stream to tiles of items. */
#include "backends/cpu/draws.h"
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"

/* The next row or call will want this draw again, and going back would mean jumps from the seed. */
__attribute__((noinline)) static void peek_draw(const rngi_worker *worker,
                                                const rngi_cursor *cursor, uint32_t *words)
{
    rngi_cursor copy;
    rngi_cursor_copy(worker->gen->engine, &copy, cursor);
    rngi_read_draws(worker->gen, worker->job, &copy, words, 1);
}

/* Puts in the tile the items of up to *count values from `place` on, and returns the first. */
static char *make_items(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t *count)
{
    const rngi_draw_shape shape = worker->sampler->shape;
    const uint64_t within_draw = (UINT64_C(1) << shape.log2_values) - 1;
    const uint64_t skipped = place & within_draw;
    const uint64_t words = rngi_least(worker->gen->engine->batch_words, RNGI_MAX_TILE_WORDS);
    const uint64_t room = words >> shape.log2_words << shape.log2_values;
    *count = rngi_least(*count, room - skipped);
    size_t draws = (skipped + *count) >> shape.log2_values;
    rngi_seek_draw(worker->gen, worker->job, cursor, place >> shape.log2_values);
    rngi_read_draws(worker->gen, worker->job, cursor, worker->tile, draws);
    if ((skipped + *count) & within_draw)
        peek_draw(worker, cursor, worker->tile + (draws++ << shape.log2_words));
    rngi_make_draws(worker->gen, worker->job, worker->tile, draws);
    return (char *)worker->tile + skipped * rngi_item_size(worker->sampler);
}

/* Fills the tile with up to *count copies of one item, for elements that share a draw. */
static char *repeat_item(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t *count)
{
    const size_t size = rngi_item_size(worker->sampler);
    char *tile = (char *)worker->tile;
    uint64_t one = 1;
    memmove(tile, make_items(worker, cursor, place, &one), size);
    *count = rngi_least(*count, sizeof worker->tile / size);
    for (size_t have = size; have < *count * size; have *= 2)
        memcpy(tile + have, tile, have);
    return tile;
}

void rngi_make_range(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count,
                     char *staging)
{
    const rngi_job *job = worker->job;
    const int64_t stride = rngi_view_row_stride(&job->stream);
    for (const uint64_t end = first + count; first < end;) {
        const uint64_t place =
            job->move.skipped + job->origin + (uint64_t)rngi_view_offset(&job->stream, first);
        uint64_t n =
            stride > 1 ? 1 : rngi_least(end - first, rngi_view_row_left(&job->stream, first));
        const uint64_t made = stride == 1 && !staging
                                  ? rngi_make_in_place(worker->gen, job, cursor, place, first, n)
                                  : 0;
        if (made) {
            n = made;
        } else {
            const char *items = stride == 0 ? repeat_item(worker, cursor, place, &n)
                                            : make_items(worker, cursor, place, &n);
            rngi_make_values(worker, items, first, n, staging);
        }
        first += n;
        if (staging)
            staging += n * rng_type_size(job->out.type);
    }
}
