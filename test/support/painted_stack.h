/* Measures how much stack a task takes, by the paint that it leaves untouched. */
#ifndef RNG_TEST_SUPPORT_PAINTED_STACK_H
#define RNG_TEST_SUPPORT_PAINTED_STACK_H

#include "support/check.h"
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { PROMISED_STACK = 24 * 1024, PAINTED_BYTES = 256 * 1024, PAINT = 0xc5, SKIPPED = 77 };

/* The promise is for an optimised build: a sanitizer pads every array. */
static inline bool frames_are_padded(void)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
    return true;
#elif defined(__has_feature)
    /* NOLINTNEXTLINE(misc-redundant-expression): both are 0 in a plain build */
    return __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
    return false;
#endif
}

typedef struct measured_task {
    void (*run)(void);
    uintptr_t top;
} measured_task;

static inline void *run_measured(void *argument)
{
    measured_task *task = argument;
    task->top = (uintptr_t)__builtin_frame_address(0);
    task->run();
    return NULL;
}

static inline size_t stack_taken_by(void (*run)(void))
{
    static _Alignas(4096) unsigned char stack[PAINTED_BYTES];
    memset(stack, PAINT, sizeof stack);
    measured_task task = {run};
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0);
    CHECK(pthread_attr_setstack(&attributes, stack, sizeof stack) == 0);
    CHECK(pthread_create(&thread, &attributes, run_measured, &task) == 0);
    CHECK(pthread_join(thread, NULL) == 0 && pthread_attr_destroy(&attributes) == 0);
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    return task.top - (uintptr_t)(stack + untouched);
}

static inline void check_stack_of(void (*run)(void), const char *name, int number)
{
    const size_t bytes = stack_taken_by(run);
    printf("%s %d: %zu bytes\n", name, number, bytes);
    CHECK(bytes <= PROMISED_STACK);
}

#endif
