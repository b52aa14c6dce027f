/* The entries of a batch, each of which has a stream of its own. */
#ifndef RNG_SRC_GENERATOR_ENTRIES_H
#define RNG_SRC_GENERATOR_ENTRIES_H

#include "arrays/element.h"

/* One integer for each entry, or one for all. */
typedef struct rngi_by_entry {
    const void *data; /* null for `scalar` */
    int64_t stride;
    uint64_t scalar;
    rng_type type;
} rngi_by_entry;

typedef struct rngi_entries {
    uint64_t length; /* the elements in each; 0 if the job is no batch */
    rngi_by_entry seeds, subsequences, offsets;
    uint64_t max_subsequence, max_offset; /* from which the fill stays within the engine's limits */
} rngi_entries;

typedef struct rngi_entry {
    uint64_t seed, subsequence, offset;
} rngi_entry;

RNG_INLINE uint64_t rngi_of_entry(const rngi_by_entry *numbers, uint64_t index)
{
    return numbers->data
               ? rngi_load_integer(numbers->data, numbers->type, (int64_t)index * numbers->stride)
               : numbers->scalar;
}

RNG_INLINE rngi_entry rngi_entry_at(const rngi_entries *entries, uint64_t index)
{
    const rngi_entry entry = {rngi_of_entry(&entries->seeds, index),
                              rngi_of_entry(&entries->subsequences, index),
                              rngi_of_entry(&entries->offsets, index)};
    return entry;
}

RNG_INLINE bool rngi_is_within_limits(const rngi_entries *entries, rngi_entry entry)
{
    return entry.subsequence <= entries->max_subsequence && entry.offset <= entries->max_offset;
}

#endif
