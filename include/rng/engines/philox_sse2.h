/* One Philox stream on x86, with its block in one vector. That takes about half the instructions of
 * four separate words, so a processor overlaps consecutive blocks. Include philox.h instead. */
#ifndef RNG_ENGINES_PHILOX_SSE2_H
#define RNG_ENGINES_PHILOX_SSE2_H

typedef uint32_t rngi_quad __attribute__((vector_size(16)));
typedef uint64_t rngi_halves __attribute__((vector_size(16)));

/* If clang 14 saw a state's words used as halves, it would keep even a keyed state in memory. */
RNG_INLINE rngi_quad rngi_quad_as_words(rngi_quad quad)
{
#if defined(__clang__)
    __asm__("" : "+x"(quad));
#endif
    return quad;
}

RNG_INLINE rngi_quad rngi_quad_load(const uint32_t *words)
{
    rngi_quad quad;
    __builtin_memcpy(&quad, words, sizeof quad);
    return rngi_quad_as_words(quad);
}

RNG_INLINE void rngi_quad_store(uint32_t *words, rngi_quad quad)
{
    quad = rngi_quad_as_words(quad);
    __builtin_memcpy(words, &quad, sizeof quad);
}

RNG_INLINE rngi_quad rngi_quad_without_first(rngi_quad quad)
{
    const rngi_quad rest = {quad[1], quad[2], quad[3], quad[3]};
    return rest;
}

RNG_INLINE rngi_quad rngi_quad_increment(rngi_quad counter)
{
    const rngi_halves one = {1, 0}, carry = {0, 1};
    rngi_halves sum = (rngi_halves)counter + one;
    if (__builtin_expect(sum[0] == 0, 0))
        sum += carry;
    return (rngi_quad)sum;
}

RNG_INLINE rngi_quad rngi_philox_quad_block(uint64_t seed, rngi_quad c)
{
    typedef int factors __attribute__((vector_size(16)));
    const rngi_quad multipliers = {RNGI_PHILOX_MULTIPLIER_0, 0, RNGI_PHILOX_MULTIPLIER_1, 0};
    const rngi_quad key_step = {RNGI_PHILOX_KEY_STEP_0, 0, RNGI_PHILOX_KEY_STEP_1, 0};
    rngi_quad key = {(uint32_t)seed, 0, (uint32_t)(seed >> 32), 0};
    RNGI_UNROLL(10)
    for (int round = 0; round < RNGI_PHILOX_ROUNDS; round++) {
        const rngi_quad p = (rngi_quad)__builtin_ia32_pmuludq128((factors)c, (factors)multipliers);
        const rngi_quad reversed = {p[3], p[2], p[1], p[0]};
        rngi_quad keyed = (rngi_quad)((rngi_halves)c >> 32) ^ key;
        __asm__("" : "+x"(keyed)); /* so that only one xor waits for the products */
        c = reversed ^ keyed;
        key += key_step;
    }
    return c;
}

/* Counter and block are read and written whole, since a load that spans several stores stalls. */
RNG_INLINE uint32_t rngi_philox_next_by_quads(rng_philox4x32_10 *s)
{
    rngi_quad block;
    if (s->ready) {
        block = rngi_quad_load(s->block);
    } else {
        block = rngi_philox_quad_block(s->seed, rngi_quad_load(s->counter));
        RNGI_UNROLL(1)
        for (uint32_t used = s->phase; __builtin_expect(used > 0, 0); used--)
            block = rngi_quad_without_first(block);
        s->ready = 1;
    }
    rngi_quad_store(s->block, rngi_quad_without_first(block));
    if (++s->phase == 4) {
        s->phase = s->ready = 0;
        rngi_quad_store(s->counter, rngi_quad_increment(rngi_quad_load(s->counter)));
    }
    return block[0];
}

#endif
