#include "platform/isa.h"
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

enum { GENERIC, NARROW, WIDE, UNKNOWN };

/* A name from another architecture caps at its like, so that one setting serves a mixed cluster. */
static int read_cap(void)
{
    const char *setting = getenv("RNG_CPU_ISA");
    char name[16], more;
    const int words = setting ? sscanf(setting, " %15s %c", name, &more) : 0;
    if (words < 1)
        return WIDE;
    if (words > 1)
        return UNKNOWN;
    if (strcasecmp(name, "generic") == 0)
        return GENERIC;
    if (strcasecmp(name, "avx2") == 0 || strcasecmp(name, "neon") == 0)
        return NARROW;
    return strcasecmp(name, "avx512") == 0 || strcasecmp(name, "avx-512") == 0 ? WIDE : UNKNOWN;
}

rngi_isa rngi_choose_isa(void)
{
    const int cap = read_cap();
    if (cap == UNKNOWN)
        return RNGI_ISA_UNKNOWN;
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (cap >= WIDE && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        return RNGI_ISA_AVX512;
    if (cap >= NARROW && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("bmi2"))
        return RNGI_ISA_AVX2;
#elif defined(__aarch64__)
    if (cap >= NARROW)
        return RNGI_ISA_NEON;
#endif
    return RNGI_ISA_GENERIC;
}

const char *rngi_isa_name(rngi_isa isa)
{
    static const char *const names[] = {[RNGI_ISA_GENERIC] = "generic",
                                        [RNGI_ISA_AVX2] = "avx2",
                                        [RNGI_ISA_AVX512] = "avx512",
                                        [RNGI_ISA_NEON] = "neon"};
    return names[isa];
}
