#include "platform/threads.h"
#include "platform/quota.h"
#include <pthread.h>
#include <rng/host/generator.h>
#include <sched.h>
#include <stdbool.h>
#include <unistd.h>
#if defined(__linux__)
#include <link.h>
#endif

/* About 100 microseconds of the fastest fill, against some 30 to start and join a thread. */
#define ELEMENTS_PER_THREAD (UINT64_C(1) << 18)
/* Some C libraries' default is smaller than a worker's buffers. */
#define STACK_BYTES ((size_t)1 << 20)

static long processors(void)
{
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

uint32_t rngi_count_threads(int setting, uint64_t count)
{
    const uint64_t worth = count / ELEMENTS_PER_THREAD;
    if (worth < 2)
        return 1;
    const long allowed = setting ? setting : rngi_within_cpu_quota(processors());
    const uint64_t most = allowed < 1                 ? 1
                          : allowed > RNG_MAX_THREADS ? RNG_MAX_THREADS
                                                      : (uint64_t)allowed;
    return (uint32_t)(worth < most ? worth : most);
}

#if defined(__linux__)
static int add_thread_local_bytes(struct dl_phdr_info *object, size_t size, void *total)
{
    for (size_t i = 0; i < object->dlpi_phnum; i++)
        if (object->dlpi_phdr[i].p_type == PT_TLS)
            *(size_t *)total += object->dlpi_phdr[i].p_memsz + 2 * object->dlpi_phdr[i].p_align;
    return 0;
}
#endif

/* glibc takes the program's thread-local data out of each thread's stack. That part is fixed when
 * the program starts, so it is measured once. */
static size_t stack_bytes(void)
{
    static size_t measured;
    size_t bytes = __atomic_load_n(&measured, __ATOMIC_RELAXED);
    if (bytes == 0) {
        bytes = STACK_BYTES;
#if defined(__linux__)
        dl_iterate_phdr(add_thread_local_bytes, &bytes);
#endif
        __atomic_store_n(&measured, bytes, __ATOMIC_RELAXED);
    }
    return bytes;
}

typedef struct crew {
    void (*task)(void *context, uint32_t share);
    void *context;
    uint32_t first, count;
} crew;

/* Each thread hands half of its shares to a new one, so that many threads start in parallel.
 * A new thread inherits its parent's floating-point mode. */
static void *work(void *argument)
{
    const crew *all = argument;
    if (all->count == 1) {
        all->task(all->context, all->first);
        return NULL;
    }
    crew mine = *all, theirs = *all;
    theirs.count = all->count / 2;
    mine.first += theirs.count;
    mine.count -= theirs.count;

    pthread_t thread;
    pthread_attr_t attributes;
    bool started = false;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, stack_bytes());
        started = pthread_create(&thread, &attributes, work, &theirs) == 0;
        pthread_attr_destroy(&attributes);
    }
    work(&mine);
    if (started)
        pthread_join(thread, NULL);
    else
        work(&theirs);
    return NULL;
}

/* pthread_join is a cancellation point, and a caller that left there would leave its threads
 * writing to memory that it then frees. So a cancellation waits until the call has returned. */
void rngi_run_threads(void (*task)(void *context, uint32_t share), void *context, uint32_t shares)
{
    if (shares == 1) {
        task(context, 0);
        return;
    }
    crew all = {task, context, 0, shares};
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    work(&all);
    pthread_setcancelstate(cancellation, &cancellation);
}
