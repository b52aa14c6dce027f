/* What rejection samplers share. A draw is four words, which make the first attempt. They are also
 * the counter of a private Philox stream, whose key is the attempt's number and a purpose, so that
 * retries take nothing more from the engine. */
#ifndef RNG_DISTRIBUTIONS_ATTEMPT_H
#define RNG_DISTRIBUTIONS_ATTEMPT_H

#include <rng/engines/philox.h>
#include <rng/math/special.h>

/* Every attempt succeeds with probability above 1/2, so the chance that any of the 2^128 draws
 * reaches this limit is under 2^-128. One that did would give NaN. */
#define RNGI_MAX_ATTEMPTS 256U

typedef enum rngi_purpose {
    RNGI_RETRY_TRUNCATED_NORMAL = 1,
    RNGI_RETRY_GAMMA = 2,
    RNGI_RETRY_COUNT = 3,
    RNGI_SMALL_SHAPE = 4,
    RNGI_SECOND_GAMMA = 5,
    RNGI_COMPOUND = 6, /* a further draw, whose parameter the first one gave */
    RNGI_ARRIVAL = 7,
    RNGI_RETRY_VON_MISES = 8,
    RNGI_RETRY_ZIPF = 9,
    RNGI_LOW_BITS = 10,
    RNGI_ROW = 11 /* the words of one element of a row, or of one node of its tree */
} rngi_purpose;

/* The top byte keeps these keys away from the small seeds that people choose. */
RNG_INLINE rng_u32x2 rngi_private_key(uint32_t attempt, rngi_purpose purpose)
{
    const rng_u32x2 key = {attempt, 0xa5000000U | (uint32_t)purpose};
    return key;
}

RNG_INLINE rng_u64x2 rngi_private_words(rng_u64x2 words, uint32_t attempt, rngi_purpose purpose)
{
    const rng_u32x2 key = rngi_private_key(attempt, purpose);
    const rng_u32x4 counter = {(uint32_t)words.x, (uint32_t)(words.x >> 32), (uint32_t)words.y,
                               (uint32_t)(words.y >> 32)};
    const rng_u32x4 block = rng_philox4x32_block(key, counter, RNGI_PHILOX_ROUNDS);
    const rng_u64x2 next = {rng_join(block.x, block.y), rng_join(block.z, block.w)};
    return next;
}

/* A rejection is not told by a NaN, which fast-math flags let a compiler assume away. */
typedef struct rngi_outcome {
    double value;
    int accepted;
} rngi_outcome;

RNG_INLINE rngi_outcome rngi_outcome_of(double value, int accepted)
{
    const rngi_outcome outcome = {value, accepted};
    return outcome;
}

RNG_INLINE double rngi_value_or_nan(rngi_outcome outcome)
{
    return outcome.accepted ? outcome.value : RNGI_NAN;
}

/* Sets `outcome` to the first success of attempt(setup, words). */
#define RNGI_FIRST_SUCCESS(outcome, attempt, setup, words, purpose)                \
    do {                                                                           \
        rng_u64x2 rngi_now = (words);                                              \
        RNGI_UNROLL(1)                                                             \
        for (uint32_t rngi_made = 0; rngi_made < RNGI_MAX_ATTEMPTS; rngi_made++) { \
            (outcome) = attempt(setup, rngi_now);                                  \
            if ((outcome).accepted)                                                \
                break;                                                             \
            rngi_now = rngi_private_words(words, rngi_made + 1, purpose);          \
        }                                                                          \
    } while (0)

/* The middle of one of 2^52 equal cells of (0, 1), or of (-1/2, 1/2), from the top bits. */
RNG_INLINE double rngi_cell(uint64_t bits)
{
    return rngi_sub(rngi_from_bits(bits >> 12 | RNGI_BITS_OF_ONE), RNGI_BELOW_ONE);
}

RNG_INLINE double rngi_centred_cell(uint64_t bits)
{
    return rngi_sub(rngi_cell(bits), 0.5);
}

#endif
