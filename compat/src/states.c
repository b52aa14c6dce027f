/* Makes a generator's states, and runs jobs on them. */
#include "mirror.h"
#include "platform/float_mode.h"
#include "platform/threads.h"
#include "words.h"
#include <rng/compat/curand/seeding.h>
#include <rng/compat/mtgp32_params.h>
#include <rng/tables/curand_mtgp32_sets.h>
#include <stdlib.h>
#include <string.h>

static const mtgp32_params_fast_t curand_sets[] = RNGI_CURAND_MTGP32_SETS;

static mirror_lane first_lane(const mirror *gen)
{
    mirror_lane s = {{0}};
    const bool curand = gen->dialect & RNGI_CURAND;
    if (gen->engine == MIRROR_XORWOW && curand)
        s.xorwow = rngi_curand_xorwow(gen->seed);
    else if (gen->engine == MIRROR_XORWOW)
        rng_xorwow_init(&s.xorwow, gen->seed, 0, 0);
    else if (gen->engine == MIRROR_MRG32K3A && curand)
        rngi_curand_mrg32k3a(s.mrg32k3a.a, s.mrg32k3a.b, gen->seed);
    else if (gen->engine == MIRROR_MRG32K3A)
        rng_mrg32k3a_init(&s.mrg32k3a, gen->seed, 0, 0);
    else if (gen->engine == MIRROR_MRG31K3P)
        rng_mrg31k3p_init(&s.mrg31k3p, gen->seed, 0, 0);
    else if (gen->engine == MIRROR_LFSR113)
        memcpy(s.words, gen->seed4, sizeof gen->seed4);
    return s;
}

mirror_job rngi_mirror_job(const mirror *gen, mirror_task task)
{
    mirror_job job = {.task = task,
                      .engine = gen->engine,
                      .order = gen->order,
                      .lanes = gen->lanes,
                      .states = gen->states,
                      .seed = gen->seed,
                      .offset = gen->offset,
                      .position = gen->position,
                      .recipe.dialect = gen->dialect};
    const mirror_lane origin = first_lane(gen);
    memcpy(job.origin, origin.words, sizeof job.origin);
    return job;
}

typedef struct shared_job {
    mirror_cpu_runner *run;
    const mirror_job *job;
    uint32_t shares;
} shared_job;

static void run_share(void *context, uint32_t share)
{
    const shared_job *shared = context;
    shared->run(shared->job, share, shared->shares);
}

static void run_on_cpu(const mirror *gen, const mirror_job *job)
{
    /* In the time of one value of a fill; an MT19937 jump takes as long as a thread's least share.
     */
    const uint64_t work = job->task == MIRROR_FILL    ? job->bytes / job->recipe.size
                          : job->task == MIRROR_TWIST ? job->units * RNGI_MT19937_WORDS
                                                      : job->units << 14;
    shared_job shared = {gen->run, job, rngi_count_threads(0, work)};
    const rngi_float_mode callers = rngi_enter_float_mode();
    rngi_run_threads(run_share, &shared, shared.shares);
    rngi_leave_float_mode(&callers);
}

mirror_status rngi_mirror_execute(const mirror *gen, const mirror_job *job)
{
    if (gen->back_end.on_gpu)
        return rngi_mirror_launch(job, &gen->back_end) ? MIRROR_OK : MIRROR_LAUNCH_FAILED;
    run_on_cpu(gen, job);
    return MIRROR_OK;
}

static mirror_status reserve(mirror *gen, size_t bytes)
{
    if (bytes <= gen->capacity)
        return MIRROR_OK;
    void *larger;
    const mirror_status status = rngi_mirror_allocate(&gen->back_end, &larger, bytes);
    if (status)
        return status;
    rngi_mirror_release(&gen->back_end, gen->states);
    gen->states = larger;
    gen->capacity = bytes;
    return MIRROR_OK;
}

/* Has `build` make the states in host memory, and copies them if that is not the back end's. */
static mirror_status build_states(mirror *gen, size_t bytes,
                                  void (*build)(const mirror *gen, void *states))
{
    mirror_status status = reserve(gen, bytes);
    if (status)
        return status;
    void *host = gen->back_end.on_gpu ? malloc(bytes) : gen->states;
    if (!host)
        return MIRROR_NO_MEMORY;
    build(gen, host);
    if (gen->back_end.on_gpu) {
        status = rngi_mirror_upload(&gen->back_end, gen->states, host, bytes);
        free(host);
    }
    return status;
}

static void build_mtgp32(const mirror *gen, void *states)
{
    for (uint32_t set = 0; set < gen->lanes; set++) {
        mirror_mtgp32 *s = (mirror_mtgp32 *)states + set;
        s->params = gen->dialect & RNGI_CURAND ? rngi_mtgp32_compact(&curand_sets[set])
                                               : rngi_mtgp32_set(set);
        rngi_vendor_mtgp32_seed(&s->params, s->x, gen->seed, set);
    }
}

static void build_dimensions(const mirror *gen, void *states)
{
    for (uint32_t d = 0; d < gen->lanes; d++)
        rngi_mirror_host_dimension(gen->dialect, gen->engine, d, (mirror_dimension *)states + d);
}

static void seed_generators(const mirror *gen, void *states, uint32_t from, uint32_t to)
{
    mirror_job job = rngi_mirror_job(gen, MIRROR_SEED);
    job.states = states;
    job.position = from;
    job.units = to - from;
    run_on_cpu(gen, &job);
}

static void build_mt19937(const mirror *gen, void *states)
{
    seed_generators(gen, states, 0, MIRROR_MT_GENERATORS);
}

mirror_status rngi_mirror_seed_batches(mirror *gen, uint32_t generators)
{
    const size_t bytes = sizeof(uint32_t) * RNGI_MT19937_WORDS * MIRROR_MT_GENERATORS;
    if (gen->ready >= generators)
        return MIRROR_OK;
    const mirror_status status =
        gen->back_end.on_gpu ? build_states(gen, bytes, build_mt19937) : reserve(gen, bytes);
    if (status)
        return status;
    /* Each new start costs a dozen jumps, so the seeded part at least doubles. */
    const uint32_t wanted = generators > 2 * gen->ready ? generators : 2 * gen->ready;
    const uint32_t ready =
        gen->back_end.on_gpu || wanted > MIRROR_MT_GENERATORS ? MIRROR_MT_GENERATORS : wanted;
    if (!gen->back_end.on_gpu)
        seed_generators(gen, gen->states, gen->ready, ready);
    gen->ready = ready;
    return MIRROR_OK;
}

static mirror_status seed_lanes(const mirror *gen)
{
    mirror_job job = rngi_mirror_job(gen, MIRROR_SEED);
    job.units = gen->lanes / MIRROR_TILE;
    return rngi_mirror_execute(gen, &job);
}

static mirror_status start_lanes(mirror *gen)
{
    const size_t bytes = sizeof(mirror_lane) * gen->lanes, tiles = gen->lanes / MIRROR_TILE;
    const mirror_status status = reserve(gen, bytes + tiles);
    if (status)
        return status;
    gen->position = gen->offset % ((uint64_t)gen->lanes * (gen->engine == MIRROR_PHILOX ? 4 : 1));
    if (gen->back_end.on_gpu)
        return seed_lanes(gen);
    memset((char *)gen->states + bytes, 0, tiles);
    return MIRROR_OK;
}

static mirror_status start_points(mirror *gen)
{
    gen->position = gen->offset;
    if (gen->ready >= gen->lanes)
        return MIRROR_OK;
    const mirror_status status =
        build_states(gen, sizeof(mirror_dimension) * gen->lanes, build_dimensions);
    gen->ready = status ? 0 : gen->lanes;
    return status;
}

static mirror_status start(mirror *gen)
{
    gen->position = 0;
    switch (gen->order) {
    case MIRROR_LANES:
    case MIRROR_PHILOX_LANES:
        return start_lanes(gen);
    case MIRROR_TILES:
        return build_states(gen, sizeof(mirror_mtgp32) * gen->lanes, build_mtgp32);
    case MIRROR_POINTS:
        return start_points(gen);
    default:
        gen->ready = 0;
        gen->takes = 1;
        return MIRROR_OK;
    }
}

mirror_status rngi_mirror_start(mirror *gen, bool all)
{
    const mirror_status status = gen->started ? MIRROR_OK : start(gen);
    gen->started = !status;
    if (status || !all)
        return status;
    if (gen->order == MIRROR_BATCHES)
        return rngi_mirror_seed_batches(gen, MIRROR_MT_GENERATORS);
    return gen->order <= MIRROR_PHILOX_LANES && !gen->back_end.on_gpu ? seed_lanes(gen) : MIRROR_OK;
}
