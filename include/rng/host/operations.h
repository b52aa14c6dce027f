/* Random operations on inputs. `out` may be an input itself, and inputs are broadcast to its shape.
 *
 * All take one word per element. From one position the dropouts and merges all make the same mask,
 * whatever their type: a backward pass sets the saved position and applies the operation to the
 * gradient, or asks rng_fill_mask. rng_shared(out, dimensions) broadcasts one mask over some
 * dimensions. A probability is rounded to f32, then up to a multiple of 2^-24. */
#ifndef RNG_HOST_OPERATIONS_H
#define RNG_HOST_OPERATIONS_H

#include <rng/host/fills.h>

/* 1 if kept, else 0, in any type. RNG_PACKED_BIT needs C order, and in a shard or shared mask, rows
 * that are multiples of 8 long. Spare bits of its last byte are 0. */
static inline rng_status rng_fill_mask(rng_generator *gen, rng_array out, double keep)
{
    return rngi_fill_reals(gen, RNG_MASK, out, 1, keep, 0);
}

/* x with probability `keep`, else 0. */
static inline rng_status rng_unscaled_dropout(rng_generator *gen, rng_array out, rng_array x,
                                              double keep)
{
    const rng_param params[] = {rng_each(&x), rng_real(keep)};
    return rng_fill(gen, RNG_UNSCALED_DROPOUT, &out, params, 2);
}

/* x (1 / keep) with probability `keep`, else 0. */
static inline rng_status rng_scaled_dropout(rng_generator *gen, rng_array out, rng_array x,
                                            double keep)
{
    const rng_param params[] = {rng_each(&x), rng_real(keep)};
    return rng_fill(gen, RNG_SCALED_DROPOUT, &out, params, 2);
}

/* a x + b with probability `keep`, else a alpha + b. */
static inline rng_status rng_alpha_dropout(rng_generator *gen, rng_array out, rng_array x,
                                           double keep, double a, double b, double alpha)
{
    const rng_param params[] = {rng_each(&x), rng_real(keep), rng_real(a), rng_real(b),
                                rng_real(alpha)};
    return rng_fill(gen, RNG_ALPHA_DROPOUT, &out, params, 5);
}

/* y with probability t, else x. An integer output takes inputs of its own type. */
static inline rng_status rng_merge(rng_generator *gen, rng_array out, rng_array x, rng_array y,
                                   double t)
{
    const rng_param params[] = {rng_each(&x), rng_each(&y), rng_real(t)};
    return rng_fill(gen, RNG_MERGE, &out, params, 3);
}

/* x, as f32, rounded to one of its two neighbours in out's type, f16 or bf16, with probabilities
 * that make the expectation x. Beyond the type's finite range it rounds to nearest. */
static inline rng_status rng_stochastic_round(rng_generator *gen, rng_array out, rng_array x)
{
    const rng_param param = rng_each(&x);
    return rng_fill(gen, RNG_STOCHASTIC_ROUND, &out, &param, 1);
}

#endif
