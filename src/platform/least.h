/* The lesser of two counts. */
#ifndef RNG_SRC_PLATFORM_LEAST_H
#define RNG_SRC_PLATFORM_LEAST_H

#include <stdint.h>

static inline uint64_t rngi_least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

#endif
