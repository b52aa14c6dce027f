/* Rejection on the CPU, in vectors: first attempts for a whole batch, then rounds of attempts for
 * the failures, packed together. The values are those of RNGI_FIRST_SUCCESS. */
#ifndef RNG_SRC_DISTRIBUTIONS_REJECTION_H
#define RNG_SRC_DISTRIBUTIONS_REJECTION_H

#include "distributions/loops.h"

#define RNGI_BATCH 1024 /* a tile; larger batches have fewer rounds a value */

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

void RNGI_HERE(rngi_reject)(const rngi_rejection *method, const void *setup, const rng_u64x2 *words,
                            double *values, size_t count);

/* rngi_private_words for each draw. */
void RNGI_HERE(rngi_private_loop)(const rng_u64x2 *words, rng_u64x2 *next, size_t count,
                                  uint32_t attempt, rngi_purpose purpose);

/* Defines sampler `name`'s loop from name_batch(setup, words, values, count). */
#define RNGI_LOOP_IN_BATCHES(name, value)                                                     \
    void RNGI_HERE(rngi_##name##_loop)(const rngi_setup *setup, const void *items,            \
                                       const void *const *inputs, void *values, size_t count) \
    {                                                                                         \
        for (size_t i = 0; i < count; i += RNGI_BATCH)                                        \
            name##_batch(&setup->name, (const rng_u64x2 *)items + i, (value *)values + i,     \
                         count - i < RNGI_BATCH ? count - i : RNGI_BATCH);                    \
    }

#endif
