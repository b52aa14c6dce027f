#include "core_engines/engines.h"
#include <rng/kernel.h>

#define ENGINES(X) RNGI_COUNTER_ENGINES(X) X(xorwow, RNG_XORWOW)

#define FUNCTIONS(name, id)                                                                        \
    _Static_assert(sizeof(rng_##name) <= sizeof(kernel_state), "no room for " #name);              \
    static void name##_init(kernel_state *s, uint64_t seed, uint64_t subsequence, uint64_t offset) \
    {                                                                                              \
        rng_init((rng_##name *)s, seed, subsequence, offset);                                      \
    }                                                                                              \
    static void name##_skip(kernel_state *s, uint64_t count)                                       \
    {                                                                                              \
        rng_skip((rng_##name *)s, count);                                                          \
    }                                                                                              \
    static void name##_skip_subsequences(kernel_state *s, uint64_t count)                          \
    {                                                                                              \
        rng_skip_subsequences((rng_##name *)s, count);                                             \
    }                                                                                              \
    static uint32_t name##_next32(kernel_state *s)                                                 \
    {                                                                                              \
        return rng_next32((rng_##name *)s);                                                        \
    }                                                                                              \
    static uint64_t name##_next64(kernel_state *s)                                                 \
    {                                                                                              \
        return rng_next64((rng_##name *)s);                                                        \
    }                                                                                              \
    static uint64_t name##_next_output(kernel_state *s)                                            \
    {                                                                                              \
        return rng_next_output((rng_##name *)s);                                                   \
    }
ENGINES(FUNCTIONS)

#define ENTRY(name, id)                          \
    {id,                                         \
     #name,                                      \
     sizeof rng_next_output((rng_##name *)NULL), \
     name##_init,                                \
     name##_skip,                                \
     name##_skip_subsequences,                   \
     name##_next32,                              \
     name##_next64,                              \
     name##_next_output},
const kernel_engine kernel_engines[KERNEL_ENGINES] = {ENGINES(ENTRY)};
