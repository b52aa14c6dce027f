/* From the stream to tiles of items. */
#include "backends/cpu/strided.h"
#include "backends/cpu/worker.h"

RNG_INLINE void seek_draw(const rngi_worker *worker, rngi_cursor *cursor, uint64_t draw)
{
    const rng_generator *gen = worker->gen;
    const rngi_job *job = worker->job;
    const rngi_u128 first = rngi_word_of(&gen->position) - job->move.back;
    rngi_cursor_seek(gen->engine, cursor, &gen->position,
                     first + (draw << job->demand.log2_pieces));
}

RNG_INLINE void read_draws(const rngi_worker *worker, rngi_cursor *cursor, uint32_t *words,
                           size_t count)
{
    const rngi_engine *engine = worker->gen->engine;
    const rngi_demand *demand = &worker->job->demand;
    (demand->takes_outputs ? engine->pieces : engine->words)(
        &cursor->state, words, count << worker->sampler->shape.log2_words);
    cursor->at += count << demand->log2_pieces;
}

static void make_draws(const rngi_worker *worker, uint32_t *words, size_t count)
{
    if (rngi_draw_is_computed(worker->sampler->draw))
        worker->gen->isa->draw_loop(worker->sampler->draw, words, count);
}

/* The next row or call will want this draw again, and going back would mean jumps from the seed. */
__attribute__((noinline)) static void peek_draw(const rngi_worker *worker,
                                                const rngi_cursor *cursor, uint32_t *words)
{
    rngi_cursor copy;
    rngi_cursor_copy(worker->gen->engine, &copy, cursor);
    read_draws(worker, &copy, words, 1);
}

/* Puts in the tile the items of up to *count values from `place` on, and returns the first. */
static char *make_items(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t *count)
{
    const rngi_draw_shape shape = worker->sampler->shape;
    const uint64_t within_draw = (UINT64_C(1) << shape.log2_values) - 1;
    const uint64_t skipped = place & within_draw;
    const uint64_t room = worker->gen->engine->tile_words >> shape.log2_words << shape.log2_values;
    *count = rngi_least(*count, room - skipped);
    size_t draws = (skipped + *count) >> shape.log2_values;
    seek_draw(worker, cursor, place >> shape.log2_values);
    read_draws(worker, cursor, worker->tile, draws);
    if ((skipped + *count) & within_draw)
        peek_draw(worker, cursor, worker->tile + (draws++ << shape.log2_words));
    make_draws(worker, worker->tile, draws);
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

/* Where an element is as large as its item, the output can be its own tile. The engine's stores
 * then meet the cache misses, spread over its arithmetic, and the later passes meet none. */
static bool is_its_own_tile(const rngi_worker *worker)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    return sampler->light && !job->arrays && !sampler->inputs && rngi_view_is_flat(&job->out) &&
           rngi_same_bits(sampler->value_type, job->out.type) &&
           rng_type_size(job->out.type) == rngi_item_size(sampler);
}

/* Makes the whole draws among up to *count elements, if the first starts one. */
static bool make_in_place(rngi_worker *worker, rngi_cursor *cursor, uint64_t place, uint64_t first,
                          uint64_t *count)
{
    const rngi_job *job = worker->job;
    const rngi_sampler *sampler = worker->sampler;
    const rngi_draw_shape shape = sampler->shape;
    void *to = (char *)job->out.data + first * rngi_item_size(sampler);
    const uint64_t draws = *count >> shape.log2_values;
    if ((uintptr_t)to % 4 || place % (1U << shape.log2_values) || draws == 0)
        return false;
    seek_draw(worker, cursor, place >> shape.log2_values);
    *count = draws << shape.log2_values;
    if (job->demand.takes_outputs) {
        read_draws(worker, cursor, to, draws);
        return true;
    }
    const uint64_t a_tile = worker->gen->engine->tile_words >> shape.log2_words;
    for (uint64_t done = 0; done < draws; done += a_tile) {
        uint32_t *tile = (uint32_t *)to + (done << shape.log2_words);
        const size_t n = rngi_least(draws - done, a_tile);
        read_draws(worker, cursor, tile, n);
        make_draws(worker, tile, n);
        sampler->loop(&job->setup, tile, NULL, tile, n << shape.log2_values);
    }
    return true;
}

void rngi_make_range(rngi_worker *worker, rngi_cursor *cursor, uint64_t first, uint64_t count,
                     char *staging)
{
    const rngi_job *job = worker->job;
    const int64_t stride = rngi_view_row_stride(&job->stream);
    const bool in_place = stride == 1 && !staging && is_its_own_tile(worker);
    for (const uint64_t end = first + count; first < end;) {
        const uint64_t place =
            job->move.skipped + job->origin + (uint64_t)rngi_view_offset(&job->stream, first);
        uint64_t n =
            stride > 1 ? 1 : rngi_least(end - first, rngi_view_row_left(&job->stream, first));
        if (!in_place || !make_in_place(worker, cursor, place, first, &n)) {
            const char *items = stride == 0 ? repeat_item(worker, cursor, place, &n)
                                            : make_items(worker, cursor, place, &n);
            rngi_make_values(worker, items, first, n, staging);
        }
        first += n;
        if (staging)
            staging += n * rng_type_size(job->out.type);
    }
}
