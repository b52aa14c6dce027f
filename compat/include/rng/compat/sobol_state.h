/* Both vendors' Sobol states: one dimension, whose direction numbers the caller brings. */
#ifndef RNG_COMPAT_SOBOL_STATE_H
#define RNG_COMPAT_SOBOL_STATE_H

#include <rng/compat/draws.h>
#include <rng/engines/gray.h>

namespace rngi_compat
{

template <class Word, rngi_dialect vendor>
struct sobol_state {
    Word i, x, c; /* the index, its point, and the scrambling constant */
    Word direction_vectors[8 * sizeof(Word)];

    static constexpr rngi_dialect rngi_kind =
        vendor | RNGI_QUASI | (sizeof(Word) == 8 ? RNGI_WIDE : 0);

    RNGI_ANYWHERE void rngi_skip(Word count)
    {
        i += count;
        x = c;
        const Word *direction = direction_vectors;
        for (Word gray = i ^ i >> 1; gray; gray >>= 1, direction++)
            x ^= gray & 1 ? *direction : 0;
    }

    RNGI_ANYWHERE void rngi_start(const Word *directions, Word constant, Word offset)
    {
        for (unsigned int k = 0; k < 8 * sizeof(Word); k++)
            direction_vectors[k] = directions[k];
        i = 0;
        c = constant;
        rngi_skip(offset);
    }

    RNGI_ANYWHERE Word rngi_next()
    {
        const Word point = x;
        x ^= direction_vectors[rngi_gray_turn(i++, 8 * sizeof(Word))];
        return point;
    }
};

} // namespace rngi_compat

#endif
