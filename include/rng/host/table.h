/* Distributions that draw from a table, which is built once. A table lies on the back end of the
 * generator that made it. It is read-only: any generator on that device may use it, on any thread.
 */
#ifndef RNG_HOST_TABLE_H
#define RNG_HOST_TABLE_H

#include <rng/alias.h>
#include <rng/host/fills.h>

#define RNG_MAX_TABLE_SIZE (UINT64_C(1) << 32) /* weights, or trials */

/* Index i with probability weights[i] / sum. The weights are in host memory, finite, not negative
 * and not all zero. On failure *table is null. */
RNGI_API rng_status rng_create_choice(rng_generator *gen, rng_table **table, const double *weights,
                                      size_t n);

/* The same, but a fill gives item i and not i. The table keeps a copy of the n items, which have
 * the type that fills will write and lie in host memory or on the generator's back end. */
RNGI_API rng_status rng_create_choice_of(rng_generator *gen, rng_table **table,
                                         const double *weights, size_t n, rng_type type,
                                         const void *items);

/* The successes in n trials, of which trial i succeeds with probability p[i], in host memory. */
RNGI_API rng_status rng_create_poisson_binomial(rng_generator *gen, rng_table **table,
                                                const double *p, size_t n);

/* Through any generator that can use it, once no fill or kernel reads it. Null does nothing. */
RNGI_API rng_status rng_destroy_table(rng_generator *gen, rng_table *table);

/* For rng_choice and rng_poisson_binomial in a kernel. `table` must not be null. */
RNGI_API void rng_get_alias(const rng_table *table, rng_alias *alias);

static inline rng_status rng_fill_choice(rng_generator *gen, rng_array out, const rng_table *table)
{
    const rng_param param = rng_from_table(table);
    return rng_fill(gen, RNG_CHOICE, &out, &param, 1);
}

static inline rng_status rng_fill_poisson_binomial(rng_generator *gen, rng_array out,
                                                   const rng_table *table)
{
    const rng_param param = rng_from_table(table);
    return rng_fill(gen, RNG_POISSON_BINOMIAL, &out, &param, 1);
}

#endif
