/* Plain threads, started for one call. No pool, so that a forked child can go on filling. */
#ifndef RNG_SRC_PLATFORM_THREADS_H
#define RNG_SRC_PLATFORM_THREADS_H

#include <stdint.h>

/* How many threads `count` elements are worth, given rng_set_threads' setting. */
uint32_t rngi_count_threads(int setting, uint64_t count);

/* Where a share of `count` things begins; share `shares` is their end. */
static inline uint64_t rngi_share_start(uint64_t count, uint32_t share, uint32_t shares)
{
    return count / shares * share + count % shares * share / shares;
}

/* Calls task(context, share) for each share, in the default floating-point mode if the caller is.
 * The calling thread takes the last share, and any whose thread cannot be started, so this cannot
 * fail. It is not a cancellation point. */
void rngi_run_threads(void (*task)(void *context, uint32_t share), void *context, uint32_t shares);

#endif
