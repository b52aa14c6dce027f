/* A line on standard error while a long command works, if that is a terminal and the values go
 * elsewhere. */
#ifndef RNG_TOOLS_PROGRESS_H
#define RNG_TOOLS_PROGRESS_H

#include <stdint.h>

void progress_start(void);
void progress_show(uint64_t done, uint64_t total); /* a total of 0 is unknown */
void progress_clear(void);

#endif
