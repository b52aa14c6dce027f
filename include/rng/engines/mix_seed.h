/* Seeds that are close, such as 0, 1, 2, made unrelated. */
#ifndef RNG_ENGINES_MIX_SEED_H
#define RNG_ENGINES_MIX_SEED_H

#include <rng/compiler.h>

#define RNGI_SPLITMIX_STEP 0x9E3779B97F4A7C15U

/* SplitMix64's first output (Steele, Lea and Flood 2014, with Stafford's constants). One to one. */
RNG_INLINE uint64_t rng_mix_seed(uint64_t seed)
{
    uint64_t z = seed + RNGI_SPLITMIX_STEP;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

#endif
