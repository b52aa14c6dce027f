#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_PERMUTE_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_PERMUTE_H

#include "platform/isa.h"
#include <rng/distributions/permutation.h>
#include <stddef.h>

#define RNGI_PERMUTE_BATCH 256

/* rng_permutation_at on each of a batch of indices, in place. */
typedef void rngi_permute_batch(const rng_permutation_key *setup, uint64_t *indices, size_t count);
#ifdef RNGI_ISA
rngi_permute_batch RNGI_HERE(rngi_permute_loop);
#endif

#endif
