/* Where a group's words come from, in each order. CPU loops and GPU kernels share these. */
#ifndef RNG_COMPAT_SRC_WORDS_H
#define RNG_COMPAT_SRC_WORDS_H

#include "job.h"
#include <rng/compat/sobol.h>
#include <rng/engines/lfsr113.h>
#include <rng/engines/mrg.h>
#include <rng/engines/philox.h>
#include <rng/engines/threefry.h>
#include <rng/engines/xorwow.h>

/* A lane's state. cuRAND's Philox keeps only its count of blocks. */
typedef union mirror_lane {
    uint32_t words[MIRROR_LANE_WORDS];
    rng_xorwow xorwow;
    rng_mrg32k3a mrg32k3a;
    rng_mrg31k3p mrg31k3p;
    rng_lfsr113 lfsr113;
} mirror_lane;

RNG_INLINE uint32_t mirror_lane_words(mirror_engine engine)
{
    return engine == MIRROR_PHILOX ? 2 : engine == MIRROR_LFSR113 ? 4 : 6;
}

RNG_INLINE mirror_lane mirror_load_lane(mirror_engine engine, const uint32_t *from, size_t stride)
{
    mirror_lane s = {{0}};
    RNGI_UNROLL(6)
    for (uint32_t i = 0; i < mirror_lane_words(engine); i++)
        s.words[i] = from[i * stride];
    return s;
}

RNG_INLINE void mirror_store_lane(mirror_engine engine, uint32_t *to, size_t stride,
                                  const mirror_lane *s)
{
    RNGI_UNROLL(6)
    for (uint32_t i = 0; i < mirror_lane_words(engine); i++)
        to[i * stride] = s->words[i];
}

/* The next output; an MRG's is not stretched. */
RNG_INLINE uint32_t mirror_step(mirror_engine engine, mirror_lane *s)
{
    switch (engine) {
    case MIRROR_XORWOW:
        return rng_xorwow_next32(&s->xorwow);
    case MIRROR_MRG32K3A:
        return rngi_mrg32k3a_step(&s->mrg32k3a);
    case MIRROR_MRG31K3P:
        return rngi_mrg31k3p_step(&s->mrg31k3p);
    default:
        return rng_lfsr113_next32(&s->lfsr113);
    }
}

RNGI_OUTLINE mirror_lane mirror_jump(mirror_engine engine, mirror_lane s, uint32_t lanes,
                                     uint64_t steps)
{
    switch (engine) {
    case MIRROR_XORWOW:
        rng_xorwow_skip_subsequences(&s.xorwow, lanes);
        rng_xorwow_skip(&s.xorwow, steps);
        break;
    case MIRROR_MRG32K3A:
        rng_mrg32k3a_skip_subsequences(&s.mrg32k3a, lanes);
        rng_mrg32k3a_skip(&s.mrg32k3a, steps);
        break;
    case MIRROR_MRG31K3P:
        rng_mrg31k3p_skip_subsequences(&s.mrg31k3p, lanes);
        rng_mrg31k3p_skip(&s.mrg31k3p, steps);
        break;
    case MIRROR_LFSR113:
        rngi_lfsr113_seek(&s.lfsr113, lanes, steps);
        break;
    default:
        rngi_counter_add(s.words, 2, steps);
    }
    return s;
}

/* The offset in steps of a lane, which for Philox are blocks. */
RNG_INLINE uint64_t mirror_offset_steps(const mirror_job *job)
{
    return job->engine == MIRROR_PHILOX ? job->offset / 4 : job->offset;
}

RNG_INLINE mirror_lane mirror_seed_lane(const mirror_job *job, uint32_t lane)
{
    const uint64_t offset = mirror_offset_steps(job);
    const uint64_t steps = offset / job->lanes + (lane < offset % job->lanes);
    return mirror_jump(job->engine, mirror_load_lane(MIRROR_XORWOW, job->origin, 1), lane,
                       job->engine == MIRROR_LFSR113 ? (uint32_t)steps : steps);
}

/* The first unit of a lane. */
RNG_INLINE uint32_t mirror_first_unit(const mirror_job *job, uint32_t lane)
{
    return lane - job->first_lane + (lane < job->first_lane ? job->lanes : 0);
}

/* In cuRAND's Philox order, the groups and the blocks of a unit. */
RNG_INLINE uint32_t mirror_philox_groups(const mirror_recipe *r)
{
    return 4 / r->shape.pieces;
}

RNG_INLINE uint32_t mirror_philox_blocks(const mirror_recipe *r)
{
    return mirror_philox_groups(r) * r->takes / 4;
}

RNG_INLINE uint32_t mirror_block_words(mirror_engine engine)
{
    return engine == MIRROR_THREEFRY2X32 ? 2 : engine == MIRROR_THREEFRY4X64 ? 8 : 4;
}

/* A block of a counter-based engine; only Philox has subsequences here. Threefry2x32's counter is
 * the block's number alone. */
RNG_INLINE void mirror_block(mirror_engine engine, uint64_t seed, uint32_t subsequence,
                             uint32_t low, uint32_t high, uint32_t *block)
{
    const uint32_t counter[8] = {low, high, subsequence, 0, 0, 0, 0, 0};
    switch (engine) {
    case MIRROR_PHILOX:
        rngi_philox4x32_10_block(seed, counter, block);
        break;
    case MIRROR_THREEFRY2X32:
        rngi_threefry2x32_20_block(seed, counter, block);
        break;
    case MIRROR_THREEFRY4X32:
        rngi_threefry4x32_20_rocrand_block(seed, counter, block);
        break;
    case MIRROR_THREEFRY2X64:
        rngi_threefry2x64_20_block(seed, counter, block);
        break;
    default:
        rngi_threefry4x64_20_rocrand_block(seed, counter, block);
    }
}

typedef struct mirror_place {
    uint64_t block;
    uint32_t word;
} mirror_place;

/* Where a stream is `words` into the job. An offset counts outputs, of one word or two. */
RNG_INLINE mirror_place mirror_stream_place(mirror_engine engine, const mirror_job *job,
                                            uint64_t words)
{
    const uint32_t size = mirror_block_words(engine), width = engine >= MIRROR_THREEFRY2X64 ? 2 : 1;
    const uint32_t outputs = size / width;
    const uint64_t past = job->offset % outputs * width + job->position + words;
    const mirror_place place = {job->offset / outputs + past / size, (uint32_t)(past % size)};
    return place;
}

/* Word `i` of group `group` of an MT19937 batch. The vendors spread a generator's 624 outputs over
 * 78 rows of 8 columns. Row 0 takes the 8 single outputs 0, 113, 170, 283, 340, 397, 510 and 567.
 * The outputs between those form 11 bands of 56, and each band fills 7 rows, column by column.
 *
 * The two small tables are written as hexadecimal digits, last entry first, since an array that is
 * indexed at run time would go to a GPU's scratch memory. */
RNG_INLINE uint32_t mirror_batch_word(const mirror_job *job, uint32_t group, uint32_t i)
{
    const uint64_t singles_before_band = 0x87665433211U; /* 1, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8 */
    const uint32_t bands_before_single = 0xa9765320U;    /* 0, 2, 3, 5, 6, 7, 9, 10 */
    const uint32_t column = group % MIRROR_MT_COLUMNS, e = column % 8;
    const uint32_t row = group / MIRROR_MT_COLUMNS * job->recipe.takes + i, band = (row - 1) / 7;
    const uint32_t singles = (uint32_t)(singles_before_band >> band % 16 * 4 & 15);
    const uint32_t bands = bands_before_single >> e * 4 & 15;
    const uint32_t output = row ? 56 * band + singles + 7 * e + (row - 1) % 7 : 56 * bands + e;
    return rngi_mt19937_temper(
        ((const uint32_t *)job->states)[column / 8 * RNGI_MT19937_WORDS + output]);
}

RNG_INLINE rngi_vendor_directions mirror_directions(const mirror_job *job,
                                                    const mirror_dimension *dimension)
{
    const rngi_vendor_directions directions = {dimension->directions, sizeof *dimension->directions,
                                               job->engine >= MIRROR_SOBOL64 ? 64U : 32U};
    return directions;
}

#endif
