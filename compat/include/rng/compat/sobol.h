/* Steps one dimension of a Sobol sequence, for the kernel headers and both back ends. Point i is
 * the xor of the direction numbers that the bits of i's Gray code choose. */
#ifndef RNG_COMPAT_SOBOL_H
#define RNG_COMPAT_SOBOL_H

#include <rng/engines/gray.h>

/* A dimension has `bits` direction numbers, 32 or 64, each in a word of `size` bytes. */
typedef struct rngi_vendor_directions {
    const void *words;
    uint32_t size, bits;
} rngi_vendor_directions;

RNG_INLINE uint64_t rngi_vendor_direction(rngi_vendor_directions d, uint32_t k)
{
    return d.size == 8 ? ((const unsigned long long *)d.words)[k]
                       : ((const unsigned int *)d.words)[k];
}

/* The index wraps after 2^bits points. */
RNG_INLINE uint64_t rngi_vendor_sobol_point(rngi_vendor_directions d, uint64_t index)
{
    index = d.bits == 32 ? (uint32_t)index : index;
    uint64_t point = 0;
    for (uint64_t gray = index ^ index >> 1; gray; gray &= gray - 1)
        point ^= rngi_vendor_direction(d, rngi_gray_turn(~gray, 64));
    return point;
}

/* What turns point `index` into the one 2^power further on. Their Gray codes differ in one bit at
 * or above `power`, and in the bit below `power`, if there is one. */
RNG_INLINE uint64_t rngi_vendor_sobol_step(rngi_vendor_directions d, uint64_t index, uint32_t power)
{
    const uint64_t below = ((uint64_t)1 << power) - 1;
    return rngi_vendor_direction(d, rngi_gray_turn(index | below, d.bits)) ^
           (power ? rngi_vendor_direction(d, power - 1) : 0);
}

#endif
