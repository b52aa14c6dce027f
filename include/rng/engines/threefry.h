/* Threefry (Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3", 2011),
 * with two or four lanes of 32 or 64 bits, seeded as rocRAND seeds it.
 *
 * Published Threefry4 changes its pairing of lanes every round; rocRAND's does so every second
 * round. The engines named _rocrand follow rocRAND. Threefry2x32 has only 2^32 subsequences of
 * 2^33 words; past that, it wraps. */
#ifndef RNG_ENGINES_THREEFRY_H
#define RNG_ENGINES_THREEFRY_H

#include <rng/engines/counter.h>
#include <rng/type.h>

#define RNGI_THREEFRY_ROUNDS 20

/* Eight rotation counts in one word: no table, so no memory access for any round count. */
#define RNGI_ROTATIONS(a, b, c, d, e, f, g, h) \
    rng_join((a) | (b) << 8 | (c) << 16 | (d) << 24, (e) | (f) << 8 | (g) << 16 | (h) << 24)

/* All six variants are one algorithm, and these are constants after inlining. */
typedef struct rngi_threefry_kind {
    uint32_t lanes, bits;
    uint32_t rounds_per_pairing;
} rngi_threefry_kind;

RNGI_TEMPLATE uint32_t rngi_threefry_rotation(rngi_threefry_kind kind, uint32_t pair,
                                              uint32_t round)
{
    uint64_t counts;
    if (kind.lanes == 2)
        counts = kind.bits == 32 ? RNGI_ROTATIONS(13, 15, 26, 6, 17, 29, 16, 24)
                                 : RNGI_ROTATIONS(16, 42, 12, 31, 16, 32, 24, 21);
    else if (kind.bits == 32)
        counts = pair == 0 ? RNGI_ROTATIONS(10, 11, 13, 23, 6, 17, 25, 18)
                           : RNGI_ROTATIONS(26, 21, 27, 5, 20, 11, 10, 20);
    else
        counts = pair == 0 ? RNGI_ROTATIONS(14, 52, 23, 5, 25, 46, 58, 32)
                           : RNGI_ROTATIONS(16, 57, 40, 37, 33, 12, 22, 32);
    return (uint32_t)(counts >> (round % 8 * 8)) & 0xff;
}

/* A lane at both widths. The one that the kind does not use vanishes; had one 64-bit field served
 * both, clang would vectorise the 32-bit kinds in 64-bit lanes, five times slower. */
typedef struct rngi_threefry_lane {
    uint32_t narrow;
    uint64_t wide;
} rngi_threefry_lane;

RNG_INLINE rngi_threefry_lane rngi_threefry_lane_of(uint64_t value)
{
    const rngi_threefry_lane lane = {(uint32_t)value, value};
    return lane;
}

RNG_INLINE uint64_t rngi_threefry_value(rngi_threefry_kind kind, rngi_threefry_lane lane)
{
    return kind.bits == 32 ? lane.narrow : lane.wide;
}

RNG_INLINE void rngi_threefry_add(rngi_threefry_lane *a, rngi_threefry_lane b)
{
    a->narrow += b.narrow;
    a->wide += b.wide;
}

RNGI_TEMPLATE void rngi_threefry_mix(rngi_threefry_kind kind, rngi_threefry_lane *a,
                                     rngi_threefry_lane *b, uint32_t by)
{
    rngi_threefry_add(a, *b);
    if (kind.bits == 32)
        b->narrow = rngi_rotl32(b->narrow, by) ^ a->narrow;
    else
        b->wide = rngi_rotl64(b->wide, by) ^ a->wide;
}

/* Adds the key schedule's entry `number`, then turns the ring of keys for the next. */
RNGI_TEMPLATE void rngi_threefry_inject(rngi_threefry_kind kind, rngi_threefry_lane *x,
                                        uint64_t *keys, uint32_t number)
{
    const uint64_t first = keys[0];
    RNGI_UNROLL(4)
    for (uint32_t i = 0; i < 4; i++) {
        const uint64_t key = keys[i] + (i + 1 == kind.lanes ? number : 0);
        rngi_threefry_add(&x[i], rngi_threefry_lane_of(key));
        keys[i] = i == kind.lanes ? first : keys[i + 1];
    }
    keys[4] = first;
}

/* A kind with two lanes ignores z and w, which must be zero in the key. */
RNGI_TEMPLATE rng_u64x4 rngi_threefry(rngi_threefry_kind kind, rng_u64x4 key, rng_u64x4 counter,
                                      uint32_t rounds)
{
    /* The key schedule's constant, from Threefish. */
    const uint64_t parity = 0x1BD11BDAA9FC1A22U >> (64 - kind.bits);
    const uint64_t last = parity ^ key.x ^ key.y ^ key.z ^ key.w;
    uint64_t keys[5] = {key.x, key.y, kind.lanes == 2 ? last : key.z, key.w, last};
    rngi_threefry_lane x[4] = {rngi_threefry_lane_of(counter.x), rngi_threefry_lane_of(counter.y),
                               rngi_threefry_lane_of(counter.z), rngi_threefry_lane_of(counter.w)};
    rngi_threefry_inject(kind, x, keys, 0);
    RNGI_UNROLL(20)
    for (uint32_t round = 0; round < rounds; round++) {
        const bool crossed = kind.lanes == 4 && round / kind.rounds_per_pairing % 2;
        if (crossed) {
            rngi_threefry_mix(kind, &x[0], &x[3], rngi_threefry_rotation(kind, 0, round));
            rngi_threefry_mix(kind, &x[2], &x[1], rngi_threefry_rotation(kind, 1, round));
        } else {
            rngi_threefry_mix(kind, &x[0], &x[1], rngi_threefry_rotation(kind, 0, round));
            rngi_threefry_mix(kind, &x[2], &x[3], rngi_threefry_rotation(kind, 1, round));
        }
        if (round % 4 == 3)
            rngi_threefry_inject(kind, x, keys, round / 4 + 1);
    }
    const rng_u64x4 block = {rngi_threefry_value(kind, x[0]), rngi_threefry_value(kind, x[1]),
                             rngi_threefry_value(kind, x[2]), rngi_threefry_value(kind, x[3])};
    return block;
}

/* The bare block functions, as published. The engines use 20 rounds; the paper goes up to 32 for
 * two lanes and 72 for four. */
RNG_INLINE rng_u32x2 rng_threefry2x32_block(rng_u32x2 key, rng_u32x2 counter, uint32_t rounds)
{
    const rngi_threefry_kind kind = {2, 32, 1};
    const rng_u64x4 k = {key.x, key.y, 0, 0}, c = {counter.x, counter.y, 0, 0};
    const rng_u64x4 wide = rngi_threefry(kind, k, c, rounds);
    const rng_u32x2 block = {(uint32_t)wide.x, (uint32_t)wide.y};
    return block;
}

RNG_INLINE rng_u64x2 rng_threefry2x64_block(rng_u64x2 key, rng_u64x2 counter, uint32_t rounds)
{
    const rngi_threefry_kind kind = {2, 64, 1};
    const rng_u64x4 k = {key.x, key.y, 0, 0}, c = {counter.x, counter.y, 0, 0};
    const rng_u64x4 wide = rngi_threefry(kind, k, c, rounds);
    const rng_u64x2 block = {wide.x, wide.y};
    return block;
}

RNG_INLINE rng_u32x4 rng_threefry4x32_block(rng_u32x4 key, rng_u32x4 counter, uint32_t rounds)
{
    const rngi_threefry_kind kind = {4, 32, 1};
    const rng_u64x4 k = {key.x, key.y, key.z, key.w};
    const rng_u64x4 c = {counter.x, counter.y, counter.z, counter.w};
    const rng_u64x4 b = rngi_threefry(kind, k, c, rounds);
    const rng_u32x4 block = {(uint32_t)b.x, (uint32_t)b.y, (uint32_t)b.z, (uint32_t)b.w};
    return block;
}

RNG_INLINE rng_u64x4 rng_threefry4x64_block(rng_u64x4 key, rng_u64x4 counter, uint32_t rounds)
{
    const rngi_threefry_kind kind = {4, 64, 1};
    return rngi_threefry(kind, key, counter, rounds);
}

/* Key lane j is the seed shifted right by j 64 / lanes bits. */
RNG_INLINE rng_u64x4 rngi_threefry_key(rngi_threefry_kind kind, uint64_t seed)
{
    const uint64_t mask = ~(uint64_t)0 >> (64 - kind.bits);
    const rng_u64x4 two = {seed & mask, seed >> 32, 0, 0};
    const rng_u64x4 four = {seed & mask, seed >> 16 & mask, seed >> 32, seed >> 48};
    return kind.lanes == 2 ? two : four;
}

RNGI_TEMPLATE rng_u64x4 rngi_threefry_lanes(rngi_threefry_kind kind, const uint32_t *words)
{
    uint64_t x[4] = {0, 0, 0, 0};
    RNGI_UNROLL_ALL
    for (uint32_t i = 0; i < kind.lanes; i++)
        x[i] = kind.bits == 32 ? words[i] : rng_join(words[i + i], words[i + i + 1]);
    const rng_u64x4 lanes = {x[0], x[1], x[2], x[3]};
    return lanes;
}

RNGI_TEMPLATE void rngi_threefry_words(rngi_threefry_kind kind, uint64_t seed,
                                       const uint32_t *counter, uint32_t *block)
{
    const rng_u64x4 out = rngi_threefry(kind, rngi_threefry_key(kind, seed),
                                        rngi_threefry_lanes(kind, counter), RNGI_THREEFRY_ROUNDS);
    const uint64_t lanes[4] = {out.x, out.y, out.z, out.w};
    const uint32_t width = kind.bits / 32;
    RNGI_UNROLL_ALL
    for (uint32_t i = 0; i < kind.lanes * width; i++)
        block[i] = (uint32_t)(lanes[i / width] >> (i % width * 32));
}

#define RNGI_THREEFRY_ENGINE(name, lanes, bits, rounds_per_pairing)                              \
    RNG_INLINE rngi_threefry_kind rngi_##name##_kind(void)                                       \
    {                                                                                            \
        const rngi_threefry_kind kind = {lanes, bits, rounds_per_pairing};                       \
        return kind;                                                                             \
    }                                                                                            \
    RNG_INLINE void rngi_##name##_block(uint64_t seed, const uint32_t *counter, uint32_t *block) \
    {                                                                                            \
        rngi_threefry_words(rngi_##name##_kind(), seed, counter, block);                         \
    }                                                                                            \
    RNGI_COUNTER_ENGINE(name, (lanes) * (bits) / 32, bits)

RNGI_THREEFRY_ENGINE(threefry2x32_20, 2, 32, 1)
RNGI_THREEFRY_ENGINE(threefry2x64_20, 2, 64, 1)
RNGI_THREEFRY_ENGINE(threefry4x32_20, 4, 32, 1)
RNGI_THREEFRY_ENGINE(threefry4x64_20, 4, 64, 1)
RNGI_THREEFRY_ENGINE(threefry4x32_20_rocrand, 4, 32, 2)
RNGI_THREEFRY_ENGINE(threefry4x64_20_rocrand, 4, 64, 2)

#endif
