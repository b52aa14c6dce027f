/* Builds an alias table in linear time (Vose, "A linear algorithm for generating random numbers
 * with a given distribution", 1991). Sums are in integers, so no rounding builds up. */
#include "distributions/choice.h"
#include "tables/table.h"
#include <math.h>
#include <stdlib.h>

static const rngi_u128 full = (rngi_u128)1 << 64;

/* Scales the weights so that they sum to n full entries. */
static void scale_weights(rngi_u128 *mass, const double *weights, size_t n)
{
    double greatest = 0;
    for (size_t i = 0; i < n; i++)
        greatest = rngi_greater(greatest, weights[i]);
    /* The greatest weight is scaled to under 2^95, so that 2^32 of them sum to under 2^127. */
    const int shift = 94 - ilogb(greatest);
    rngi_u128 sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += (rngi_u128)ldexp(weights[i], shift);
    const double factor = (double)(full * n) / (double)sum;
    for (size_t i = 0; i < n; i++)
        mass[i] = (rngi_u128)(ldexp(weights[i], shift) * factor);
}

/* A small entry is topped up from the first large one, which may turn small in its turn. Entries
 * left without a partner are full but for rounding, and are their own aliases. */
static void pair_up(uint64_t *entries, rngi_u128 *mass, size_t n)
{
    const uint64_t mask = rngi_alias_mask((uint32_t)(n - 1));
    for (size_t i = 0; i < n; i++)
        entries[i] = i;
    size_t large = 0;
    for (size_t i = 0; i < n; i++) {
        for (size_t small = i; small <= i && mass[small] < full; small = large) {
            while (large < n && mass[large] < full)
                large++;
            if (large == n)
                return;
            entries[small] = ((uint64_t)mass[small] & ~mask) | large;
            mass[large] -= full - mass[small];
        }
    }
}

bool rngi_build_alias(uint64_t *entries, const double *weights, size_t n)
{
    rngi_u128 *mass = malloc(n * sizeof *mass);
    if (!mass)
        return false;
    scale_weights(mass, weights, n);
    pair_up(entries, mass, n);
    free(mass);
    return true;
}
