/* Rejection on the CPU, in vectors: first attempts for a whole batch, then rounds of attempts for
 * the failures, packed together. The values are those of RNGI_FIRST_SUCCESS. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_REJECTION_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_REJECTION_H

#include "backends/cpu/loops/packing.h"

/* The most draws in a call of a loop: a tile. Larger batches have fewer rounds per value. */
#define RNGI_BATCH 1024

/* An attempt for each of at most RNGI_BATCH draws; a failure gives RNGI_NAN. */
typedef void rngi_attempts(const void *setup, const rng_u64x2 *restrict words,
                           double *restrict values, size_t count);

/* From an inline function that takes `by_element` first, spells `name`_alike for one set-up and
 * `name`_by_element for columns. */
#define RNGI_BOTH_WAYS(name)                                                                   \
    static void name##_alike(const void *restrict setup, const rng_u64x2 *restrict words,      \
                             double *restrict values, size_t count)                            \
    {                                                                                          \
        name(false, setup, words, values, count);                                              \
    }                                                                                          \
    static void name##_by_element(const void *restrict setup, const rng_u64x2 *restrict words, \
                                  double *restrict values, size_t count)                       \
    {                                                                                          \
        name(true, setup, words, values, count);                                               \
    }

typedef struct rngi_rejection {
    rngi_attempts *squeezes; /* null, or cheaper attempts that give NaN when in doubt too */
    rngi_attempts *attempts;
    rngi_purpose purpose;
    /* The set-up is that many columns, or 0 if it is one for all. Attempts that follow squeezes
     * get packed columns, and may use the scratch memory after those. */
    size_t width;
} rngi_rejection;

/* Takes an rngi_pack from the scratch memory. */
void RNGI_HERE(rngi_reject)(const rngi_rejection *method, const void *setup, const rng_u64x2 *words,
                            double *values, size_t count, char *scratch);

/* rngi_private_words for each draw. */
void RNGI_HERE(rngi_private_loop)(const rng_u64x2 *words, rng_u64x2 *next, size_t count,
                                  uint32_t attempt, rngi_purpose purpose);

#endif
