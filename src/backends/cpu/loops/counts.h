/* What the CPU loops of counts share. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_COUNTS_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_COUNTS_H

#include "backends/cpu/loops/rejection.h"

/* The columns of counts whose parameters are arrays. Poisson has only the first; p is at most 1/2.
 */
enum { RNGI_MEANS, RNGI_CHANCES, RNGI_TRIALS, RNGI_COUNT_COLUMNS };

/* A sampler of counts. Its set-up begins with an rngi_count_setup. */
typedef struct rngi_counter {
    double (*step)(const void *setup, double k, double mass); /* P(k + 1) from P(k) */
    rngi_attempts *attempts;                                  /* under the hat */
    uint64_t (*value)(const void *setup, rng_u64x2 words);
} rngi_counter;

/* The last stage of an attempt: the offset that the words proposed, or NaN. */
RNG_INLINE double rngi_hat_verdict(const rngi_count_setup *s, rng_u64x2 words, double offset,
                                   rngi_odds odds)
{
    rngi_proposal at = rngi_hat_propose(&s->hat, words);
    at.offset = offset;
    return rngi_hat_squeeze(&s->hat, at) | rngi_hat_test(s, at, odds) ? offset : RNGI_NAN;
}

/* Its loop, and the part of that for a small mean. */
void RNGI_HERE(rngi_make_counts)(const rngi_counter *counter, const void *setup,
                                 const rng_u64x2 *words, void *values, size_t count, char *scratch);
void RNGI_HERE(rngi_search_by_guide)(const rngi_counter *counter, const void *setup,
                                     const rng_u64x2 *words, uint64_t *values, size_t count);

/* For arrays of small means. They give counts as reals, and leave a few in a thousand with no
 * value. */
rngi_method RNGI_HERE(rngi_search_poissons), RNGI_HERE(rngi_search_binomials);

#endif
