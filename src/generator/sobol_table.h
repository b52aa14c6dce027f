/* The table of a quasi-random generator; engines/sobol_stream.h gives its layout. */
#ifndef RNG_SRC_GENERATOR_SOBOL_TABLE_H
#define RNG_SRC_GENERATOR_SOBOL_TABLE_H

#include "generator/generator.h"

/* Gives `sobol` a new table in the back end's memory, for the position's seed and dimensions. On
 * failure nothing has changed. */
rng_status rngi_make_sobol_table(rng_generator *gen, const rng_position *position,
                                 rngi_sobol *sobol);

#endif
