/* What the Mersenne twisters share: seeding, and jumps by polynomials over GF(2) (Haramoto,
 * Matsumoto, Nishimura, Panneton and L'Ecuyer 2008). A state is the last n terms of a sequence of
 * words, and a polynomial is an array of words, lowest coefficient first. */
#ifndef RNG_ENGINES_TWISTER_H
#define RNG_ENGINES_TWISTER_H

#include <rng/math/bits.h>

/* Term i of the first state, from the one before (Knuth's multiplier). */
RNG_INLINE uint32_t rngi_twister_seed_term(uint32_t previous, uint32_t i)
{
    return 1812433253U * (previous ^ previous >> 30) + i;
}

/* sum += the n terms from terms[j] on, for each j < n where coefficient first + j is set. */
RNG_INLINE void rngi_twister_gather(uint32_t *sum, const uint32_t *terms, uint32_t n,
                                    const uint32_t *polynomial, uint32_t first)
{
    for (uint32_t j = 0; j < n; j++)
        if (polynomial[(first + j) / 32] >> (first + j) % 32 & 1)
            for (uint64_t i = 0; i < n; i++)
                sum[i] ^= (terms + j)[i];
}

/* The square of a polynomial of degree under 32: its bits, spread. */
RNG_INLINE uint64_t rngi_gf2_square(uint32_t word)
{
    uint64_t x = word;
    x = (x | x << 16) & 0x0000ffff0000ffffU;
    x = (x | x << 8) & 0x00ff00ff00ff00ffU;
    x = (x | x << 4) & 0x0f0f0f0f0f0f0f0fU;
    x = (x | x << 2) & 0x3333333333333333U;
    return (x | x << 1) & 0x5555555555555555U;
}

/* Makes p, of n words, into p^2 x^shift, of 2 n words; shift is 0 or 1. */
RNG_INLINE void rngi_gf2_square_in_place(uint32_t *p, uint32_t n, uint32_t shift)
{
    for (uint64_t i = n; i-- > 0;) {
        const uint64_t square = rngi_gf2_square(p[i]) << shift;
        p[2 * i] = (uint32_t)square;
        p[2 * i + 1] = (uint32_t)(square >> 32);
    }
}

/* to += from x^shift, where from[0] and from[n + 1] are zeros around the polynomial's n words. */
RNG_INLINE void rngi_gf2_add_shifted(uint32_t *to, const uint32_t *from, uint32_t n, uint32_t shift)
{
    const uint32_t bits = shift % 32;
    to += shift / 32;
    for (uint64_t i = 0; i <= n; i++)
        to[i] ^= from[i + 1] << bits | from[i] >> 1 >> (31 - bits);
}

#endif
