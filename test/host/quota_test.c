/* A container's CPU quota caps the default thread count. The linker sends the library's fopen here,
 * to files as container runtimes and systemd lay them out. */
#include "platform/quota.h"
#include "support/check.h"
#include "support/rations.h"
#include <rng/rng.h>
#include <string.h>

#define GROUPS "/proc/self/cgroup"
#define MOUNTS "/proc/self/mountinfo"
#define V2_MOUNT "30 24 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate\n"
#define V1_MOUNT(root, names) \
    "35 30 0:31 " root " /sys/fs/cgroup/" names " ro master:9 - cgroup cgroup rw," names "\n"

static const char *const *files; /* path, text, path, text, ..., null */

FILE *__wrap_fopen(const char *path, const char *mode)
{
    for (const char *const *file = files; *file; file += 2)
        if (strcmp(*file, path) == 0)
            return fmemopen((void *)file[1], strlen(file[1]), "r");
    return NULL;
}

#define QUOTA_WITH(...) (files = (const char *const[]){__VA_ARGS__, NULL}, rngi_read_cpu_quota())

static long quota_of_v2_container(const char *limit)
{
    return QUOTA_WITH(GROUPS, "0::/\n", MOUNTS, V2_MOUNT, "/sys/fs/cgroup/cpu.max", limit);
}

static void v2_is_read(void)
{
    CHECK(quota_of_v2_container("400000 100000\n") == 4);
    CHECK(quota_of_v2_container("150000 100000\n") == 2);
    CHECK(quota_of_v2_container("1000 100000\n") == 1);
    CHECK(quota_of_v2_container("max 100000\n") == 0);
    CHECK(quota_of_v2_container("100000 0\n") == 0 && quota_of_v2_container("\n") == 0);
}

static void the_tightest_ancestor_counts(void)
{
    CHECK(QUOTA_WITH(GROUPS, "0::/pods/a:b/c\n", MOUNTS, V2_MOUNT,
                     "/sys/fs/cgroup/pods/a:b/c/cpu.max", "max 100000\n",
                     "/sys/fs/cgroup/pods/a:b/cpu.max", "300000 100000\n",
                     "/sys/fs/cgroup/pods/cpu.max", "800000 100000\n", "/sys/fs/cpu.max",
                     "1 100000\n") == 3);
}

/* The container's group is the root of the mount, and cpuset is not cpu. */
static long quota_of_v1_container(const char *limit)
{
    return QUOTA_WITH(GROUPS, "5:cpuset:/other\n4:cpu,cpuacct:/docker/f00\n0::/\n", MOUNTS,
                      V1_MOUNT("/", "cpuset") V1_MOUNT("/docker/f0", "cpu")
                          V1_MOUNT("/docker/f00", "cpu,cpuacct"),
                      "/sys/fs/cgroup/cpuset/cpu.cfs_quota_us", "1\n",
                      "/sys/fs/cgroup/cpuset/cpu.cfs_period_us", "1\n",
                      "/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", limit,
                      "/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "50000\n");
}

static void v1_is_read(void)
{
    CHECK(quota_of_v1_container("250000\n") == 5);
    CHECK(quota_of_v1_container("-1\n") == 0);
}

static void odd_mounts_are_no_obstacle(void)
{
    char mounts[20000];
    snprintf(mounts, sizeof mounts, "1 0 0:1 / / rw - overlay overlay lowerdir=%015000d\n%s", 0,
             "2 1 0:2 / /my\\040groups rw - cgroup2 none rw");
    CHECK(QUOTA_WITH(GROUPS, "0::/a", MOUNTS, mounts, "/my groups/a/cpu.max", "6 1") == 6);
    CHECK(QUOTA_WITH(GROUPS, "0::/\nnonsense\n\n", MOUNTS, "\n - cgroup2 \n") == 0);
    CHECK(QUOTA_WITH(GROUPS, "0::/\n") == 0 && QUOTA_WITH(MOUNTS, V2_MOUNT) == 0);
}

static long threads_started_by_a_fill(int setting)
{
    static float out[4 << 18];
    rng_generator *gen;
    CHECK(rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, 1) == RNG_OK);
    CHECK(rng_set_threads(gen, setting) == RNG_OK);
    given.threads_started = 0;
    CHECK(rng_fill_uniform(gen, rng_f32(out, sizeof out / sizeof *out), 0, 1) == RNG_OK);
    rng_destroy(gen);
    return given.threads_started;
}

static void only_the_default_is_capped(void)
{
    static const char *const one_processor[] = {
        GROUPS, "0::/\n", MOUNTS, V2_MOUNT, "/sys/fs/cgroup/cpu.max", "100000 100000\n", NULL};
    files = one_processor;
    CHECK(threads_started_by_a_fill(0) == 0 && threads_started_by_a_fill(3) == 2);
    CHECK(rngi_within_cpu_quota(64) == 1);
}

int main(void)
{
    v2_is_read();
    the_tightest_ancestor_counts();
    v1_is_read();
    odd_mounts_are_no_obstacle();
    only_the_default_is_capped();
    return 0;
}
