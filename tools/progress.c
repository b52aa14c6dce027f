#include "progress.h"
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define SECONDS_BEFORE_FIRST 1.0
#define SECONDS_BETWEEN 0.25
#define CLEAR_LINE "\r\033[K"

static bool wanted, shown;
static double started, due;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void progress_start(void)
{
    wanted = isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO);
    started = now();
    due = started + SECONDS_BEFORE_FIRST;
}

void progress_show(uint64_t done, uint64_t total)
{
    if (!wanted || now() < due)
        return;
    const double rate = (double)done / (now() - started);
    fprintf(stderr, CLEAR_LINE "rng: %.1f million values, %.1f million/s", 1e-6 * (double)done,
            1e-6 * rate);
    if (total)
        fprintf(stderr, ", %.0f%%, %.0f s left", 100 * (double)done / (double)total,
                (double)(total - done) / rate);
    shown = true;
    due = now() + SECONDS_BETWEEN;
}

void progress_clear(void)
{
    if (shown)
        fputs(CLEAR_LINE, stderr);
    shown = false;
}
