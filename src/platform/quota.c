/* /proc/self/cgroup names the process's group in each hierarchy, and /proc/self/mountinfo says
 * where that hierarchy's folders are. See cgroups(7) and proc(5). */
#include "platform/quota.h"
#include <errno.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LONGEST_LINE = 2048 };

/* 0 stands for no limit. */
static long tighter(long a, long b)
{
    return a > 0 && (a < b || b <= 0) ? a : b;
}

/* Without its newline. What does not fit is dropped: some mounts have very long options. */
static bool read_line(FILE *file, char *line)
{
    if (!fgets(line, LONGEST_LINE, file))
        return false;
    char *end = line + strcspn(line, "\n");
    for (int c = (unsigned char)*end; c != '\n' && c != EOF;)
        c = getc(file);
    *end = '\0';
    return true;
}

static bool lists_cpu(char *names)
{
    for (const char *name; (name = strsep(&names, ","));)
        if (strcmp(name, "cpu") == 0)
            return true;
    return false;
}

/* Number `index` in a file of the folder; 0 or less for "max", -1 or a missing file. */
static long long read_number(char *folder, const char *name, int index)
{
    const size_t length = strlen(folder);
    snprintf(folder + length, LONGEST_LINE - length, "/%s", name);
    FILE *file = fopen(folder, "re");
    folder[length] = '\0';
    if (!file)
        return 0;
    char text[64], *next = fgets(text, sizeof text, file);
    fclose(file);
    long long number = 0;
    for (int i = 0; next && i <= index; i++)
        number = strtoll(next, &next, 10);
    return number;
}

static long quota_of_folder(char *folder, bool v2)
{
    const long long time = read_number(folder, v2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (time <= 0)
        return 0;
    const long long period = read_number(folder, v2 ? "cpu.max" : "cpu.cfs_period_us", v2);
    return period > 0 ? (long)((time - 1) / period + 1) : 0;
}

/* mountinfo writes a space, for one, as \040. */
static char *unescape(char *path)
{
    char *to = path;
    for (const char *from = path; *from; to++) {
        const bool escaped = *from == '\\' && strspn(from + 1, "01234567") >= 3;
        *to = (char)(escaped ? (from[1] - '0') * 64 + (from[2] - '0') * 8 + from[3] - '0' : *from);
        from += escaped ? 4 : 1;
    }
    *to = '\0';
    return path;
}

/* A mount shows the groups from `root` down. In a container, that is often the group itself. */
static long quota_under_mount(const char *root, const char *mount, const char *group, bool v2)
{
    const size_t hidden = strcmp(root, "/") == 0 ? 0 : strlen(root), top = strlen(mount);
    if (strncmp(group, root, hidden) != 0 || (group[hidden] != '/' && group[hidden] != '\0'))
        return 0;
    char folder[LONGEST_LINE];
    snprintf(folder, sizeof folder, "%s%s", mount, group + hidden);
    long quota = quota_of_folder(folder, v2);
    for (char *slash; (slash = strrchr(folder + top, '/'));) {
        *slash = '\0';
        quota = tighter(quota, quota_of_folder(folder, v2));
    }
    return quota;
}

/* `line` is "id parent device root mount options... - type source options". */
static long quota_by_mount_line(char *line, const char *group, bool v2)
{
    char *fields[5], *rest = strstr(line, v2 ? " - cgroup2 " : " - cgroup ");
    if (!rest || (!v2 && !lists_cpu(strrchr(rest, ' ') + 1)))
        return 0;
    for (int i = 0; i < 5; i++)
        fields[i] = strsep(&line, " ");
    return fields[4] ? quota_under_mount(unescape(fields[3]), unescape(fields[4]), group, v2) : 0;
}

static long quota_of_group(const char *group, bool v2)
{
    FILE *mounts = fopen("/proc/self/mountinfo", "re");
    if (!mounts)
        return 0;
    long quota = 0;
    for (char line[LONGEST_LINE]; read_line(mounts, line);)
        quota = tighter(quota, quota_by_mount_line(line, group, v2));
    fclose(mounts);
    return quota;
}

/* A line is "number:controllers:group", and v2 lists no controllers. */
long rngi_read_cpu_quota(void)
{
    FILE *groups = fopen("/proc/self/cgroup", "re");
    if (!groups)
        return 0;
    long quota = 0;
    for (char line[LONGEST_LINE]; read_line(groups, line);) {
        char *group = line;
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        const bool v2 = group && !*controllers;
        if (v2 || (group && lists_cpu(controllers)))
            quota = tighter(quota, quota_of_group(group, v2));
    }
    fclose(groups);
    return quota;
}

/* The files take as long to read as a small threaded fill, but a quota can change. One word holds
 * both the second of the last reading and its result, so that no lock can be held across a fork. */
long rngi_within_cpu_quota(long processors)
{
    static uint64_t last_reading;
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    const uint32_t second = (uint32_t)now.tv_sec + 1; /* never 0, which is no reading */
    uint64_t reading = __atomic_load_n(&last_reading, __ATOMIC_RELAXED);
    if (reading >> 32 != second) {
        const int callers_errno = errno;
        int cancellation; /* reading a file is a cancellation point, and a fill must not be */
        pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
        reading = (uint64_t)second << 32 | (uint32_t)tighter(rngi_read_cpu_quota(), INT32_MAX);
        pthread_setcancelstate(cancellation, &cancellation);
        errno = callers_errno;
        __atomic_store_n(&last_reading, reading, __ATOMIC_RELAXED);
    }
    const long quota = (long)(uint32_t)reading;
    return processors < quota ? processors : quota;
}
