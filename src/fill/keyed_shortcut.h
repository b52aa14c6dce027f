/* A few keyed uniforms or normals from Philox, made as a kernel makes them. That is what a loop
 * over particles asks for, and a job would cost several times as much as the values. */
#ifndef RNG_SRC_FILL_KEYED_SHORTCUT_H
#define RNG_SRC_FILL_KEYED_SHORTCUT_H

#include "platform/isa.h"
#include <rng/host/fills.h>
#include <stdbool.h>

/* Returns false, having changed nothing, for any other call and any invalid one. There are two
 * parameters, no pointer is null, and the floating-point mode is the default. */
typedef bool rngi_keyed_shortcut_function(rng_position *position, rng_distribution distribution,
                                          const rng_array *out, const rng_param *params);
RNGI_DECLARE_COPIES(rngi_keyed_shortcut_function, rngi_keyed_shortcut);

#endif
