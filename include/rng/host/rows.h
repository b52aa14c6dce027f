/* Rows: results that are vectors, or come from one. docs/rows.md has the methods and their limits.
 *
 * The last dimension is the row. The others are as in any fill, and inputs are broadcast over them.
 * A row takes four words, whatever its length. An invalid scalar fails the call; an invalid row
 * gets NaN, or all ones in an integer, and rng_poll reports it. Inputs lie apart from out.
 *
 * A workspace is memory on the generator's back end, aligned to 8 bytes. If it is null, the call
 * allocates and frees its own; on a GPU that waits for the stream, and cannot be captured. */
#ifndef RNG_HOST_ROWS_H
#define RNG_HOST_ROWS_H

#include <rng/host/fills.h>

/* Each takes the parameters of its wrapper, in the same order, with rng_each around an array.
 * No distribution has these numbers, so rng_fill and rng_fill_rows refuse each other's. */
typedef enum rng_row_operation {
    RNG_CATEGORICAL = 1001,
    RNG_WEIGHTED_CATEGORICAL = 1002,
    RNG_DIRICHLET = 1003,
    RNG_MULTINOMIAL = 1004,
    RNG_MULTIVARIATE_HYPERGEOMETRIC = 1005,
    RNG_DIRECTION = 1006,
    RNG_MULTIVARIATE_NORMAL = 1007,
    RNG_PERMUTE_ROWS = 1008,
    RNG_SHUFFLE_ROWS = 1009
} rng_row_operation;

RNGI_API rng_status rng_fill_rows(rng_generator *gen, rng_row_operation operation,
                                  const rng_array *out, const rng_param *params, size_t param_count,
                                  void *workspace, size_t bytes);

/* The bytes of workspace which that call needs. It checks the arguments, and reads no element. */
RNGI_API rng_status rng_rows_workspace(rng_generator *gen, rng_row_operation operation,
                                       const rng_array *out, const rng_param *params,
                                       size_t param_count, size_t *bytes);

static inline rng_status rngi_fill_rows_from(rng_generator *gen, rng_row_operation operation,
                                             const rng_array *out, const rng_array *in,
                                             void *workspace, size_t bytes)
{
    const rng_param param = rng_each(in);
    return rng_fill_rows(gen, operation, out, &param, 1, workspace, bytes);
}

/* An index for each row of logits, in proportion to exp(logit / temperature); so out lacks their
 * last dimension. A logit of -infinity is never chosen. Temperature 0 gives the first largest. */
static inline rng_status rng_fill_categorical(rng_generator *gen, rng_array out, rng_array logits,
                                              rng_param temperature, void *workspace, size_t bytes)
{
    const rng_param params[] = {rng_each(&logits), temperature};
    return rng_fill_rows(gen, RNG_CATEGORICAL, &out, params, 2, workspace, bytes);
}

/* The same in proportion to weights, which need not sum to 1. */
static inline rng_status rng_fill_weighted_categorical(rng_generator *gen, rng_array out,
                                                       rng_array weights, void *workspace,
                                                       size_t bytes)
{
    return rngi_fill_rows_from(gen, RNG_WEIGHTED_CATEGORICAL, &out, &weights, workspace, bytes);
}

/* Weights that sum to 1. An alpha of 0 gives 0. */
static inline rng_status rng_fill_dirichlet(rng_generator *gen, rng_array out, rng_array alpha,
                                            void *workspace, size_t bytes)
{
    return rngi_fill_rows_from(gen, RNG_DIRICHLET, &out, &alpha, workspace, bytes);
}

/* How often each item comes up in n draws by weight. */
static inline rng_status rng_fill_multinomial(rng_generator *gen, rng_array out, rng_param n,
                                              rng_array weights, void *workspace, size_t bytes)
{
    const rng_param params[] = {n, rng_each(&weights)};
    return rng_fill_rows(gen, RNG_MULTINOMIAL, &out, params, 2, workspace, bytes);
}

/* How many of each kind are in a sample without replacement, from `counts` of each. */
static inline rng_status rng_fill_multivariate_hypergeometric(rng_generator *gen, rng_array out,
                                                              rng_param sample, rng_array counts,
                                                              void *workspace, size_t bytes)
{
    const rng_param params[] = {sample, rng_each(&counts)};
    return rng_fill_rows(gen, RNG_MULTIVARIATE_HYPERGEOMETRIC, &out, params, 2, workspace, bytes);
}

/* Uniform unit vectors. */
static inline rng_status rng_fill_direction(rng_generator *gen, rng_array out, void *workspace,
                                            size_t bytes)
{
    return rng_fill_rows(gen, RNG_DIRECTION, &out, NULL, 0, workspace, bytes);
}

/* mean + factor z, for a d x k factor. In place of four words, a row takes k values of
 * rng_fill_normal as its z, so quasi-random engines serve too. */
static inline rng_status rng_fill_multivariate_normal(rng_generator *gen, rng_array out,
                                                      rng_array mean, rng_array factor,
                                                      void *workspace, size_t bytes)
{
    const rng_param params[] = {rng_each(&mean), rng_each(&factor)};
    return rng_fill_rows(gen, RNG_MULTIVARIATE_NORMAL, &out, params, 2, workspace, bytes);
}

/* A d x d factor, which times its transpose is the covariance, with the same bits on every machine.
 * Both are in host memory and in C order. The covariance may be singular: the factor's columns from
 * *rank on are then 0. `rank` may be null. The generator only holds the message of a failure. */
RNGI_API rng_status rng_factor_covariance(rng_generator *gen, double *factor,
                                          const double *covariance, size_t d, size_t *rank);

/* Each row of x in a random order of its own. x has out's type. */
static inline rng_status rng_permute_rows(rng_generator *gen, rng_array out, rng_array x,
                                          void *workspace, size_t bytes)
{
    return rngi_fill_rows_from(gen, RNG_PERMUTE_ROWS, &out, &x, workspace, bytes);
}

/* The same in place. */
static inline rng_status rng_shuffle_rows(rng_generator *gen, rng_array x, void *workspace,
                                          size_t bytes)
{
    return rng_fill_rows(gen, RNG_SHUFFLE_ROWS, &x, NULL, 0, workspace, bytes);
}

#endif
