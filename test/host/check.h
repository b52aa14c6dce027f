/* For the tests that are C programs. */
#ifndef RNG_TEST_HOST_CHECK_H
#define RNG_TEST_HOST_CHECK_H

#include <stdio.h>
#include <stdlib.h>

static inline void check(int holds, const char *file, int line, const char *claim)
{
    if (!holds) {
        fprintf(stderr, "%s:%d: false: %s\n", file, line, claim);
        _Exit(EXIT_FAILURE);
    }
}

#define CHECK(claim) check((claim) != 0, __FILE__, __LINE__, #claim)

#endif
