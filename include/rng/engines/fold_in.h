/* Seeds derived from a seed and a number, such as a step, a layer or a request. */
#ifndef RNG_ENGINES_FOLD_IN_H
#define RNG_ENGINES_FOLD_IN_H

#include <rng/compiler.h>

/* One block of Threefry2x32-20, keyed by the seed, with high halves first as JAX has them. One
 * seed's children all differ; those of different seeds begin to collide at about 2^32 in all.
 *
 * It does without threefry.h, since the host API's header includes it and must still be C89. */
RNG_INLINE uint64_t rng_fold_in(uint64_t seed, uint64_t data)
{
    uint32_t key = (uint32_t)(seed >> 32), next_key = (uint32_t)seed;
    uint32_t last_key = key ^ next_key ^ 0x1bd11bdaU;
    uint32_t high = (uint32_t)(data >> 32) + key, low = (uint32_t)data + next_key, round;
    RNGI_UNROLL(20)
    for (round = 0; round < 20; round++) {
        /* The rotations 13, 15, 26, 6, 17, 29, 16 and 24, from the lowest byte up. */
        const uint32_t turn = (uint32_t)(0x18101d11061a0f0dU >> round % 8 * 8) & 0xff;
        high += low;
        low = (low << turn | low >> (32 - turn)) ^ high;
        if (round % 4 == 3) {
            const uint32_t spent = key;
            key = next_key;
            next_key = last_key;
            last_key = spent;
            high += key;
            low += next_key + round / 4 + 1;
        }
    }
    return (uint64_t)high << 32 | low;
}

#endif
