/* The table of distributions, from the list. */
#include "distributions/catalogue.h"

_Static_assert(RNGI_SAMPLER_END <= UINT8_MAX, "rngi_samplers_by_type holds any sampler's number");

static const rngi_distribution catalogue[] = {RNGI_CATALOGUE};

const rngi_distribution *rngi_find_distribution(rng_distribution distribution)
{
    const size_t number = (size_t)distribution;
    return number > 0 && number < sizeof catalogue / sizeof *catalogue ? &catalogue[number] : NULL;
}

const char *rng_distribution_name(rng_distribution distribution)
{
    const rngi_distribution *found = rngi_find_distribution(distribution);
    return found ? found->name : NULL;
}

const char *rng_param_name(rng_distribution distribution, size_t index)
{
    const rngi_distribution *found = rngi_find_distribution(distribution);
    return found && index < RNGI_MAX_PARAMS ? found->params[index].name : NULL;
}
