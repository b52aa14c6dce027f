/* Every distribution of the host API. */
#include "distributions/distribution.h"

#define FINITE "be finite"
#define NOT_NEGATIVE "be finite and not negative"
#define PROBABILITY "be a probability, from 0 to 1"
#define INPUT(name)            \
    {                          \
        name, NULL, RNGI_INPUT \
    }

static const rngi_distribution catalogue[] = {
    [RNG_BITS] = {"bits", .takes_outputs = true,
                  .samplers = {RNGI_FOR_INTEGERS(bits8, bits16, bits32, bits64)}},
    [RNG_UNIFORM] = {"uniform",
                     {{"low", FINITE}, {"high", FINITE}},
                     .relation = "low must be less than high",
                     .misfit = "[low, high) must lie in the type's range and hold a value of it",
                     .samplers = {RNGI_FOR_REALS(uniform_half, uniform_f32, uniform_f64)}},
    [RNG_NORMAL] = {"normal",
                    {{"mean", FINITE}, {"stddev", NOT_NEGATIVE}},
                    .samplers = {RNGI_FOR_REALS(normal_f32, normal_f32, normal_f64)}},
    [RNG_LOGNORMAL] = {"lognormal",
                       {{"mu", FINITE}, {"sigma", NOT_NEGATIVE}},
                       .samplers = {RNGI_FOR_REALS(lognormal_f32, lognormal_f32, lognormal_f64)}},
    [RNG_EXPONENTIAL] = {"exponential",
                         {{"rate", "be positive and finite, and so must 1 / rate"}},
                         .samplers = {RNGI_FOR_REALS(exponential_f32, exponential_f32,
                                                     exponential_f64)}},
    [RNG_MASK] = {"mask",
                  {{"keep", PROBABILITY}},
                  .samplers = {RNGI_FOR_INTEGERS(mask, mask, mask, mask),
                               RNGI_FOR_REALS(mask, mask, mask), [RNG_BIT] = RNGI_SAMPLER_mask}},
    [RNG_DROPOUT] = {"dropout",
                     {INPUT("x"), {"keep", PROBABILITY}},
                     .samplers = {RNGI_FOR_REALS(dropout_f32, dropout_f32, dropout_f64)}},
    [RNG_SCALED_DROPOUT] = {"scaled_dropout",
                            {INPUT("x"), {"keep", PROBABILITY}},
                            .samplers = {RNGI_FOR_REALS(scaled_dropout_f32, scaled_dropout_f32,
                                                        scaled_dropout_f64)}},
    [RNG_ALPHA_DROPOUT] =
        {"alpha_dropout",
         {INPUT("x"), {"keep", PROBABILITY}, {"a", FINITE}, {"b", FINITE}, {"alpha", FINITE}},
         .samplers = {RNGI_FOR_REALS(alpha_dropout_f32, alpha_dropout_f32, alpha_dropout_f64)}},
    [RNG_MERGE] = {"merge",
                   {INPUT("x"), INPUT("y"), {"t", PROBABILITY}},
                   .samplers = {RNGI_FOR_INTEGERS(merge_integer, merge_integer, merge_integer,
                                                  merge_integer),
                                RNGI_FOR_REALS(merge_f32, merge_f32, merge_f64)}},
};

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
