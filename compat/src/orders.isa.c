/* The other orders on the CPU. */
#include "cpu.h"
#include "philox_lanes.h"

#define emit RNGI_HERE(rngi_mirror_emit)

RNG_INLINE void stream_tile(mirror_engine engine, const mirror_job *job, uint64_t first,
                            size_t groups)
{
    uint32_t words[4 * (MIRROR_TILE + MIRROR_BLOCKS)];
    const uint32_t size = mirror_block_words(engine), takes = job->recipe.takes;
    const mirror_place place = mirror_stream_place(engine, job, first * takes);
    const uint32_t low = (uint32_t)place.block, high = (uint32_t)(place.block >> 32);
    const size_t blocks = (place.word + groups * takes + size - 1) / size;
    const uint64_t seed = job->seed;
    if (engine == MIRROR_PHILOX) {
        const rngi_lanes32 zero = {0};
        rngi_philox_keys keys;
        rngi_philox_make_keys(&keys, seed);
        for (size_t b = 0; b < blocks; b += MIRROR_BLOCKS) {
            rngi_philox_lanes c[MIRROR_VECTORS];
            for (uint32_t v = 0; v < MIRROR_VECTORS; v++)
                c[v] = mirror_philox_counters(
                    zero + low, zero + high, mirror_lane_numbers() + ((uint32_t)b + v * RNGI_LANES),
                    zero);
            mirror_philox_vectors(&keys, c, words + 4 * b, 4);
        }
    } else {
        RNGI_INDEPENDENT
        for (size_t b = 0; b < blocks; b++) {
            const uint32_t counter = low + (uint32_t)b;
            mirror_block(engine, seed, 0, counter, high + (counter < low), words + b * size);
        }
    }
    emit(job, words + place.word, first, groups);
}

MIRROR_OWN_FRAME void fill_stream(const mirror_job *job, uint64_t first, size_t groups)
{
    if (job->engine == MIRROR_PHILOX)
        stream_tile(MIRROR_PHILOX, job, first, groups);
    else if (job->engine == MIRROR_THREEFRY2X32)
        stream_tile(MIRROR_THREEFRY2X32, job, first, groups);
    else if (job->engine == MIRROR_THREEFRY4X32)
        stream_tile(MIRROR_THREEFRY4X32, job, first, groups);
    else if (job->engine == MIRROR_THREEFRY2X64)
        stream_tile(MIRROR_THREEFRY2X64, job, first, groups);
    else
        stream_tile(MIRROR_THREEFRY4X64, job, first, groups);
}

MIRROR_OWN_FRAME void fill_batch(const mirror_job *job, uint64_t first, size_t groups)
{
    uint32_t words[4 * MIRROR_TILE];
    const uint32_t takes = job->recipe.takes, start = (uint32_t)(job->position + first);
    for (uint32_t i = 0; i < takes; i++)
        for (uint32_t group = 0; group < groups; group++)
            words[group * takes + i] = mirror_batch_word(job, start + group, i);
    emit(job, words, first, groups);
}

MIRROR_OWN_FRAME void fill_points(const mirror_job *job, uint64_t first, size_t groups)
{
    uint32_t words[2 * MIRROR_TILE];
    const uint64_t points = job->units / job->lanes;
    const uint32_t takes = job->recipe.takes;
    const mirror_dimension *dimension = (const mirror_dimension *)job->states + first / points;
    uint64_t skipped = first % points;
    for (size_t done = 0; done < groups; dimension++, skipped = 0) {
        uint64_t index = job->position + skipped;
        const rngi_vendor_directions directions = mirror_directions(job, dimension);
        uint64_t point = dimension->constant ^ rngi_vendor_sobol_point(directions, index);
        for (const size_t end = mirror_least(groups, done + points - skipped); done < end; done++) {
            words[done * takes + takes - 1] = (uint32_t)(point >> 32);
            words[done * takes] = (uint32_t)point;
            point ^= rngi_vendor_sobol_step(directions, index++, 0);
        }
    }
    emit(job, words, first, groups);
}

MIRROR_OWN_FRAME void fill_tiles(const mirror_job *job, uint32_t lane)
{
    mirror_mtgp32 *state = (mirror_mtgp32 *)job->states + lane;
    const rngi_mtgp32_params p = state->params;
    const size_t takes = job->recipe.takes;
    uint32_t terms[RNGI_MTGP32_WORDS + 4 * MIRROR_TILE], words[4 * MIRROR_TILE];
    for (uint64_t unit = mirror_first_unit(job, lane); unit < job->units; unit += job->lanes) {
        memcpy(terms, state->x, sizeof state->x);
        for (size_t round = 0; round < takes; round++) {
            uint32_t *x = terms + round * MIRROR_TILE, outputs[MIRROR_TILE];
            const uint32_t *helpers = x + p.lag - 1;
            RNGI_INDEPENDENT
            for (size_t i = 0; i < MIRROR_TILE; i++) {
                const uint32_t term = rngi_mtgp32_term(&p, x[i], x[i + 1], helpers[i + 1]);
                outputs[i] = rngi_mtgp32_temper(&p, term, helpers[i]);
                x[RNGI_MTGP32_WORDS + i] = term;
            }
            for (size_t i = 0; i < MIRROR_TILE; i++)
                words[i * takes + round] = outputs[i];
        }
        if (unit < job->finished)
            memcpy(state->x, terms + takes * MIRROR_TILE, sizeof state->x);
        emit(job, words, unit * MIRROR_TILE, MIRROR_TILE);
    }
}

/* Generators from .. to - 1, each with its first batch made. */
MIRROR_OWN_FRAME void seed_batches(const mirror_job *job, uint64_t from, uint64_t to)
{
    const bool curand = job->recipe.dialect & RNGI_CURAND;
    const uint32_t *polynomial =
        curand ? rngi_mt19937_polynomial_2048() : rngi_mt19937_polynomial_1000();
    rng_mt19937 walker;
    rngi_mt19937_seed(&walker, (uint32_t)(curand ? job->seed : job->seed ^ job->seed >> 32));
    for (uint64_t generator = from; generator < to; generator++) {
        rngi_mt19937_jump_times(walker.x, polynomial, generator == from ? from : 1);
        uint32_t *state = (uint32_t *)job->states + generator * RNGI_MT19937_WORDS;
        memcpy(state, walker.x, sizeof walker.x);
        rngi_mt19937_twist(state);
    }
}

void RNGI_HERE(rngi_mirror_run)(const mirror_job *job, uint32_t share, uint32_t shares)
{
    if (job->order == MIRROR_LANES || job->order == MIRROR_PHILOX_LANES) {
        RNGI_HERE(rngi_mirror_run_lanes)(job, share, shares);
        return;
    }
    const uint64_t count =
        job->order == MIRROR_TILES ? mirror_least(job->units, job->lanes) : job->units;
    const uint64_t from = rngi_share_start(count, share, shares);
    const uint64_t to = rngi_share_start(count, share + 1, shares);
    if (job->task == MIRROR_SEED)
        seed_batches(job, job->position + from, job->position + to);
    else if (job->task == MIRROR_TWIST)
        for (uint64_t i = from; i < to; i++)
            rngi_mt19937_twist((uint32_t *)job->states + i * RNGI_MT19937_WORDS);
    else if (job->order == MIRROR_TILES)
        for (uint64_t i = from; i < to; i++)
            fill_tiles(job, (uint32_t)((job->first_lane + i) % job->lanes));
    else
        for (uint64_t i = from; i < to; i += MIRROR_TILE)
            (job->order == MIRROR_STREAM ? fill_stream
             : job->order == MIRROR_BATCHES
                 ? fill_batch
                 : fill_points)(job, i, mirror_least(to - i, MIRROR_TILE));
}
