/* Finishes what an array loop leaves, one element at a time. */
#include "backends/cpu/loops/packing.h"

extern const rngi_sampler RNGI_HERE(rngi_samplers)[RNGI_SAMPLER_END];

static size_t list_narrow_leftovers(uint32_t *indices, const uint32_t *values, size_t count)
{
    uint32_t any = 0;
    for (size_t i = 0; i < count; i++)
        any |= values[i] == rngi_bitsf(RNGI_NANF);
    size_t listed = 0;
    for (uint32_t i = 0; any && i < count; i++) {
        indices[listed] = i;
        listed += values[i] == rngi_bitsf(RNGI_NANF);
    }
    return listed;
}

uint32_t RNGI_HERE(rngi_make_by_arrays)(rngi_sampler_id id, rngi_context context,
                                        const void *variates, const void *const *params,
                                        void *values, size_t count, char *scratch)
{
    const rngi_sampler *sampler = &RNGI_HERE(rngi_samplers)[id];
    const rngi_sampler_loops *loops = &RNGI_HERE(rngi_sampler_loops)[id];
    loops->array_loop(context, variates, params, values, count, scratch);

    const size_t value_size = rng_type_size(sampler->value_type);
    uint32_t *indices = (uint32_t *)scratch, faults = 0;
    const size_t left = value_size == 4
                            ? list_narrow_leftovers(indices, values, count)
                            : RNGI_HERE(rngi_list_marked)(indices, values, RNGI_NO_VALUE, count);
    for (size_t k = 0; k < left; k++) {
        const size_t i = indices[k];
        const void *its[RNGI_MAX_PARAMS];
        for (uint32_t p = 0; p < sampler->params; p++)
            its[p] = (const char *)params[p] + i * rng_type_size(sampler->param_type);
        faults |= loops->each_loop(context, (const char *)variates + i * rngi_variate_size(sampler),
                                   its, (char *)values + i * value_size, 1);
    }
    return faults;
}
