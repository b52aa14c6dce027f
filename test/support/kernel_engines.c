#include "support/kernel_engines.h"
#include <rng/kernel.h>

/* Not the library's list: the generic calls expand that, and a macro cannot nest in itself. */
#define ENGINES(X)                                          \
    X(philox4x32_10, RNG_PHILOX4X32_10)                     \
    X(xorwow, RNG_XORWOW)                                   \
    X(threefry2x32_20, RNG_THREEFRY2X32_20)                 \
    X(threefry2x64_20, RNG_THREEFRY2X64_20)                 \
    X(threefry4x32_20, RNG_THREEFRY4X32_20)                 \
    X(threefry4x64_20, RNG_THREEFRY4X64_20)                 \
    X(threefry4x32_20_rocrand, RNG_THREEFRY4X32_20_ROCRAND) \
    X(threefry4x64_20_rocrand, RNG_THREEFRY4X64_20_ROCRAND)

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
