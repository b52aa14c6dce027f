/* Poisson and binomial counts of a small mean, by inversion. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_COUNT_SEARCH_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_COUNT_SEARCH_H

#include "backends/cpu/loops/packing.h"

/* The columns of counts whose parameters are arrays. Poisson has only the first; p is at most 1/2.
 */
enum { RNGI_MEANS, RNGI_CHANCES, RNGI_TRIALS, RNGI_COUNT_COLUMNS };

void RNGI_HERE(rngi_search_by_guide)(const rngi_count_setup *setup, const rng_u64x2 *words,
                                     uint64_t *values, size_t count);

/* These give counts as reals, and leave a few in a thousand with no value. */
rngi_method RNGI_HERE(rngi_search_poissons), RNGI_HERE(rngi_search_binomials);

#endif
