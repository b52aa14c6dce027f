/* For the tests that are C programs. */
#ifndef RNG_TEST_SUPPORT_CHECK_H
#define RNG_TEST_SUPPORT_CHECK_H

#include <stdio.h>
#include <stdlib.h>

static inline void check_claim(int holds, const char *file, int line, const char *claim)
{
    if (!holds) {
        printf("%s:%d: false: %s\n", file, line, claim);
        fflush(stdout);
        abort(); /* at which libFuzzer keeps its input */
    }
}

#define CHECK(claim) check_claim((claim) != 0, __FILE__, __LINE__, #claim)

#endif
