#include "fill/bools.h"
#include "fill/array.h"
#include "tables/table.h"

/* Of an integer parameter, in every element. A negative one is a fault of its own. */
static bool is_at_most(const rng_param *params, const rngi_job *job, uint32_t p, uint64_t most)
{
    return params[p].kind == RNG_PARAM_ARRAY ? rngi_is_bool(params[p].value.array)
                                             : job->scalars[p].u <= most;
}

static bool gives_only_0_and_1(rng_distribution distribution, const rng_param *params,
                               const rngi_job *job)
{
    switch (distribution) {
    case RNG_BERNOULLI:
    case RNG_MASK:
        return true;
    case RNG_INTEGERS:
        return is_at_most(params, job, 1, 2);
    case RNG_INTEGERS_INCLUSIVE:
        return is_at_most(params, job, 1, 1);
    case RNG_BINOMIAL:
        return is_at_most(params, job, 0, 1);
    case RNG_MERGE:
        return is_at_most(params, job, 0, 1) && is_at_most(params, job, 1, 1);
    case RNG_CHOICE:
    case RNG_POISSON_BINOMIAL:
        return params[0].value.table->only_0_and_1;
    default:
        return false;
    }
}

rng_status rngi_check_bool_fill(rng_generator *gen, rng_distribution distribution,
                                const rng_param *params, const rngi_job *job)
{
    return gives_only_0_and_1(distribution, params, job)
               ? RNG_OK
               : rngi_refuse_bool(gen, rng_distribution_name(distribution));
}

rng_status rngi_refuse_bool(rng_generator *gen, const char *what)
{
    return rngi_fail(gen, RNG_ERROR_TYPE,
                     "%s could give values other than 0 and 1, and out holds bools", what);
}
