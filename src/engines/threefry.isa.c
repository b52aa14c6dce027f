/* Threefry in vectors: the compiler runs the header's block function on one counter per lane.
 * It is too slow to gain from storing uniforms. */
#include "engines/counter.h"

RNG_INLINE void store_lane(rngi_threefry_kind kind, uint32_t *block, size_t lane, uint64_t value)
{
    typedef uint64_t two_words __attribute__((aligned(4)));
    if (kind.bits == 32)
        block[lane] = (uint32_t)value;
    else
        ((two_words *)block)[lane] = value;
}

RNG_INLINE void make_blocks(rngi_threefry_kind kind, uint64_t seed, const uint32_t *start,
                            uint32_t *restrict out, size_t count)
{
    const rng_u64x4 key = rngi_threefry_key(kind, seed);
    const rng_u64x4 first = rngi_threefry_lanes(kind, start);
    rngi_threefry_lane low = rngi_threefry_lane_of(first.x);
    RNGI_INDEPENDENT
    for (size_t i = 0; i < count; i++, out += kind.lanes * kind.bits / 32) {
        const rng_u64x4 counter = {rngi_threefry_value(kind, low), first.y, first.z, first.w};
        rngi_threefry_add(&low, rngi_threefry_lane_of(1));
        const rng_u64x4 block = rngi_threefry(kind, key, counter, RNGI_THREEFRY_ROUNDS);

        store_lane(kind, out, 0, block.x);
        store_lane(kind, out, 1, block.y);
        if (kind.lanes == 4) {
            store_lane(kind, out, 2, block.z);
            store_lane(kind, out, 3, block.w);
        }
    }
}

#define THREEFRY(name, output_pieces, subsequence_limit, log2_limit)                      \
    RNGI_PART void name##_blocks(rngi_form form, uint64_t seed, const uint32_t *start,    \
                                 uint32_t *out, size_t count)                             \
    {                                                                                     \
        make_blocks(rngi_##name##_kind(), seed, start, out, count);                       \
    }                                                                                     \
    RNGI_COUNTER_HOST_ENGINE(name, output_pieces, .max_subsequence = (subsequence_limit), \
                             .log2_max_position = (log2_limit))

THREEFRY(threefry2x32_20, 1, UINT32_MAX, 33)
THREEFRY(threefry2x64_20, 2, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x32_20, 1, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x64_20, 2, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x32_20_rocrand, 1, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
THREEFRY(threefry4x64_20_rocrand, 2, UINT64_MAX, RNGI_LOG2_MAX_POSITION)
