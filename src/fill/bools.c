#include "fill/bools.h"
#include "fill/array.h"
#include "tables/table.h"

/* The most that an integer parameter, or a table's value, can be in any element. A negative one is
 * a fault of its own. */
static uint64_t greatest(const rng_param *params, const rngi_job *job, uint32_t p)
{
    if (params[p].kind == RNG_PARAM_ARRAY)
        return rngi_is_bool(params[p].value.array) ? 1 : UINT64_MAX;
    if (params[p].kind == RNG_PARAM_TABLE)
        return params[p].value.table->only_0_and_1 ? 1 : UINT64_MAX;
    return job->scalars[p].u;
}

rng_status rngi_check_bool_fill(rng_generator *gen, const rng_param *params, const rngi_job *job)
{
    const rngi_distribution *distribution = job->distribution;
    bool fits = distribution->fills_bools;
    for (uint32_t p = 0; fits && p < RNGI_MAX_PARAMS; p++) {
        const uint32_t most = distribution->params[p].most_for_bools;
        fits = most == 0 || greatest(params, job, p) <= most;
    }
    return fits ? RNG_OK : rngi_refuse_bool(gen, distribution->name);
}

rng_status rngi_refuse_bool(rng_generator *gen, const char *what)
{
    return rngi_fail(gen, RNG_ERROR_TYPE,
                     "%s could give values other than 0 and 1, and out holds bools", what);
}
