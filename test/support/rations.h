/* Memory and threads as the library gets them in a test: the linker sends its calls through
 * rations.c, which counts them and can refuse them. */
#ifndef RNG_TEST_SUPPORT_RATIONS_H
#define RNG_TEST_SUPPORT_RATIONS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct rations {
    long allocations, releases, thread_starts;
    long threads_started; /* the starts that succeeded */
    size_t bytes_asked;
    bool out_of_memory;
    unsigned failing_starts;  /* bit n: the nth start of a thread fails */
    long calls_until_failure; /* that call of either kind fails, once; negative for none */
} rations;

#ifdef __cplusplus
extern "C" {
#endif
extern rations given;
#ifdef __cplusplus
}
#endif

#endif
