#include "support/concurrency.h"
#include "support/check.h"
#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* FNV-1a's steps, on 64-bit words. */
uint64_t checksum(const void *values, size_t bytes)
{
    uint64_t sum = 0, word;
    for (size_t at = 0; at + sizeof word <= bytes; at += sizeof word) {
        memcpy(&word, (const char *)values + at, sizeof word);
        sum = (sum ^ word) * 0x100000001b3U;
        sum ^= sum >> 32;
    }
    return sum;
}

typedef struct errand {
    task *run;
    int variant;
    uint64_t result;
} errand;

static void *run_errand(void *argument)
{
    errand *e = argument;
    e->result = e->run(e->variant);
    return NULL;
}

uint64_t run_side_by_side(task *run, int variant)
{
    errand other = {run, variant};
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, run_errand, &other) == 0);
    const uint64_t result = run(variant);
    CHECK(pthread_join(thread, NULL) == 0 && other.result == result);
    return result;
}

void check_in_child(task *run, int variant, uint64_t expected)
{
    const pid_t child = fork();
    if (child == 0) {
        alarm(120);
        _exit(run(variant) != expected);
    }
    int status;
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
}
