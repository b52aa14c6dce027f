/* Turns a call into jobs, and moves the generator's position: the vendors' output orders. */
#include "mirror.h"

/* From this lambda on, cuRAND makes counts from pairs of normals. */
#define CURAND_PAIRED_COUNTS 2000

static uint64_t divide_up(uint64_t a, uint64_t b)
{
    return a / b + (a % b != 0);
}

/* A unit has `per_unit` things, and the call delivers `count` of them from the position on. A lane
 * stays at a unit until its last thing is delivered. */
static mirror_status rotate(mirror *gen, mirror_job *job, uint64_t per_unit, uint64_t count)
{
    const uint64_t before = gen->position % per_unit;
    job->first_lane = (uint32_t)(gen->position / per_unit);
    job->units = divide_up(before + count, per_unit);
    job->finished = (before + count) / per_unit;
    job->skip = before * job->recipe.size;
    const mirror_status status = rngi_mirror_execute(gen, job);
    if (!status)
        gen->position = (gen->position + count) % (per_unit * gen->lanes);
    return status;
}

/* Our counts are not cuRAND's, but must spend as many outputs for later calls to agree: a lane that
 * made an odd number of them drops one more. */
static mirror_status finish_pairs(const mirror *gen, mirror_job job)
{
    const uint32_t longer = (uint32_t)(job.units % job.lanes);
    const bool longer_are_odd = job.units / job.lanes % 2 == 0;
    job.first_lane = (job.first_lane + (longer_are_odd ? 0 : longer)) % job.lanes;
    job.units = job.finished = longer_are_odd ? longer : job.lanes - longer;
    job.bytes = 0;
    return job.units ? rngi_mirror_execute(gen, &job) : MIRROR_OK;
}

/* rocRAND's MTGP32 begins every call at state 0 and spends whole tiles. For a partial last group,
 * all states make one more tile, and the values come from group 1 of the next state's. */
static mirror_status spend_tiles(const mirror *gen, mirror_job *job)
{
    const uint64_t group = mirror_group_bytes(&job->recipe), rest = job->bytes % group;
    job->bytes -= rest;
    job->units = job->finished = divide_up(job->bytes / group, MIRROR_TILE);
    const mirror_status status = job->units ? rngi_mirror_execute(gen, job) : MIRROR_OK;
    if (status || !rest)
        return status;
    job->out += job->bytes;
    job->skip = (job->units % gen->lanes * MIRROR_TILE + 1) * group;
    job->bytes = rest;
    job->units = job->finished = gen->lanes;
    return rngi_mirror_execute(gen, job);
}

static mirror_status next_batch(mirror *gen)
{
    mirror_status status = rngi_mirror_seed_batches(gen, MIRROR_MT_GENERATORS);
    mirror_job job = rngi_mirror_job(gen, MIRROR_TWIST);
    job.units = MIRROR_MT_GENERATORS;
    status = status ? status : rngi_mirror_execute(gen, &job);
    if (!status)
        gen->position = 0;
    return status;
}

static mirror_status read_batches(mirror *gen, mirror_job *job)
{
    const uint32_t takes = job->recipe.takes;
    const uint64_t group = mirror_group_bytes(&job->recipe);
    const uint64_t batch = (uint64_t)MIRROR_MT_ROWS / takes * MIRROR_MT_COLUMNS;
    if (takes != gen->takes) {
        const uint64_t rows = divide_up(gen->position, MIRROR_MT_COLUMNS) * gen->takes;
        gen->position = divide_up(rows, takes) * MIRROR_MT_COLUMNS;
        gen->takes = takes;
    }
    job->backwards = true;
    for (uint64_t left = job->bytes; left; left -= job->bytes, job->out += job->bytes) {
        mirror_status status = gen->position < batch ? MIRROR_OK : next_batch(gen);
        if (status)
            return status;
        const uint64_t room = (batch - gen->position) * group;
        job->bytes = left < room ? left : room;
        job->units = divide_up(job->bytes, group);
        job->position = gen->position;
        const uint64_t end = gen->position + job->units;
        status = rngi_mirror_seed_batches(gen, end < MIRROR_MT_COLUMNS ? (uint32_t)divide_up(end, 8)
                                                                       : MIRROR_MT_GENERATORS);
        job->states = gen->states;
        status = status ? status : rngi_mirror_execute(gen, job);
        if (status)
            return status;
        gen->position = end;
    }
    return MIRROR_OK;
}

static mirror_status run(mirror *gen, mirror_job *job, uint64_t count)
{
    const uint64_t groups = divide_up(job->bytes, mirror_group_bytes(&job->recipe));
    switch (gen->order) {
    case MIRROR_LANES:
        return rotate(gen, job, 1, groups);
    case MIRROR_PHILOX_LANES:
        return rotate(gen, job, 4, count);
    case MIRROR_TILES:
        return gen->dialect & RNGI_CURAND ? rotate(gen, job, MIRROR_TILE, count)
                                          : spend_tiles(gen, job);
    case MIRROR_BATCHES:
        return read_batches(gen, job);
    default:
        job->units = groups;
        const mirror_status status = rngi_mirror_execute(gen, job);
        if (!status)
            gen->position +=
                gen->order == MIRROR_POINTS ? count / gen->lanes : groups * job->recipe.takes;
        return status;
    }
}

mirror_status rngi_mirror_fill(mirror *gen, void *out, size_t count, mirror_request request)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    mirror_recipe recipe;
    mirror_status status = rngi_mirror_choose(gen, request, &recipe);
    if (status)
        return status;
    const bool curand = gen->dialect & RNGI_CURAND;
    const uint32_t multiple = gen->order == MIRROR_POINTS            ? gen->lanes
                              : curand && gen->order == MIRROR_LANES ? recipe.shape.pieces
                                                                     : 1;
    if (count % multiple)
        return MIRROR_NOT_A_MULTIPLE;
    if (!count || (!out && !curand))
        return MIRROR_OK;
    if (!out || (uintptr_t)out % request.size || count > PTRDIFF_MAX / request.size)
        return MIRROR_OUT_OF_RANGE;

    status = recipe.tabled ? rngi_mirror_cache_poisson(gen, request.mean) : MIRROR_OK;
    status = status ? status : rngi_mirror_start(gen, false);
    if (status)
        return status;
    mirror_job job = rngi_mirror_job(gen, MIRROR_FILL);
    job.recipe = recipe;
    job.recipe.table = gen->table;
    job.out = out;
    job.bytes = (uint64_t)count * request.size;
    status = run(gen, &job, count);
    if (!status && curand && gen->order == MIRROR_LANES && recipe.tabled &&
        request.mean >= CURAND_PAIRED_COUNTS)
        status = finish_pairs(gen, job);
    /* cuRAND adds finished units to its offset, though for Philox an offset counts values. */
    if (!status && curand)
        gen->restart_offset += gen->order == MIRROR_POINTS ? count / gen->lanes : job.finished;
    return status;
}
