/* Values as text, raw bytes or an npy file, on standard output. */
#ifndef RNG_TOOLS_OUTPUT_H
#define RNG_TOOLS_OUTPUT_H

#include "options.h"

/* A failed write ends the command. These give false once the reader has closed the pipe. */
bool write_header(const options *o);
bool write_values(const options *o, const void *values, size_t count);
void close_output(void);

#endif
