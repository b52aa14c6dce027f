/* Where a thread's engine starts in a batch. These are compiled once, and called. */
#ifndef RNG_SRC_BACKENDS_GPU_ENTRY_STATE_H
#define RNG_SRC_BACKENDS_GPU_ENTRY_STATE_H

#include "backends/gpu/first_draw.h"

namespace rngi
{

/* By value, since the address of a kernel's argument would put it on a stack. */
RNGI_CALLED uint64_t number_of_entry(const void *data, int64_t stride, uint64_t scalar,
                                     rng_type type, uint64_t index)
{
    const rngi_by_entry numbers = {data, stride, scalar, type};
    return rngi_of_entry(&numbers, index);
}

RNGI_CALLED void start_counter(rng_engine engine, SmallState &state, uint64_t seed,
                               uint64_t subsequence, uint64_t offset)
{
#define RNGI_START_COUNTER(name, constant) \
    if (engine == (constant))              \
        rng_init(&state.name, seed, subsequence, offset);
    RNGI_COUNTER_ENGINES(RNGI_START_COUNTER)
}

/* Starts `state` for the entry that holds `element`. Returns whether that is within the limits. */
RNGI_DEVICE bool start_entry(rng_engine engine, SmallState &state, const rngi_entries &entries,
                             uint64_t element)
{
    const uint64_t index = element / entries.length;
    const auto of = [index](const rngi_by_entry &numbers) {
        return number_of_entry(numbers.data, numbers.stride, numbers.scalar, numbers.type, index);
    };
    const rngi_entry entry = {of(entries.seeds), of(entries.subsequences), of(entries.offsets)};
    start_counter(engine, state, entry.seed, entry.subsequence, entry.offset);
    return rngi_is_within_limits(&entries, entry);
}

} // namespace rngi

#endif
