#include "support/rations.h"
#include <errno.h>
#include <pthread.h>

/* Gives the old value. The library's threads allocate, and start others. */
#define ADD(counter, amount) __atomic_fetch_add(&(counter), amount, __ATOMIC_RELAXED)

rations given = {.calls_until_failure = -1};

static bool is_the_one(void)
{
    return ADD(given.calls_until_failure, -1) == 0;
}

static bool grant(size_t bytes)
{
    const bool granted = !given.out_of_memory && !is_the_one();
    ADD(given.allocations, granted);
    ADD(given.bytes_asked, bytes);
    return granted;
}

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size)
{
    return grant(size) ? __real_malloc(size) : NULL;
}

void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size)
{
    return grant(count * size) ? __real_calloc(count, size) : NULL;
}

void *__real_aligned_alloc(size_t alignment, size_t size);
void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return grant(size) ? __real_aligned_alloc(alignment, size) : NULL;
}

int __real_posix_memalign(void **memory, size_t alignment, size_t size);
int __wrap_posix_memalign(void **memory, size_t alignment, size_t size)
{
    return grant(size) ? __real_posix_memalign(memory, alignment, size) : ENOMEM;
}

void __real_free(void *memory);
void __wrap_free(void *memory)
{
    ADD(given.releases, memory != NULL);
    __real_free(memory);
}

typedef void *routine(void *);
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, routine *run,
                          void *argument);
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, routine *run,
                          void *argument)
{
    const bool fails = given.failing_starts >> ADD(given.thread_starts, 1) % 32 & 1 || is_the_one();
    const int error = fails ? EAGAIN : __real_pthread_create(thread, attributes, run, argument);
    ADD(given.threads_started, error == 0);
    return error;
}
