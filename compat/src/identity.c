/* How a library says that it is rng's. */
#include "mirror.h"
#include <rng/version.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void rngi_mirror_identify(char *text, const char *stands_for)
{
    const char *vendor = rngi_mirror_gpu.vendor;
    snprintf(text, MIRROR_IDENTITY_SIZE, "rng %d.%d.%d as %s, for %s%s", RNG_VERSION_MAJOR,
             RNG_VERSION_MINOR, RNG_VERSION_PATCH, stands_for, vendor ? vendor : "CPUs",
             vendor ? " GPUs" : "");
}

static bool is_verbose(void)
{
    const char *setting = getenv("RNG_COMPAT_VERBOSE");
    char word[8];
    if (!setting || sscanf(setting, " %7s", word) < 1)
        return false;
    return strcmp(word, "0") != 0 && strcasecmp(word, "no") != 0 && strcasecmp(word, "off") != 0 &&
           strcasecmp(word, "false") != 0;
}

void rngi_mirror_announce(const char *identity)
{
    if (is_verbose())
        fprintf(stderr, "%s\n", identity);
}
