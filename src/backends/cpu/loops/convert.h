/* Loops between a sampler's types and an array's; see dispatch.h. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_CONVERT_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_CONVERT_H

#include "platform/isa.h"
#include <rng/type.h>
#include <stddef.h>

void RNGI_HERE(rngi_load_loop)(void *to, rng_type to_type, const void *from, rng_type from_type,
                               size_t count);
void RNGI_HERE(rngi_load_not_negative_loop)(float *to, const double *from, size_t count);
void RNGI_HERE(rngi_store_loop)(void *to, rng_type to_type, const void *from, rng_type from_type,
                                size_t count);

#endif
