/* Permutations, shuffles, and weighted sampling without replacement.
 *
 * A permutation takes four words, whatever its length, and from one position the first three calls
 * all use the same one. Indices can be written to any type that holds each of them exactly.
 *
 * A workspace is memory on the generator's back end, aligned to 8 bytes. If it is null, the call
 * allocates and frees its own; on a GPU that waits for the stream, and cannot be captured. */
#ifndef RNG_HOST_PERMUTATIONS_H
#define RNG_HOST_PERMUTATIONS_H

#include <rng/host/array.h>
#include <rng/host/generator.h>

/* What the calls below wrap. Arrays pass by pointer, so that they can grow. */
RNGI_API rng_status rng_fill_permutation_ptr(rng_generator *gen, const rng_array *out);
RNGI_API rng_status rng_permute_ptr(rng_generator *gen, const rng_array *out, const rng_array *x);
RNGI_API rng_status rng_shuffle_ptr(rng_generator *gen, const rng_array *x, void *workspace,
                                    size_t bytes);
RNGI_API rng_status rng_sample_ptr(rng_generator *gen, const rng_array *out,
                                   const rng_array *weights, void *workspace, size_t bytes);

/* 0 ... n - 1 in a random order, where n is the whole array's count. So a shard of k elements is a
 * sample of k from n without replacement, at the cost of k. */
static inline rng_status rng_fill_permutation(rng_generator *gen, rng_array out)
{
    return rng_fill_permutation_ptr(gen, &out);
}

/* out[i] = x[p[i]] along the first dimension, for a random permutation p. x has out's type and
 * shape (if out is a shard, its whole shape), and lies apart from it. */
static inline rng_status rng_permute(rng_generator *gen, rng_array out, rng_array x)
{
    return rng_permute_ptr(gen, &out, &x);
}

/* The same in place. The workspace is as large as x's elements together. */
static inline rng_status rng_shuffle(rng_generator *gen, rng_array x, void *workspace, size_t bytes)
{
    return rng_shuffle_ptr(gen, &x, workspace, bytes);
}

#define RNG_SAMPLE_BYTES_PER_WEIGHT 32 /* of workspace */

/* Distinct row-major indices of `weights`, in the order drawn: each in proportion to its weight
 * among those left. Weights are of any type, finite and not negative, and at least as many must be
 * positive as out has elements. It takes two words per weight. On a GPU it waits for the stream, to
 * learn whether the weights are valid, and so cannot be captured. */
static inline rng_status rng_sample(rng_generator *gen, rng_array out, rng_array weights,
                                    void *workspace, size_t bytes)
{
    return rng_sample_ptr(gen, &out, &weights, workspace, bytes);
}

#endif
