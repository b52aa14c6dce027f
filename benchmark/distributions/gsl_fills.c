/* GSL's samplers as loops over an array, so that compare.py does not time Python's calls. */
#include <gsl/gsl_randist.h>
#include <stdint.h>

void fill_poisson(const gsl_rng *rng, int64_t *out, size_t count, double lambda)
{
    for (size_t i = 0; i < count; i++)
        out[i] = gsl_ran_poisson(rng, lambda);
}

void fill_binomial(const gsl_rng *rng, int64_t *out, size_t count, unsigned n, double p)
{
    for (size_t i = 0; i < count; i++)
        out[i] = gsl_ran_binomial(rng, p, n);
}

void fill_choice(const gsl_rng *rng, int64_t *out, size_t count, const gsl_ran_discrete_t *table)
{
    for (size_t i = 0; i < count; i++)
        out[i] = (int64_t)gsl_ran_discrete(rng, table);
}
