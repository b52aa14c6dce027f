/* Philox4x32-10 (Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3",
 * 2011). The key is the seed; there are 2^64 subsequences of 2^66 words. The stream is rocRAND's
 * and cuRAND's. */
#ifndef RNG_ENGINES_PHILOX_H
#define RNG_ENGINES_PHILOX_H

#include <rng/engines/counter.h>
#include <rng/type.h>

#define RNGI_PHILOX_MULTIPLIER_0 0xD2511F53U
#define RNGI_PHILOX_MULTIPLIER_1 0xCD9E8D57U
#define RNGI_PHILOX_KEY_STEP_0 0x9E3779B9U
#define RNGI_PHILOX_KEY_STEP_1 0xBB67AE85U
#define RNGI_PHILOX_ROUNDS 10

RNG_INLINE rng_u32x2 rngi_philox_round_key(rng_u32x2 key, uint32_t round)
{
    const rng_u32x2 stepped = {key.x + round * RNGI_PHILOX_KEY_STEP_0,
                               key.y + round * RNGI_PHILOX_KEY_STEP_1};
    return stepped;
}

/* The low and high words of a product. */
RNG_INLINE rng_u32x2 rngi_philox_multiply(uint32_t a, uint32_t b)
{
#if defined(RNGI_NVIDIA)
    /* nvcc would widen whole rounds to 64 bits, at two more instructions each. */
    const rng_u32x2 product = {a * b, __umulhi(a, b)};
#elif defined(RNGI_AMD)
    /* If it sees two 32-bit factors, clang 15 makes each half with a multiplication of its own. */
    uint64_t hidden = a;
    if (__builtin_constant_p(a)) /* not at -O0, where it would be in a vector register */
        __asm__("" : "+s"(hidden));
    const uint64_t wide = (hidden & 0xffffffffU) * b;
    const rng_u32x2 product = {(uint32_t)wide, (uint32_t)(wide >> 32)};
#else
    const uint64_t wide = (uint64_t)a * b;
    const rng_u32x2 product = {(uint32_t)wide, (uint32_t)(wide >> 32)};
#endif
    return product;
}

RNG_INLINE rng_u32x4 rngi_philox_round(rng_u32x2 round_key, rng_u32x4 c)
{
    const rng_u32x2 p = rngi_philox_multiply(RNGI_PHILOX_MULTIPLIER_0, c.x);
    const rng_u32x2 q = rngi_philox_multiply(RNGI_PHILOX_MULTIPLIER_1, c.z);
    const rng_u32x4 mixed = {q.y ^ c.y ^ round_key.x, q.x, p.y ^ c.w ^ round_key.y, p.x};
    return mixed;
}

/* The bare block function. The engine uses 10 rounds; 7 is the fewest that pass BigCrush. */
RNG_INLINE rng_u32x4 rng_philox4x32_block(rng_u32x2 key, rng_u32x4 counter, uint32_t rounds)
{
    RNGI_UNROLL(10)
    for (uint32_t round = 0; round < rounds; round++)
        counter = rngi_philox_round(rngi_philox_round_key(key, round), counter);
    return counter;
}

RNG_INLINE void rngi_philox4x32_10_block(uint64_t seed, const uint32_t *counter, uint32_t *block)
{
    const rng_u32x2 key = {(uint32_t)seed, (uint32_t)(seed >> 32)};
    const rng_u32x4 in = {counter[0], counter[1], counter[2], counter[3]};
    const rng_u32x4 out = rng_philox4x32_block(key, in, RNGI_PHILOX_ROUNDS);
    block[0] = out.x;
    block[1] = out.y;
    block[2] = out.z;
    block[3] = out.w;
}

#if defined(RNGI_SSE2)
RNGI_COUNTER_STREAM(philox4x32_10, 4, 32, rngi_philox_next_by_words)
#include <rng/engines/philox_sse2.h>

/* A state that the compiler can follow, as in a keyed draw, is left in plain words, so that a loop
 * over many of them vectorises. */
RNG_INLINE uint32_t rng_philox4x32_10_next32(rng_philox4x32_10 *s)
{
    if (__builtin_constant_p(s->ready))
        return rngi_philox_next_by_words(s);
    return rngi_philox_next_by_quads(s);
}

RNGI_COUNTER_OUTPUT(philox4x32_10, 32)
#else
RNGI_COUNTER_ENGINE(philox4x32_10, 4, 32)
#endif

#endif
