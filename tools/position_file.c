#include "position_file.h"
#include "fail.h"
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The record's layout is the library's own, so ask each engine whether it is its record. */
static rng_engine engine_of(const unsigned char *record, size_t size)
{
    for (rng_engine engine = 1; rng_engine_name(engine); engine++) {
        rng_generator *gen;
        const bool loads = rng_create(&gen, engine, RNG_BACKEND_CPU, 0) == RNG_OK &&
                           rng_load_position(gen, record, size) == RNG_OK;
        rng_destroy(gen);
        if (loads)
            return engine;
    }
    return RNG_PHILOX4X32_10; /* which will say what is wrong */
}

rng_generator *load_generator(options *o)
{
    unsigned char record[RNG_RECORD_SIZE + 1];
    FILE *file = fopen(o->load, "rb");
    const size_t size = file ? fread(record, 1, sizeof record, file) : 0;
    if (!file || ferror(file))
        REFUSE("cannot read the position in '%s': %s", o->load, strerror(errno));
    fclose(file);
    if (!o->engine)
        o->engine = engine_of(record, size);
    rng_generator *gen;
    check(NULL, rng_create(&gen, o->engine, o->backend, 0));
    if (rng_load_position(gen, record, size) != RNG_OK)
        REFUSE("cannot load '%s': %s", o->load, rng_message(gen));
    if (size > RNG_RECORD_SIZE)
        REFUSE("cannot load '%s': it is longer than a saved position", o->load);
    return gen;
}

/* A new file beside the one that it will replace. */
typedef struct draft {
    char target[PATH_MAX], path[PATH_MAX + sizeof ".XXXXXX"];
    int file;
} draft;

static mode_t mode_of_new_files(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static draft open_draft(const char *path, int exit_status)
{
    draft d;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (!*path || (exists && !S_ISREG(old.st_mode)))
        fail(exit_status, "cannot save the position in '%s': it is not a regular file", path);
    if (!realpath(path, d.target)) /* a link stays a link */
        snprintf(d.target, sizeof d.target, "%s", path);
    snprintf(d.path, sizeof d.path, "%s.XXXXXX", d.target);
    d.file = mkstemp(d.path);
    if (d.file < 0)
        fail(exit_status, "cannot save the position in '%s': %s", path, strerror(errno));
    fchmod(d.file, exists ? old.st_mode & 0777 : mode_of_new_files());
    return d;
}

void check_savable(const char *path)
{
    const draft d = open_draft(path, EXIT_BAD_INPUT);
    close(d.file);
    unlink(d.path);
}

void save_position(rng_generator *gen, const char *path)
{
    unsigned char record[RNG_RECORD_SIZE];
    check(gen, rng_save_position(gen, record, sizeof record));
    const draft d = open_draft(path, EXIT_FAILURE);
    errno = ENOSPC; /* a short write sets none */
    if (write(d.file, record, sizeof record) != sizeof record || fsync(d.file) != 0 ||
        close(d.file) != 0 || rename(d.path, d.target) != 0) {
        const int cause = errno;
        unlink(d.path);
        fail(EXIT_FAILURE, "cannot save the position in '%s': %s", path, strerror(cause));
    }
}
