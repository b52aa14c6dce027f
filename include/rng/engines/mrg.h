/* Two combined multiple recursive generators, seeded as rocRAND seeds them:
 *
 *     MRG32k3a (L'Ecuyer 1999)            subsequences are 2^76 outputs apart
 *     MRG31k3p (L'Ecuyer and Touzin 2000) subsequences are 2^72 outputs apart
 *
 * A step gives z, uniform on 1..m1, and an output is z stretched to 32 bits, which is not uniform.
 * So a word takes two steps: it is z0 m1 + z1 mod 2^32, and its probability is within a factor
 * 1 +- 2^-32 (MRG31k3p: 2^-30) of 2^-32. Offsets and skips count steps. */
#ifndef RNG_ENGINES_MRG_H
#define RNG_ENGINES_MRG_H

#include <rng/math/primitives.h>
#include <rng/tables/mrg_jumps.h>

/* t[3] = c0 t[0] + c1 t[1] + c2 t[2] mod m, where m is a little under 2^bits. */
typedef struct rngi_mrg_component {
    uint32_t m, bits;
    int32_t c0, c1, c2;
} rngi_mrg_component;

typedef struct rngi_mrg {
    rngi_mrg_component a, b;
    double stretch; /* (2^32 - 1) / (m1 - 1) */
} rngi_mrg;

RNG_INLINE rngi_mrg rngi_mrg32k3a(void)
{
    const rngi_mrg mrg = {{4294967087U, 32, -810728, 1403580, 0},
                          {4294944443U, 32, -1370589, 0, 527612},
                          1.000000048661607};
    return mrg;
}

RNG_INLINE rngi_mrg rngi_mrg31k3p(void)
{
    const rngi_mrg mrg = {{2147483647U, 31, 129, 1 << 22, 0},
                          {2147462579U, 31, 32769, 0, 1 << 15},
                          2.000000001396983862};
    return mrg;
}

/* 2^bits mod m. */
RNG_INLINE uint32_t rngi_mrg_gap(rngi_mrg_component c)
{
    return (uint32_t)(((uint64_t)1 << c.bits) - c.m);
}

/* A smaller number that is congruent to t < 2^(32 + bits). */
RNG_INLINE uint64_t rngi_mrg_fold(rngi_mrg_component c, uint64_t t)
{
    return (uint64_t)(uint32_t)(t >> c.bits) * rngi_mrg_gap(c) +
           (t & (((uint64_t)1 << c.bits) - 1));
}

/* t mod m, where one fold brings t under 2 m. */
RNG_INLINE uint32_t rngi_mrg_reduce(rngi_mrg_component c, uint64_t t)
{
    const uint64_t folded = rngi_mrg_fold(c, t);
    return (uint32_t)(folded < c.m ? folded : folded - c.m);
}

/* The term that follows t[0], t[1], t[2]. Only c0 is ever negative. */
RNG_INLINE uint32_t rngi_mrg_term(rngi_mrg_component c, const uint32_t *t)
{
    const uint64_t oldest =
        c.c0 < 0 ? (uint64_t)(uint32_t)-c.c0 * (c.m - t[0]) : (uint64_t)(uint32_t)c.c0 * t[0];
    const uint64_t sum = oldest + (uint64_t)(uint32_t)c.c1 * t[1] + (uint64_t)(uint32_t)c.c2 * t[2];
    const bool needs_two_folds = c.bits == 32 && rngi_mrg_gap(c) > 1024;
    return rngi_mrg_reduce(c, needs_two_folds ? rngi_mrg_fold(c, sum) : sum);
}

RNG_INLINE uint32_t rngi_mrg_advance(rngi_mrg_component c, uint32_t *t)
{
    const uint32_t term = rngi_mrg_term(c, t);
    t[0] = t[1];
    t[1] = t[2];
    return t[2] = term;
}

/* z, from 1 to m1. */
RNG_INLINE uint32_t rngi_mrg_step(rngi_mrg mrg, uint32_t *a, uint32_t *b)
{
    const uint32_t p = rngi_mrg_advance(mrg.a, a), q = rngi_mrg_advance(mrg.b, b);
    return p - q + (p <= q ? mrg.a.m : 0);
}

RNG_INLINE uint32_t rngi_mrg_word(rngi_mrg mrg, uint32_t *a, uint32_t *b)
{
    const uint32_t first = rngi_mrg_step(mrg, a, b);
    return first * mrg.a.m + rngi_mrg_step(mrg, a, b);
}

RNG_INLINE uint32_t rngi_mrg_output(rngi_mrg mrg, uint32_t z)
{
    RNGI_NEEDS_F64_CONSTANTS();
    return (uint32_t)rngi_mul((double)(z - 1), mrg.stretch);
}

/* A jump is a polynomial of degree 2 in the step, a third of the size of its matrix. */
RNG_INLINE void rngi_mrg_jump_component(rngi_mrg_component c, uint32_t *state,
                                        const uint32_t *polynomial)
{
    uint32_t t[5] = {state[0], state[1], state[2], 0, 0};
    t[3] = rngi_mrg_term(c, t);
    t[4] = rngi_mrg_term(c, t + 1);
    RNGI_UNROLL(3)
    for (int i = 0; i < 3; i++) {
        uint64_t sum = 0;
        RNGI_UNROLL(3)
        for (int j = 0; j < 3; j++)
            sum += rngi_mrg_fold(c, (uint64_t)polynomial[j] * t[i + j]);
        state[i] = rngi_mrg_reduce(c, sum);
    }
}

/* `table` has both components' polynomials for each value of each hexadecimal digit of `count`. */
RNG_INLINE void rngi_mrg_jump(rngi_mrg mrg, uint32_t *a, uint32_t *b, const uint32_t *table,
                              uint64_t count)
{
    RNGI_UNROLL(1)
    for (; count; count >>= 4, table += 16 * 6)
        if (count & 15) {
            rngi_mrg_jump_component(mrg.a, a, table + (count & 15) * 6);
            rngi_mrg_jump_component(mrg.b, b, table + (count & 15) * 6 + 3);
        }
}

/* rocRAND's reduction while seeding MRG32k3a. It can stop short of m, which changes the state. */
RNG_INLINE uint64_t rngi_mrg32k3a_seed_fold(rngi_mrg_component c, uint64_t t)
{
    t = rngi_mrg_fold(c, t);
    if (c.m == rngi_mrg32k3a().b.m)
        t = rngi_mrg_fold(c, t);
    return t < c.m ? t : t - c.m;
}

/* A term of the first state: v times the seed, in rocRAND's wrapping arithmetic. */
RNG_INLINE uint32_t rngi_mrg_seed_term(rngi_mrg_component c, uint32_t v, uint64_t seed)
{
    if (c.bits == 31)
        return (uint32_t)(v * seed % c.m);
    const uint64_t high = rngi_mrg32k3a_seed_fold(c, (v >> 17) * seed);
    const uint64_t low = rngi_mrg32k3a_seed_fold(c, (v & 0x1ffffU) * seed);
    const uint32_t term = (uint32_t)rngi_mrg32k3a_seed_fold(c, (high << 17) + low);
    return term < c.m ? term : term - c.m;
}

RNG_INLINE void rngi_mrg_seed(rngi_mrg mrg, uint32_t *a, uint32_t *b, uint64_t seed)
{
    seed = seed ? seed : 12345;
    const uint32_t x = (uint32_t)seed ^ 0x55555555U, y = (uint32_t)(seed >> 32) ^ 0xaaaaaaaaU;
    a[0] = a[2] = rngi_mrg_seed_term(mrg.a, x, seed);
    a[1] = rngi_mrg_seed_term(mrg.a, y, seed);
    b[0] = b[2] = rngi_mrg_seed_term(mrg.b, y, seed);
    b[1] = rngi_mrg_seed_term(mrg.b, x, seed);
}

/* Spells the state and functions of engine `name`. A few seeds leave a component all zero, where it
 * stays: rng_<name>_is_alive tells, and the host API refuses them. */
#define RNGI_MRG_ENGINE(name)                                                               \
    typedef struct rng_##name {                                                             \
        uint32_t a[3], b[3]; /* oldest first, and under their moduli */                     \
    } rng_##name;                                                                           \
    RNG_INLINE uint32_t rngi_##name##_step(rng_##name *s)                                   \
    {                                                                                       \
        return rngi_mrg_step(rngi_##name(), s->a, s->b);                                    \
    }                                                                                       \
    RNG_INLINE uint32_t rng_##name##_next_output(rng_##name *s)                             \
    {                                                                                       \
        return rngi_mrg_output(rngi_##name(), rngi_##name##_step(s));                       \
    }                                                                                       \
    RNG_INLINE uint32_t rng_##name##_next32(rng_##name *s)                                  \
    {                                                                                       \
        return rngi_mrg_word(rngi_##name(), s->a, s->b);                                    \
    }                                                                                       \
    RNG_INLINE void rng_##name##_skip(rng_##name *s, uint64_t count)                        \
    {                                                                                       \
        rngi_mrg_jump(rngi_##name(), s->a, s->b, rngi_##name##_offset_table(), count);      \
    }                                                                                       \
    RNG_INLINE void rng_##name##_skip_subsequences(rng_##name *s, uint64_t count)           \
    {                                                                                       \
        rngi_mrg_jump(rngi_##name(), s->a, s->b, rngi_##name##_subsequence_table(), count); \
    }                                                                                       \
    RNG_INLINE void rng_##name##_init(rng_##name *s, uint64_t seed, uint64_t subsequence,   \
                                      uint64_t offset)                                      \
    {                                                                                       \
        rngi_mrg_seed(rngi_##name(), s->a, s->b, seed);                                     \
        rng_##name##_skip_subsequences(s, subsequence);                                     \
        rng_##name##_skip(s, offset);                                                       \
    }                                                                                       \
    RNG_INLINE bool rng_##name##_is_alive(const rng_##name *s)                              \
    {                                                                                       \
        return (s->a[0] | s->a[1] | s->a[2]) && (s->b[0] | s->b[1] | s->b[2]);              \
    }

RNGI_MRG_ENGINE(mrg32k3a)
RNGI_MRG_ENGINE(mrg31k3p)

#endif
