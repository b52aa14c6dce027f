/* A covariance's factor, by Cholesky's method with pivoting, in a fixed order of operations. It
 * works on correlations, so that no variable's unit matters. Each column takes the variable that
 * those before it explain least, until what is left of every variance is rounding error. */
#include "generator/explain.h"
#include "platform/float_mode.h"
#include <rng/rng.h>
#include <stdlib.h>

/* How far a correlation may lie from its mirror image. It allows for a covariance that was worked
 * out in f32. */
#define TOLERANCE 1e-6

typedef struct cholesky {
    const double *covariance;
    size_t d, rank;
    double *factor;     /* of the correlations */
    double *deviations; /* standard */
    double *left;       /* of each variance, as a fraction; negative once it has been a pivot */
} cholesky;

static rng_status refuse_entry(rng_generator *gen, const cholesky *c, const char *must, size_t i,
                               size_t j)
{
    return rngi_fail(gen, RNG_ERROR_PARAMETER, "covariance must be %s (covariance[%zu][%zu] = %s)",
                     must, i, j, rngi_spell_real(c->covariance[i * c->d + j]).text);
}

/* Infinite where a variable that does not vary has a covariance. */
static double correlation(const cholesky *c, size_t i, size_t j)
{
    const double entry = c->covariance[i * c->d + j];
    return entry == 0 ? 0 : rngi_div(rngi_div(entry, c->deviations[i]), c->deviations[j]);
}

static rng_status check_entries(rng_generator *gen, const cholesky *c)
{
    const size_t d = c->d;
    for (size_t i = 0; i < d * d; i++)
        if (!rngi_is_finite(c->covariance[i]))
            return refuse_entry(gen, c, "finite", i / d, i % d);
    for (size_t i = 0; i < d; i++) {
        const double variance = c->covariance[i * d + i];
        if (variance < 0)
            return refuse_entry(gen, c, "positive semidefinite", i, i);
        c->deviations[i] = rngi_sqrt(rngi_size(variance));
        c->left[i] = variance > 0;
        for (size_t j = 0; j < i; j++) {
            if (rngi_size(correlation(c, i, j)) > 1 + TOLERANCE)
                return refuse_entry(gen, c, "positive semidefinite", i, j);
            if (rngi_size(rngi_sub(correlation(c, i, j), correlation(c, j, i))) > TOLERANCE)
                return refuse_entry(gen, c, "symmetric", i, j);
        }
    }
    return RNG_OK;
}

/* What the columns so far leave of a correlation, which is read from the lower triangle. */
static double unexplained(const cholesky *c, size_t i, size_t j)
{
    double rest = i < j ? correlation(c, j, i) : correlation(c, i, j);
    for (size_t k = 0; k < c->rank; k++)
        rest = rngi_fma(-c->factor[i * c->d + k], c->factor[j * c->d + k], rest);
    return rest;
}

#define WAS_PIVOT (-RNGI_INFINITY)

/* Returns false, having done nothing, if no variance is left. */
static bool add_column(cholesky *c)
{
    size_t pivot = 0;
    for (size_t i = 1; i < c->d; i++)
        pivot = c->left[i] > c->left[pivot] ? i : pivot;
    if (c->left[pivot] <= rngi_mul((double)c->d, 0x1p-48))
        return false;
    const double root = rngi_sqrt(c->left[pivot]);
    c->factor[pivot * c->d + c->rank] = root;
    c->left[pivot] = WAS_PIVOT;
    for (size_t i = 0; i < c->d; i++) {
        if (c->left[i] == WAS_PIVOT)
            continue;
        /* No entry of a semidefinite matrix exceeds its pivot. Where the matrix is only nearly so,
         * this keeps a tiny pivot from magnifying the error. */
        const double entry = rngi_div(unexplained(c, i, pivot), root);
        const double held = rngi_greater(rngi_lesser(entry, root), -root);
        c->factor[i * c->d + c->rank] = held;
        c->left[i] = rngi_fma(-held, held, c->left[i]);
    }
    c->rank++;
    return true;
}

static rng_status check_product(rng_generator *gen, const cholesky *c)
{
    /* Where the matrix is singular, the errors of many entries add up in what is left. */
    const double tolerance = rngi_mul(TOLERANCE, rngi_fma((double)c->d, 0.125, 1.0));
    for (size_t i = 0; i < c->d; i++)
        for (size_t j = 0; j <= i; j++)
            if (rngi_size(unexplained(c, i, j)) > tolerance)
                return rngi_fail(gen, RNG_ERROR_PARAMETER,
                                 "covariance must be positive semidefinite; its factor misses "
                                 "covariance[%zu][%zu] by %.3g, as a correlation",
                                 i, j, rngi_size(unexplained(c, i, j)));
    return RNG_OK;
}

/* Not inlined, so that no arithmetic moves across the change of mode. */
__attribute__((noinline)) static rng_status factorise(rng_generator *gen, cholesky *c, double *out)
{
    rng_status status = check_entries(gen, c);
    while (status == RNG_OK && c->rank < c->d && add_column(c))
        continue;
    if (status == RNG_OK)
        status = check_product(gen, c);
    for (size_t i = 0; status == RNG_OK && i < c->d * c->d; i++)
        out[i] = rngi_mul(c->factor[i], c->deviations[i / c->d]);
    return status;
}

rng_status rng_factor_covariance(rng_generator *gen, double *factor, const double *covariance,
                                 size_t d, size_t *rank)
{
    if (!gen)
        return RNG_ERROR_ARGUMENT;
    if (!factor || !covariance)
        return rngi_fail(gen, RNG_ERROR_ARGUMENT, "%s is null", factor ? "covariance" : "factor");
    size_t count;
    if (d == 0 || d > UINT32_MAX - 2 || __builtin_mul_overflow(d, d + 2, &count))
        return rngi_fail(gen, RNG_ERROR_ARRAY, "a covariance cannot have %zu variables", d);
    double *memory = calloc(count, sizeof *memory);
    if (!memory)
        return rngi_fail(gen, RNG_ERROR_MEMORY, "cannot allocate a factor of %zu variables", d);
    cholesky c = {covariance, d, 0, memory + 2 * d, memory, memory + d};
    const rngi_float_mode callers = rngi_enter_float_mode();
    const rng_status status = factorise(gen, &c, factor);
    rngi_leave_float_mode(&callers);
    if (status == RNG_OK && rank)
        *rank = c.rank;
    free(memory);
    return status;
}
