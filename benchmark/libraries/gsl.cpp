// GSL's samplers on its default engine, MT19937.
#include "library.h"

#include <gsl/gsl_randist.h>
#include <memory>

namespace
{

template <typename Draw>
Work fill(const Case &c, const Draw &draw)
{
    const std::shared_ptr<gsl_rng> gen(gsl_rng_alloc(gsl_rng_mt19937), gsl_rng_free);
    return repeated([=, out = static_cast<int64_t *>(c.out), count = c.count] {
        for (size_t i = 0; i < count; i++)
            out[i] = static_cast<int64_t>(draw(gen.get()));
    });
}

} // namespace

Work prepare(const Case &c)
{
    const Param *params = c.params;
    if (c.name() == "poisson i64")
        return fill(c,
                    [mean = params[0].value](gsl_rng *gen) { return gsl_ran_poisson(gen, mean); });
    if (c.name() == "binomial i64")
        return fill(c, [n = static_cast<unsigned>(params[0].value),
                        p = params[1].value](gsl_rng *gen) { return gsl_ran_binomial(gen, p, n); });
    if (c.name() == "choice i64") {
        const std::shared_ptr<gsl_ran_discrete_t> table(
            gsl_ran_discrete_preproc(params[0].length, static_cast<double *>(params[0].array)),
            gsl_ran_discrete_free);
        return fill(c, [table](gsl_rng *gen) { return gsl_ran_discrete(gen, table.get()); });
    }
    return {};
}
