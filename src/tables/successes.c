/* The chances of each number of successes: the convolution of the trials, merged in pairs like a
 * binary counter. Chances are integers in units of 2^-63, so that every machine gets the same ones.
 * Those that round to 0 are dropped, so m trials keep at most 9 sqrt(m), and the work is n log n.
 */
#include "tables/table.h"
#include <stdlib.h>

#define CERTAIN (UINT64_C(1) << 63)

typedef struct trial_set {
    uint64_t *chances; /* of first, first + 1, ... successes */
    size_t first, count;
} trial_set;

static uint64_t convolve_at(const trial_set *a, const trial_set *b, size_t k)
{
    const size_t end = k < a->count ? k + 1 : a->count;
    rngi_u128 sum = CERTAIN / 2;
    for (size_t i = k < b->count ? 0 : k - b->count + 1; i < end; i++)
        sum += (rngi_u128)a->chances[i] * b->chances[k - i];
    return (uint64_t)(sum >> 63);
}

/* Merges b, which follows a in memory, into a. The work space follows b. */
static void merge(trial_set *a, const trial_set *b)
{
    uint64_t *merged = b->chances + b->count;
    size_t count = a->count + b->count - 1, skipped = 0;
    for (size_t k = 0; k < count; k++)
        merged[k] = convolve_at(a, b, k);
    while (merged[count - 1] == 0)
        count--;
    while (merged[skipped] == 0)
        skipped++;
    a->first += b->first + skipped;
    a->count = count - skipped;
    memmove(a->chances, merged + skipped, a->count * sizeof *merged);
}

/* The stack has a set for each bit of the trials so far, and one to start from. */
enum { MOST_SETS = 35 };

static trial_set convolve_all(uint64_t *space, const double *p, size_t n)
{
    trial_set stack[MOST_SETS] = {{space, 0, 1}};
    trial_set *top = stack;
    space[0] = CERTAIN;
    for (size_t i = 0; i < n; i++) {
        top[1] = (trial_set){top->chances + top->count, 0, 2};
        top++;
        top->chances[1] = (uint64_t)(p[i] * 0x1p63);
        top->chances[0] = CERTAIN - top->chances[1];
        for (size_t carry = i; carry & 1; carry >>= 1, top--)
            merge(top - 1, top);
    }
    for (; top > stack; top--)
        merge(top - 1, top);
    return stack[0];
}

rngi_success_weights rngi_weigh_successes(const double *p, size_t n)
{
    /* A merge of sets with m + 1 chances for m trials needs no more than this. */
    uint64_t *space = malloc(2 * (n + MOST_SETS) * sizeof *space);
    if (!space)
        return (rngi_success_weights){NULL, 0, 0};
    const trial_set all = convolve_all(space, p, n);
    double *weights = malloc(all.count * sizeof *weights);
    for (size_t k = 0; weights && k < all.count; k++)
        weights[k] = (double)all.chances[k];
    free(space);
    return (rngi_success_weights){weights, all.first, all.count};
}
