/* A job's draws, from the stream. */
#ifndef RNG_SRC_BACKENDS_CPU_STREAM_H
#define RNG_SRC_BACKENDS_CPU_STREAM_H

#include "backends/cpu/dispatch.h"
#include "generator/generator.h"

/* Where the draw of the value at `place` begins. A fill has at most 2^60 draws of 8 pieces. */
RNG_INLINE rngi_u128 rngi_piece_of(const rng_position *position, const rngi_job *job,
                                   uint64_t place)
{
    return rngi_word_of(position) - job->move.back +
           (place >> job->demand.log2_values << job->demand.log2_pieces);
}

RNG_INLINE void rngi_read_draws(const rng_generator *gen, const rngi_job *job, rngi_cursor *cursor,
                                uint32_t *words, size_t count)
{
    const rngi_engine *engine = gen->engine;
    cursor->at += count << job->demand.log2_pieces;
    (job->demand.takes_outputs ? engine->pieces : engine->words)(
        &cursor->state, words, count << gen->samplers[job->sampler].shape.log2_words);
}

/* From words to variates, in place. */
RNG_INLINE void rngi_make_draws(const rng_generator *gen, const rngi_job *job, uint32_t *words,
                                size_t count)
{
    if (rngi_draw_is_computed(job->demand.draw))
        gen->loops->draw_loop(job->demand.draw, words, count);
}

#endif
