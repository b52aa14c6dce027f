/* Reading and setting the position. */
#include "generator/generator.h"
#include "generator/sobol_table.h"
#include <errno.h>
#include <inttypes.h>
#include <sys/random.h>

uint32_t rngi_unfinished_pieces(const rngi_engine *engine, const rng_position *position)
{
    const rngi_draw draw = (rngi_draw)position->draw;
    const bool takes_outputs = draw == RNGI_DRAW_bytes || draw == RNGI_DRAW_halves;
    return draw ? 1U << rngi_log2_pieces(engine, rngi_shape_of(draw).log2_words, takes_outputs) : 0;
}

/* A program that goes back once, as for the backward pass of dropout, will do so again. So a seek
 * backwards leaves the mark there, and the next one steps from the mark and not from the seed. */
void rngi_seek(rng_generator *gen, rngi_u128 to)
{
    const bool back = to < gen->cursor.at && gen->cursor.at != RNGI_NOWHERE;
    if (back && gen->mark.at <= to)
        rngi_cursor_copy(gen->engine, &gen->cursor, &gen->mark);
    rngi_cursor_seek(gen->engine, &gen->cursor, &gen->position, to);
    if (back)
        rngi_cursor_copy(gen->engine, &gen->mark, &gen->cursor);
}

static bool unfinished_draw_is_possible(const rngi_engine *engine, const rng_position *position)
{
    if (position->draw == RNGI_DRAW_NONE || position->draw >= RNGI_DRAW_END || engine->quasi)
        return position->draw == RNGI_DRAW_NONE && position->used == 0;
    const uint32_t values = 1U << rngi_shape_of((rngi_draw)position->draw).log2_values;
    return position->used > 0 && position->used < values &&
           rngi_word_of(position) >= rngi_unfinished_pieces(engine, position);
}

static rng_status refuse_words(rng_generator *gen)
{
    return rngi_fail(gen, RNG_ERROR_SEED, "the seed's words must be %s, or the state is dead",
                     gen->engine->wide_seed_rule);
}

static rng_status check_seed(rng_generator *gen, const rng_position *position)
{
    const rngi_engine *engine = gen->engine;
    const char *name = rng_engine_name(gen->engine_id);
    if (position->seed_high != 0 && !engine->wide_seed_rule)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED, "seed_high must be 0 for %s", name);
    if (!engine->is_alive || engine->is_alive(position))
        return RNG_OK;
    if (position->seed_high != 0)
        return refuse_words(gen);
    return rngi_fail(gen, RNG_ERROR_SEED, "seed %" PRIu64 " gives %s a dead state; choose another",
                     position->seed, name);
}

static rng_status check_dimensions(rng_generator *gen, uint32_t dimensions)
{
    if (!gen->engine->quasi && dimensions != 1)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED,
                         "dimensions must be 1 for %s, which is not quasi-random",
                         rng_engine_name(gen->engine_id));
    if (dimensions < 1 || dimensions > RNG_SOBOL_DIMENSIONS)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "dimensions must be from 1 to %d, not %u",
                         RNG_SOBOL_DIMENSIONS, dimensions);
    return RNG_OK;
}

rng_status rngi_refuse_limit(rng_generator *gen, const char *what)
{
    const rngi_engine *engine = gen->engine;
    const char *name = rng_engine_name(gen->engine_id);
    if (engine->quasi)
        return rngi_fail(gen, RNG_ERROR_POSITION, "%s past the limit of %s, 2^%u points", what,
                         name, 32 * engine->pieces_per_output);
    if (engine->log2_max_position < RNGI_LOG2_MAX_POSITION)
        return rngi_fail(gen, RNG_ERROR_POSITION,
                         "%s past the limit of %s, 2^%u words per subsequence", what, name,
                         engine->log2_max_position);
    return rngi_fail(gen, RNG_ERROR_POSITION,
                     "%s past the library's limit, 2^%d words from the start of the subsequence",
                     what, RNGI_LOG2_MAX_POSITION);
}

static rng_status check_limits(rng_generator *gen, const rng_position *position)
{
    const rngi_engine *engine = gen->engine;
    if (position->subsequence > engine->max_subsequence)
        return rngi_fail(
            gen, RNG_ERROR_POSITION, "subsequence %" PRIu64 " is past the last of %s, %" PRIu64,
            position->subsequence, rng_engine_name(gen->engine_id), engine->max_subsequence);
    if (rngi_word_of(position) > rngi_max_position(engine, position))
        return rngi_refuse_limit(gen, "the offset is");
    if (engine->quasi && position->word % engine->pieces_per_output)
        return rngi_fail(gen, RNG_ERROR_POSITION, "word is odd, so inside a 64-bit coordinate");
    if (!unfinished_draw_is_possible(engine, position))
        return rngi_fail(gen, RNG_ERROR_POSITION, "no fill leaves draw %u with %u values used here",
                         position->draw, position->used);
    return RNG_OK;
}

static bool same_subsequence(const rng_position *a, const rng_position *b)
{
    return a->seed == b->seed && a->seed_high == b->seed_high && a->subsequence == b->subsequence &&
           a->dimensions == b->dimensions;
}

static rng_status tell_device(rng_generator *gen, const rng_position *position)
{
    return gen->on_device ? gen->backend->store_position(gen, position) : RNG_OK;
}

static bool needs_new_table(const rng_generator *gen, const rng_position *position)
{
    return gen->engine->quasi && (position->dimensions != gen->position.dimensions ||
                                  (gen->engine->scrambled && position->seed != gen->position.seed));
}

/* The old table goes only when nothing more can fail. */
static rng_status replace_table(rng_generator *gen, const rng_position *position)
{
    rngi_sobol *sobol = &gen->cursor.state.sobol;
    const rngi_sobol old = *sobol;
    rng_status status = rngi_make_sobol_table(gen, position, sobol);
    if (status != RNG_OK)
        return status;
    status = tell_device(gen, position);
    rng_free(gen, status == RNG_OK ? old.table : sobol->table);
    if (status != RNG_OK)
        *sobol = old;
    return status;
}

static rng_status move_to(rng_generator *gen, const rng_position *position, uint64_t offset)
{
    rng_status status = check_dimensions(gen, position->dimensions);
    if (status == RNG_OK)
        status = check_seed(gen, position);
    if (status == RNG_OK)
        status = check_limits(gen, position);
    if (status == RNG_OK)
        status = needs_new_table(gen, position) ? replace_table(gen, position)
                                                : tell_device(gen, position);
    if (status != RNG_OK)
        return status;
    if (!same_subsequence(position, &gen->position))
        gen->cursor.at = gen->mark.at = RNGI_NOWHERE;
    gen->position = *position;
    gen->offset = offset;
    return RNG_OK;
}

static rng_status restart(rng_generator *gen, rng_position position, uint64_t offset)
{
    rngi_set_word(&position,
                  (rngi_u128)offset * position.dimensions * gen->engine->pieces_per_output);
    position.draw = position.used = 0;
    return move_to(gen, &position, offset);
}

rng_status rng_set_seed(rng_generator *gen, uint64_t seed)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    rng_position position = gen->position;
    position.seed = seed;
    position.seed_high = 0;
    return restart(gen, position, gen->offset);
}

rng_status rng_seed_from_entropy(rng_generator *gen, uint64_t *seed)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    uint64_t drawn;
    if (getentropy(&drawn, sizeof drawn) != 0)
        return rngi_fail(gen, RNG_ERROR_SEED, "the system gave no entropy: %s", strerror(errno));
    const rng_status status = rng_set_seed(gen, drawn);
    if (status == RNG_OK && seed)
        *seed = drawn;
    return status;
}

rng_status rng_set_seed4(rng_generator *gen, const uint32_t words[4])
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!words)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "words is null");
    if (!gen->engine->wide_seed_rule)
        return rngi_fail(gen, RNG_ERROR_UNSUPPORTED, "%s has no four-word seed",
                         rng_engine_name(gen->engine_id));
    rng_position position = gen->position;
    position.seed = rng_join(words[0], words[1]);
    position.seed_high = rng_join(words[2], words[3]);
    return position.seed_high ? restart(gen, position, gen->offset) : refuse_words(gen);
}

rng_status rng_set_dimensions(rng_generator *gen, uint32_t dimensions)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    rng_position position = gen->position;
    position.dimensions = dimensions;
    return restart(gen, position, gen->offset);
}

rng_status rng_set_subsequence(rng_generator *gen, uint64_t subsequence)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    rng_position position = gen->position;
    position.subsequence = subsequence;
    return restart(gen, position, gen->offset);
}

rng_status rng_set_offset(rng_generator *gen, uint64_t offset)
{
    return gen ? restart(gen, gen->position, offset) : RNG_ERROR_ARGUMENT;
}

rng_status rng_get_position(rng_generator *gen, rng_position *position)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!position)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "position is null");
    const rng_status status =
        gen->on_device ? gen->backend->fetch_position(gen, &gen->position) : RNG_OK;
    if (status == RNG_OK)
        *position = gen->position;
    return status;
}

rng_status rng_set_position(rng_generator *gen, const rng_position *position)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!position)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "position is null");
    return move_to(gen, position, 0);
}

rng_status rng_keep_position_on_device(rng_generator *gen, int on_device)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!gen->backend->store_position || gen->on_device == (on_device != 0))
        return RNG_OK;
    const rng_status status = on_device ? gen->backend->store_position(gen, &gen->position)
                                        : gen->backend->fetch_position(gen, &gen->position);
    if (status == RNG_OK)
        gen->on_device = on_device != 0;
    return status;
}
