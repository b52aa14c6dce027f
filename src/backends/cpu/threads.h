/* Plain threads, started for one call. No pool, so that a forked child can go on filling. */
#ifndef RNG_SRC_BACKENDS_CPU_THREADS_H
#define RNG_SRC_BACKENDS_CPU_THREADS_H

#include <stdint.h>

/* How many threads `count` elements are worth, given rng_set_threads' setting. */
uint32_t rngi_count_threads(int setting, uint64_t count);

/* Calls task(context, share) for each share, in the default floating-point mode if the caller is.
 * Shares whose threads cannot be started run on the calling thread, so this cannot fail. */
void rngi_run_threads(void (*task)(void *context, uint32_t share), void *context, uint32_t shares);

#endif
