/* Threefry in vectors: the compiler runs the header's block function on one counter per lane.
 * It is too slow to gain from storing uniforms. */
#include "engines/counter.h"

#define THREEFRY(name, lanes, bits, subsequence_limit, log2_limit)                           \
    static void name##_blocks(rngi_form form, uint64_t seed, const uint32_t *start,          \
                              uint32_t *restrict out, size_t count)                          \
    {                                                                                        \
        typedef uint##bits##_t lane __attribute__((aligned(4)));                             \
        const rngi_threefry_kind kind = rngi_##name##_kind();                                \
        const rng_u64x4 key = rngi_threefry_key(kind, seed);                                 \
        const rng_u64x4 first = rngi_threefry_lanes(kind, start);                            \
        lane *to = (lane *)out;                                                              \
        lane low = (lane)first.x;                                                            \
        RNGI_INDEPENDENT                                                                     \
        for (size_t i = 0; i < count; i++, to += (lanes)) {                                  \
            const rng_u64x4 counter = {low++, first.y, first.z, first.w};                    \
            const rng_u64x4 block = rngi_threefry(kind, key, counter, RNGI_THREEFRY_ROUNDS); \
            to[0] = (lane)block.x;                                                           \
            to[1] = (lane)block.y;                                                           \
            if ((lanes) == 4) {                                                              \
                to[2] = (lane)block.z;                                                       \
                to[3] = (lane)block.w;                                                       \
            }                                                                                \
        }                                                                                    \
        rngi_put_in_form(form, out, count *(lanes) * (bits) / 32);                           \
    }                                                                                        \
    RNGI_COUNTER_HOST_ENGINE(name, (lanes) * (bits) / 32, (bits) / 32,                       \
                             .max_subsequence = (subsequence_limit),                         \
                             .log2_max_position = (log2_limit))

THREEFRY(threefry2x32_20, 2, 32, UINT32_MAX, 33)
THREEFRY(threefry2x64_20, 2, 64, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x32_20, 4, 32, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x64_20, 4, 64, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x32_20_rocrand, 4, 32, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x64_20_rocrand, 4, 64, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
