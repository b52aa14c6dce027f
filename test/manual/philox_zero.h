/* Random123's known answer for Philox4x32-10 with a key and a counter of 0. */
#ifndef RNG_TEST_MANUAL_PHILOX_ZERO_H
#define RNG_TEST_MANUAL_PHILOX_ZERO_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

static const uint32_t zero_block[] = {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8};

static inline bool is_uniform_of(float u, uint32_t word)
{
    return u == ldexp(word >> 8, -24);
}

/* Box and Muller's radius comes from the first word of two. */
static inline bool is_normal_pair_of(float x, float y, uint32_t word)
{
    return fabs(x * x + y * y + 2 * log(ldexp(word, -32))) < 1e-6;
}

#endif
