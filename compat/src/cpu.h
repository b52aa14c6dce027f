/* The CPU back end's parts, each compiled once for each instruction set. */
#ifndef RNG_COMPAT_SRC_CPU_H
#define RNG_COMPAT_SRC_CPU_H

#include "platform/isa.h"
#include "platform/threads.h"
#include "words.h"

/* Stores what lies in the window of groups first .. first + groups - 1, at most MIRROR_TILE of
 * them. Their words are consecutive, and may be overwritten. */
void RNGI_HERE(rngi_mirror_emit)(const mirror_job *job, uint32_t *words, uint64_t first,
                                 size_t groups);

mirror_cpu_runner RNGI_HERE(rngi_mirror_run_lanes), RNGI_HERE(rngi_mirror_run);

/* For a function with kilobytes of arrays. clang would inline several into one frame, and the rest
 * would then run on top of all of them. */
#define MIRROR_OWN_FRAME __attribute__((noinline)) static

static inline uint64_t mirror_least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

#endif
