/* Gammas with a shape for each element, for the array loops of all that is made from them. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_GAMMAS_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_GAMMAS_H

#include "backends/cpu/loops/rejection.h"

/* Gammas of scale 1, with shapes below 1 raised. An invalid shape counts as 1. Returns false if
 * none was raised. */
bool RNGI_HERE(rngi_draw_cubes)(const double *shapes, const rng_u64x2 *words, double *values,
                                size_t count, char *scratch);

/* Beta's two such gammas. Returns the words of the factors that lower them, or null if none was
 * raised. Those, and `others`, are taken from the scratch memory. */
rng_u64x2 *RNGI_HERE(rngi_draw_cube_pairs)(const double *a, const double *b, const rng_u64x2 *words,
                                           double *values, double **others, size_t count,
                                           char **scratch);

/* rngi_noncentral_part for each element, in the scratch memory. */
double *RNGI_HERE(rngi_draw_noncentral_parts)(const double *noncs, const rng_u64x2 *words,
                                              size_t count, char *scratch);

#endif
