// The cases as host calls.
#ifndef RNG_TEST_GPU_CALLS_H
#define RNG_TEST_GPU_CALLS_H

#include "cases/cases.h"
#include <vector>

namespace check
{

struct Call {
    const char *label;
    rng_distribution distribution;
    rng_type type;
    size_t values_per_draw;
    std::vector<rng_param> params;

    rng_status fill(rng_generator *gen, void *out, size_t count) const
    {
        const rng_array array = rng_vector(type, out, count);
        return rng_fill(gen, distribution, &array, params.data(), params.size());
    }
};

#define CHECK_CALL(label, distribution, type, element, values, count, params, ...) \
    {#label, distribution, type, values, {CASE_UNPACK params}},

inline std::vector<Call> case_calls()
{
    return {RNG_CASES(CHECK_CALL)};
}

inline std::vector<Call> all_calls()
{
    std::vector<Call> calls = case_calls();
    calls.insert(calls.end(), {{"bits_u8", RNG_BITS, RNG_U8, 4, {}},
                               {"bits_u16", RNG_BITS, RNG_U16, 2, {}},
                               {"bits_u32", RNG_BITS, RNG_U32, 1, {}},
                               {"bits_u64", RNG_BITS, RNG_U64, 1, {}}});
    return calls;
}

} // namespace check

#endif
