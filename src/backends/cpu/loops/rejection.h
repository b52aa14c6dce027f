/* Rejection on the CPU, in vectors: first attempts for a whole batch, then rounds of attempts for
 * the failures, packed together. The values are those of RNGI_FIRST_SUCCESS. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_REJECTION_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_REJECTION_H

#include "backends/cpu/loops/loops.h"

/* The most draws in a call of a loop: a tile. Larger batches have fewer rounds per value. */
#define RNGI_BATCH 1024

/* Takes an array of `count` elements from the front of a loop's scratch memory. */
static inline void *rngi_take(char **scratch, size_t count, size_t size)
{
    void *array = *scratch;
    *scratch += (count + RNGI_SCRATCH_UNIT - 1) / RNGI_SCRATCH_UNIT * RNGI_SCRATCH_UNIT * size;
    return __builtin_assume_aligned(array, 64);
}

/* Long computations go in stages, since a processor overlaps only short chains of dependent steps.
 * A stage may name the same proposal again: the compiler drops the work on fields it leaves unused.
 */
#define RNGI_STAGE(i, count) RNGI_INDEPENDENT for (size_t i = 0; i < (count); i++)

/* An attempt for each of at most RNGI_BATCH draws. */
typedef void rngi_attempts(const void *setup, const rng_u64x2 *restrict words,
                           double *restrict values, size_t count);

typedef struct rngi_rejection {
    rngi_attempts *squeezes; /* null, or cheaper attempts that give NaN when in doubt too */
    rngi_attempts *attempts;
    rngi_purpose purpose;
} rngi_rejection;

/* Uses 28 bytes of scratch for each value. */
void RNGI_HERE(rngi_reject)(const rngi_rejection *method, const void *setup, const rng_u64x2 *words,
                            double *values, size_t count, char *scratch);

/* rngi_private_words for each draw. */
void RNGI_HERE(rngi_private_loop)(const rng_u64x2 *words, rng_u64x2 *next, size_t count,
                                  uint32_t attempt, rngi_purpose purpose);

#endif
