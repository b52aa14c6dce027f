/* One pass of a back end over a generator's states.
 *
 * A fill makes `units`, which are dealt to the lanes in rotation. A unit is one group, except as
 * mirror_order says. The groups' values form a run of bytes, of which a window is stored: that is
 * how a call begins or ends inside a unit. */
#ifndef RNG_COMPAT_SRC_JOB_H
#define RNG_COMPAT_SRC_JOB_H

#include "back_end.h"
#include "recipe.h"
#include <rng/engines/mt19937.h>
#include <rng/engines/mtgp32.h>
#include <stddef.h>

typedef enum mirror_engine {
    MIRROR_XORWOW,
    MIRROR_MRG32K3A,
    MIRROR_MRG31K3P,
    MIRROR_LFSR113,
    MIRROR_PHILOX,
    MIRROR_THREEFRY2X32,
    MIRROR_THREEFRY4X32,
    MIRROR_THREEFRY2X64,
    MIRROR_THREEFRY4X64,
    MIRROR_MTGP32,
    MIRROR_MT19937,
    MIRROR_SOBOL32,
    MIRROR_SCRAMBLED_SOBOL32,
    MIRROR_SOBOL64,
    MIRROR_SCRAMBLED_SOBOL64,
    MIRROR_NO_ENGINE
} mirror_engine;

typedef enum mirror_order {
    MIRROR_LANES,        /* a lane is a subsequence */
    MIRROR_PHILOX_LANES, /* cuRAND's Philox: likewise, but a unit is four values */
    MIRROR_STREAM,       /* rocRAND's counter-based engines: consecutive words */
    MIRROR_TILES,        /* MTGP32: a lane is a state, and a unit is MIRROR_TILE groups */
    MIRROR_BATCHES,      /* MT19937: a job lies within one batch */
    MIRROR_POINTS        /* Sobol: a lane is a dimension, and takes all its units in a row */
} mirror_order;

typedef enum mirror_task {
    MIRROR_FILL,
    MIRROR_SEED, /* every lane; for MT19937, on the CPU only, `units` generators from `position` */
    MIRROR_TWIST /* MT19937's next batch */
} mirror_task;

enum {
    MIRROR_LANE_WORDS = 6,
    MIRROR_TILE = 256,
    MIRROR_MT_GENERATORS = 8192,
    MIRROR_MT_COLUMNS = 65536,
    MIRROR_MT_ROWS = 78,
};

typedef struct mirror_mtgp32 {
    rngi_mtgp32_params params;
    uint32_t x[RNGI_MTGP32_WORDS];
} mirror_mtgp32;

/* 32-bit numbers are in the low halves. */
typedef struct mirror_dimension {
    uint64_t directions[64], constant;
} mirror_dimension;

typedef struct mirror_job {
    mirror_task task;
    mirror_engine engine;
    mirror_order order;
    uint32_t lanes, first_lane;
    /* A GPU keeps word i of a lane at [i lanes + lane]. The CPU does so for each tile of lanes, and
     * has a byte for each tile at the end, set once it is seeded. */
    void *states;
    uint32_t origin[MIRROR_LANE_WORDS]; /* lane 0 at offset 0 */
    uint64_t seed, offset;
    uint64_t position; /* words of a stream past the offset, groups of a batch, or a point */
    uint64_t units;
    uint64_t finished; /* lanes do not move past later units, which the next call makes again */
    char *out;
    uint64_t skip, bytes; /* the window */
    bool backwards;       /* the values of a last, partial group are in reverse */
    mirror_recipe recipe;
} mirror_job;

/* Runs share `share` of `shares`; there is one copy for each instruction set. */
typedef void mirror_cpu_runner(const mirror_job *job, uint32_t share, uint32_t shares);

#ifdef __cplusplus
extern "C" {
#endif

/* Queues the job on a GPU's stream, and says whether that worked. */
bool rngi_mirror_launch(const mirror_job *job, const mirror_back_end *back_end);

#ifdef __cplusplus
}
#endif

#endif
