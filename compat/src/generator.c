/* Creation and the setters. */
#include "mirror.h"
#include "platform/isa.h"
#include <rng/engines/lfsr113.h>
#include <stdlib.h>

/* The vendors' constants. */
enum { BEST = 100, DEFAULT, SEEDED, LEGACY, DYNAMIC, QUASI_DEFAULT = 201 };

RNGI_DECLARE_COPIES(mirror_cpu_runner, rngi_mirror_run);

static mirror_order order_of(bool curand, mirror_engine engine)
{
    if (engine <= MIRROR_LFSR113)
        return MIRROR_LANES;
    if (engine <= MIRROR_THREEFRY4X64)
        return curand ? MIRROR_PHILOX_LANES : MIRROR_STREAM;
    return engine == MIRROR_MTGP32    ? MIRROR_TILES
           : engine == MIRROR_MT19937 ? MIRROR_BATCHES
                                      : MIRROR_POINTS;
}

static rngi_dialect dialect_of(mirror_engine engine)
{
    switch (engine) {
    case MIRROR_MRG32K3A:
        return RNGI_MRG;
    case MIRROR_MRG31K3P:
        return RNGI_MRG | RNGI_MRG31;
    case MIRROR_THREEFRY2X64:
    case MIRROR_THREEFRY4X64:
        return RNGI_WIDE;
    default:
        return (engine >= MIRROR_SOBOL32 ? RNGI_QUASI : 0) |
               (engine >= MIRROR_SOBOL64 ? RNGI_WIDE : 0);
    }
}

static uint32_t count_lanes(const mirror *gen, bool legacy)
{
    const bool curand = gen->dialect & RNGI_CURAND;
    switch (gen->order) {
    case MIRROR_LANES:
        return !curand ? 131072 : gen->engine == MIRROR_MRG32K3A && !legacy ? 81920 : 4096;
    case MIRROR_PHILOX_LANES:
        return 65536;
    case MIRROR_TILES:
        return !curand ? 512 : legacy ? 64 : 192;
    default:
        return 1;
    }
}

static uint32_t least_lfsr113_word(int i)
{
    return rngi_tausworthe_least(rngi_lfsr113_component(i));
}

mirror_status rngi_mirror_create(mirror **gen, rngi_dialect vendor, mirror_engine engine, bool host)
{
    if (!gen)
        return MIRROR_OUT_OF_RANGE;
    *gen = NULL;
    if (engine == MIRROR_NO_ENGINE)
        return MIRROR_WRONG_TYPE;
    const rngi_isa isa = rngi_choose_isa();
    if (isa == RNGI_ISA_UNKNOWN)
        return MIRROR_NO_BACK_END;
    mirror *made = calloc(1, sizeof *made);
    if (!made)
        return MIRROR_NO_MEMORY;
    mirror_status status = rngi_mirror_open(&made->back_end, host);
    if (!status && made->back_end.on_gpu)
        status = rngi_mirror_allocate(&made->back_end, &made->token, 1);
    if (status) {
        free(made);
        return status;
    }
    made->run = RNGI_COPY_FOR(isa, rngi_mirror_run);
    made->host = host;
    made->dialect = vendor | dialect_of(engine);
    made->engine = engine;
    made->ordering = made->dialect & RNGI_QUASI ? QUASI_DEFAULT : DEFAULT;
    made->order = order_of(vendor & RNGI_CURAND, engine);
    made->lanes = count_lanes(made, false);
    for (int i = 0; i < 4; i++)
        made->seed4[i] = least_lfsr113_word(i);
    *gen = made;
    return MIRROR_OK;
}

void rngi_mirror_destroy(mirror *gen)
{
    if (!gen)
        return;
    rngi_mirror_release(&gen->back_end, gen->token);
    rngi_mirror_release(&gen->back_end, gen->states);
    rngi_mirror_release(&gen->back_end, gen->table_block);
    free(gen);
}

mirror_status rngi_mirror_set_stream(mirror *gen, void *stream)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    gen->back_end.stream = stream;
    return MIRROR_OK;
}

static mirror_status restart(mirror *gen)
{
    gen->offset = gen->restart_offset;
    gen->started = false;
    return MIRROR_OK;
}

mirror_status rngi_mirror_initialise(mirror *gen)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    if (gen->dialect & RNGI_CURAND)
        restart(gen);
    return rngi_mirror_start(gen, true);
}

/* rocRAND revives only the first `checked` words. */
static void set_lfsr113_words(mirror *gen, const uint32_t *words, int checked)
{
    for (int i = 0; i < 4; i++) {
        const uint32_t least = least_lfsr113_word(i);
        gen->seed4[i] = i < checked && words[i] < least ? words[i] + least : words[i];
    }
}

mirror_status rngi_mirror_set_seed(mirror *gen, uint64_t seed)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    if (gen->dialect & RNGI_QUASI)
        return gen->dialect & RNGI_CURAND ? MIRROR_WRONG_TYPE : MIRROR_OK;
    if (gen->dialect & RNGI_CURAND && seed == gen->seed)
        return MIRROR_OK;
    const uint32_t words[4] = {(uint32_t)seed, (uint32_t)(seed >> 16), (uint32_t)(seed >> 32),
                               (uint32_t)(seed >> 48)};
    set_lfsr113_words(gen, words, 2);
    gen->seed = seed;
    return restart(gen);
}

mirror_status rngi_mirror_set_seed4(mirror *gen, const uint32_t *seed)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    if (gen->engine != MIRROR_LFSR113)
        return MIRROR_WRONG_TYPE;
    set_lfsr113_words(gen, seed, 4);
    return restart(gen);
}

mirror_status rngi_mirror_set_offset(mirror *gen, uint64_t offset)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    if (gen->order == MIRROR_TILES || gen->order == MIRROR_BATCHES)
        return MIRROR_WRONG_TYPE;
    const bool cut = gen->dialect & RNGI_CURAND && gen->engine == MIRROR_SCRAMBLED_SOBOL64;
    gen->restart_offset = cut ? (uint32_t)offset : offset;
    return restart(gen);
}

static bool accepts_ordering(const mirror *gen, int ordering)
{
    if (gen->dialect & RNGI_QUASI)
        return ordering == QUASI_DEFAULT;
    switch (ordering) {
    case BEST:
        return gen->engine != MIRROR_MT19937 || !(gen->dialect & RNGI_CURAND);
    case SEEDED:
        return gen->engine == MIRROR_XORWOW;
    case DYNAMIC:
        return !gen->host && gen->engine != MIRROR_MT19937;
    default:
        return ordering == DEFAULT || ordering == LEGACY;
    }
}

mirror_status rngi_mirror_set_ordering(mirror *gen, int ordering)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    if (!accepts_ordering(gen, ordering))
        return MIRROR_OUT_OF_RANGE;
    if (gen->dialect & RNGI_CURAND && ordering == gen->ordering)
        return MIRROR_OK;
    gen->ordering = ordering;
    if (!(gen->dialect & RNGI_QUASI))
        gen->lanes = count_lanes(gen, ordering == LEGACY);
    return restart(gen);
}

mirror_status rngi_mirror_set_dimensions(mirror *gen, uint32_t dimensions)
{
    if (!gen)
        return MIRROR_NO_GENERATOR;
    if (!(gen->dialect & RNGI_QUASI))
        return MIRROR_WRONG_TYPE;
    if (dimensions < 1 || dimensions > MIRROR_DIMENSIONS)
        return MIRROR_OUT_OF_RANGE;
    gen->lanes = dimensions;
    return restart(gen);
}
