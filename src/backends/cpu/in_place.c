/* Where an element is as large as its variate, the output can be its own tile. The engine's stores
 * then meet the cache misses, spread over its arithmetic, and the later passes meet none. */
#include "backends/cpu/stream.h"
#include "backends/cpu/worker.h"

enum { TILE_WORDS = 1024 };

__attribute__((noinline)) static void make_tiles(const rng_generator *gen, const rngi_job *job,
                                                 rngi_cursor *cursor, uint32_t *to, uint64_t draws)
{
    rngi_loop *loop = gen->loops->samplers[job->sampler].loop;
    const rngi_draw_shape shape = gen->samplers[job->sampler].shape;
    const size_t words = draws << shape.log2_words;
    for (size_t done = 0, read = 0; done < words;) {
        if (done == read) {
            read += rngi_least(words - done, gen->engine->batch_words);
            rngi_read_draws(gen, job, cursor, to + done, (read - done) >> shape.log2_words);
        }
        const size_t n = rngi_least(read - done, TILE_WORDS) >> shape.log2_words;
        rngi_make_draws(gen, job, to + done, n);
        loop(&job->setup, to + done, NULL, to + done, n << shape.log2_values, NULL);
        done += n << shape.log2_words;
    }
}

uint64_t rngi_make_in_place(const rng_generator *gen, const rngi_job *job, rngi_cursor *cursor,
                            uint64_t first, uint64_t count)
{
    const uint32_t log2_values = job->demand.log2_values;
    const uint64_t draws = count >> log2_values;
    void *to = (char *)job->out.data + first * rng_type_size(job->out.type);
    if ((uintptr_t)to % 4)
        return 0;
    if (job->demand.takes_outputs) {
        rngi_read_draws(gen, job, cursor, to, draws);
    } else if (rngi_engine_makes_values(gen, job)) {
        cursor->at += draws << job->demand.log2_pieces;
        gen->engine->uniforms(&cursor->state, to, draws);
    } else {
        make_tiles(gen, job, cursor, to, draws);
    }
    return draws << log2_values;
}
