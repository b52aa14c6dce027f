/* What counter-based engines share. A stream is the blocks of consecutive counters; the upper half
 * of the counter is the subsequence. Counters and blocks are arrays of 32-bit words, lowest first,
 * and every index is a constant after inlining, so that a state stays in registers. */
#ifndef RNG_ENGINES_COUNTER_H
#define RNG_ENGINES_COUNTER_H

#include <rng/math/bits.h>

/* Adds `amount` to a counter of `words` words, wrapping. */
RNG_INLINE void rngi_counter_add(uint32_t *counter, uint32_t words, uint64_t amount)
{
    RNGI_UNROLL_ALL
    for (uint32_t i = 0; i + 1 < words; i += 2) {
        const uint64_t sum = rng_join(counter[i], counter[i + 1]) + amount;
        counter[i] = (uint32_t)sum;
        counter[i + 1] = (uint32_t)(sum >> 32);
        amount = sum < amount;
    }
    if (words % 2)
        counter[words - 1] += (uint32_t)amount;
}

/* Skips `count` outputs of `width` words each. Returns the new phase: the words of its block that
 * are used. */
RNG_INLINE uint32_t rngi_counter_skip(uint32_t *counter, uint32_t words, uint32_t phase,
                                      uint64_t count, uint32_t width)
{
    const uint32_t outputs = words / width;
    const uint32_t used = phase + (uint32_t)(count % outputs) * width;
    rngi_counter_add(counter, words, count / outputs + used / words);
    return used % words;
}

#if defined(RNGI_CPU) && defined(__clang__)

/* As below, in loops that clang does not turn into memmove, which would keep a state in memory. */
RNG_INLINE uint32_t rngi_block_pop(uint32_t *block, uint32_t words)
{
    uint32_t moved = block[words - 1];
    RNGI_UNROLL_ALL
    for (uint32_t i = words - 1; i > 0; i--) {
        const uint32_t earlier = block[i - 1];
        block[i - 1] = moved;
        moved = earlier;
    }
    return moved;
}

RNG_INLINE void rngi_block_drop(uint32_t *block, uint32_t words, uint32_t count)
{
    RNGI_UNROLL_ALL
    for (uint32_t dropped = 0; dropped + 1 < words; dropped++)
        if (dropped < count)
            rngi_block_pop(block, words);
}

#else

/* Takes the first word of a block and moves the others up. */
RNG_INLINE uint32_t rngi_block_pop(uint32_t *block, uint32_t words)
{
    const uint32_t first = block[0];
    RNGI_UNROLL_ALL
    for (uint32_t i = 1; i < words; i++)
        block[i - 1] = block[i];
    return first;
}

/* Drops `count` < `words` words, by one conditional move for each bit of the count. */
RNG_INLINE void rngi_block_drop(uint32_t *block, uint32_t words, uint32_t count)
{
    RNGI_UNROLL_ALL
    for (uint32_t bit = 0; bit < 3; bit++) {
        const uint32_t by = 1U << bit;
        RNGI_UNROLL_ALL
        for (uint32_t i = by; i < words; i++) {
            const uint32_t stay = block[i - by], move = block[i];
            block[i - by] = count & by ? move : stay;
        }
    }
}

#endif

/* Spells the state and functions of engine `name`, whose blocks of `words` words come from
 * rngi_<name>_block(seed, counter, block), and whose outputs are `bits` wide. A block is computed
 * when a word of it is first wanted, so that init and skips cost a few additions. */
#define RNGI_COUNTER_ENGINE(name, words, bits)                  \
    RNGI_COUNTER_STREAM(name, words, bits, rng_##name##_next32) \
    RNGI_COUNTER_OUTPUT(name, bits)

/* Its two halves, for an engine that wraps `next32` in a function of its own. */
#define RNGI_COUNTER_STREAM(name, words, bits, next32)                                    \
    typedef struct rng_##name {                                                           \
        uint64_t seed;                                                                    \
        uint32_t counter[words]; /* of the block that holds the next word */              \
        uint32_t block[words];   /* what is left of it, if `ready` */                     \
        uint32_t phase, ready;                                                            \
    } rng_##name;                                                                         \
    RNG_INLINE void rng_##name##_skip(rng_##name *s, uint64_t count)                      \
    {                                                                                     \
        s->phase = rngi_counter_skip(s->counter, words, s->phase, count, (bits) / 32);    \
        s->ready = 0;                                                                     \
    }                                                                                     \
    RNG_INLINE void rng_##name##_skip_subsequences(rng_##name *s, uint64_t count)         \
    {                                                                                     \
        rngi_counter_add(s->counter + (words) / 2, (words) / 2, count);                   \
        s->ready = 0;                                                                     \
    }                                                                                     \
    RNG_INLINE void rng_##name##_init(rng_##name *s, uint64_t seed, uint64_t subsequence, \
                                      uint64_t offset)                                    \
    {                                                                                     \
        const rng_##name start = {seed, {0}, {0}, 0, 0};                                  \
        *s = start;                                                                       \
        rng_##name##_skip_subsequences(s, subsequence);                                   \
        rng_##name##_skip(s, offset);                                                     \
    }                                                                                     \
    RNG_INLINE uint64_t rng_##name##_state_offset(const rng_##name *s)                    \
    {                                                                                     \
        const uint64_t blocks = rng_join(s->counter[0], (words) > 2 ? s->counter[1] : 0); \
        return blocks * ((words)*32 / (bits)) + s->phase / ((bits) / 32);                 \
    }                                                                                     \
    RNG_INLINE bool rng_##name##_is_mid_output(const rng_##name *s)                       \
    {                                                                                     \
        return s->phase % ((bits) / 32) != 0;                                             \
    }                                                                                     \
    RNG_INLINE uint32_t next32(rng_##name *s)                                             \
    {                                                                                     \
        if (!s->ready) {                                                                  \
            rngi_##name##_block(s->seed, s->counter, s->block);                           \
            rngi_block_drop(s->block, words, s->phase);                                   \
        }                                                                                 \
        s->phase = (s->phase + 1) % (words);                                              \
        s->ready = s->phase;                                                              \
        if (!s->ready)                                                                    \
            rngi_counter_add(s->counter, words, 1);                                       \
        return rngi_block_pop(s->block, words);                                           \
    }

#define RNGI_COUNTER_OUTPUT(name, bits)                                                  \
    RNG_INLINE uint##bits##_t rng_##name##_next_output(rng_##name *s)                    \
    {                                                                                    \
        const uint32_t low = rng_##name##_next32(s);                                     \
        return (uint##bits##_t)rng_join(low, (bits) == 64 ? rng_##name##_next32(s) : 0); \
    }

#endif
