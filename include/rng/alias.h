/* An alias table as a kernel sees it. rng_get_alias gives one; pass it by value. */
#ifndef RNG_ALIAS_H
#define RNG_ALIAS_H

#include <rng/compiler.h>

#if defined(__OPENCL_C_VERSION__)
#define RNGI_GLOBAL __global
#else
#define RNGI_GLOBAL
#endif

/* Entry i holds a threshold in its high bits and another index, its alias, under `mask`. */
typedef struct rng_alias {
    const RNGI_GLOBAL uint64_t *entries;
    uint64_t first; /* the value that index 0 stands for */
    uint32_t last;  /* the last index */
    uint32_t mask;  /* the least 2^k - 1 that covers it */
} rng_alias;

#endif
