/* Ways to run a task that is large enough to start threads. A task gives a checksum of its values,
 * which must not depend on the way. `scripts/check threads` has TSan watch. */
#ifndef RNG_TEST_SUPPORT_CONCURRENCY_H
#define RNG_TEST_SUPPORT_CONCURRENCY_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t task(int variant);

uint64_t checksum(const void *values, size_t bytes);

/* On two threads at once. */
uint64_t run_side_by_side(task *run, int variant);

/* In a forked child, which would hang if it counted on its parent's threads. */
void check_in_child(task *run, int variant, uint64_t expected);

#endif
