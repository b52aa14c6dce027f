/* A random permutation of 0 ... count - 1, from four words. Any element is computed alone, in
 * constant time and with no memory.
 *
 * Up to 64 items, it is the shuffle of Fisher and Yates, driven by a private Philox stream. Beyond,
 * it is a Feistel network on a rectangle just larger than the count, whose excess is walked past
 * (Black and Rogaway 2002). Its rounds add, since xor would give only even permutations. */
#ifndef RNG_DISTRIBUTIONS_PERMUTATION_H
#define RNG_DISTRIBUTIONS_PERMUTATION_H

#include <rng/distributions/draw.h>
#include <rng/distributions/fault.h>
#include <rng/engines/philox.h>

#define RNGI_MOST_SWAPPED 64
#define RNGI_LOG2_MOST_PERMUTED 60
#define RNGI_PERMUTATION_TAG 0xE0000000U /* keeps its private streams apart from others */

typedef struct rng_permutation_key {
    rng_u32x4 key;
    uint64_t count;
    uint32_t column_bits, rows; /* an index is a row and a column of the rectangle */
    uint32_t double_rounds;
    uint32_t fault;
} rng_permutation_key;

/* `count` is from 1 to 2^60. The words need not look random: a seed and an epoch will do. */
RNG_INLINE rng_permutation_key rng_permutation_from(rng_u64x2 words, uint64_t count)
{
    const uint64_t last = count - 1;
    uint32_t bits = 7; /* of an index, for the least count that the network serves */
    while (bits < RNGI_LOG2_MOST_PERMUTED && last >> bits)
        bits++;
    /* Both sides are at least 2^short_bits long, and a double round divides a pair's departure from
     * uniformity by a side's length. There are enough of them to bring it to 2^-48, and at least 6.
     */
    const uint32_t short_bits = (bits - 1) / 2, enough = (48 + short_bits - 1) / short_bits;
    const rng_u32x2 stream = {(uint32_t)count, (uint32_t)(count >> 32) | RNGI_PERMUTATION_TAG};
    const rng_u32x4 given = {(uint32_t)words.x, (uint32_t)(words.x >> 32), (uint32_t)words.y,
                             (uint32_t)(words.y >> 32)};
    const rng_permutation_key setup = {
        rng_philox4x32_block(stream, given, RNGI_PHILOX_ROUNDS),
        count,
        bits / 2,
        (uint32_t)(last >> (bits / 2)) + 1,
        enough < 6 ? 6 : enough,
        rngi_require(last >> RNGI_LOG2_MOST_PERMUTED == 0, RNGI_FAULT_PARAM(0))};
    return setup;
}

/* Uniform on 0 ... step, to one part in 2^58. */
RNG_INLINE uint32_t rngi_swap_partner(const rng_permutation_key *s, uint32_t step)
{
    const rng_u32x2 stream = {step, RNGI_PERMUTATION_TAG};
    const rng_u32x4 words = rng_philox4x32_block(stream, s->key, RNGI_PHILOX_ROUNDS);
    const uint64_t choices = step + 1;
    return (uint32_t)((words.y * choices + (words.x * choices >> 32)) >> 32);
}

RNG_INLINE uint32_t rngi_swapped(uint32_t index, uint32_t one, uint32_t other)
{
    return index == one ? other : index == other ? one : index;
}

/* The top bits are well mixed. The constants are MurmurHash3's (Appleby). */
RNG_INLINE uint32_t rngi_feistel_hash(uint32_t x)
{
    x = (x ^ x >> 16) * 0x85EBCA6BU;
    return (x ^ x >> 13) * 0xC2B2AE35U;
}

RNG_INLINE void rngi_feistel_double_round(const rng_permutation_key *s, rng_u32x4 key,
                                          uint32_t *row, uint32_t *column)
{
    const uint32_t sum =
        *row + (uint32_t)((uint64_t)rngi_feistel_hash(*column ^ key.x) * s->rows >> 32);
    *row = sum >= s->rows ? sum - s->rows : sum;
    *column = (*column + (rngi_feistel_hash(*row ^ key.y) >> (32 - s->column_bits))) &
              ((1U << s->column_bits) - 1);
}

RNG_INLINE rng_u32x4 rngi_feistel_next_key(rng_u32x4 key)
{
    const rng_u32x4 next = {key.z, key.w, key.x + RNGI_PHILOX_KEY_STEP_0,
                            key.y + RNGI_PHILOX_KEY_STEP_1};
    return next;
}

/* Applies the network until the result is an item. As it is a bijection, an item's cycle leads back
 * to one; under 1/8 of the rectangle is excess. */
RNGI_OUTLINE uint64_t rngi_feistel_walk(const rng_permutation_key *s, uint64_t index)
{
    do {
        uint32_t row = (uint32_t)(index >> s->column_bits);
        uint32_t column = (uint32_t)index & ((1U << s->column_bits) - 1);
        rng_u32x4 key = s->key;
        for (uint32_t round = 0; round < s->double_rounds; round++) {
            rngi_feistel_double_round(s, key, &row, &column);
            key = rngi_feistel_next_key(key);
        }
        index = (uint64_t)row << s->column_bits | column;
    } while (index >= s->count);
    return index;
}

/* Element `index`; all ones if that is past the end, or the key's count was invalid. */
RNGI_OUTLINE uint64_t rng_permutation_at(const rng_permutation_key *s, uint64_t index)
{
    if (s->fault || index >= s->count)
        return ~(uint64_t)0;
    if (s->count > RNGI_MOST_SWAPPED)
        return rngi_feistel_walk(s, index);
    for (uint32_t step = 1; step < s->count; step++)
        index = rngi_swapped((uint32_t)index, step, rngi_swap_partner(s, step));
    return index;
}

/* The key of the permutation that rng_fill_permutation writes from the same position. */
#define rng_permutation(s, count) RNGI_DRAW1(rng_permutation_from, rng_next128(s), count)

#endif
