/* Saved positions in files. */
#ifndef RNG_TOOLS_POSITION_FILE_H
#define RNG_TOOLS_POSITION_FILE_H

#include "options.h"

/* A generator at the position in o->load. With no engine given, o->engine becomes the file's. */
rng_generator *load_generator(options *o);

/* Refuses a path that save_position could not replace, before any value is written. */
void check_savable(const char *path);

/* Whatever happens, the file holds the old position or the new one. */
void save_position(rng_generator *gen, const char *path);

#endif
