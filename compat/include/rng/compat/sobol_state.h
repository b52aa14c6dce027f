/* Both vendors' Sobol states: one dimension, whose direction numbers the caller brings. */
#ifndef RNG_COMPAT_SOBOL_STATE_H
#define RNG_COMPAT_SOBOL_STATE_H

#include <rng/compat/draws.h>
#include <rng/compat/sobol.h>

namespace rngi_compat
{

/* The index, its point, and the scrambling constant, under cuRAND's names. */
template <class Word, bool has_constant>
struct sobol_fields {
    Word i, x, c;
    Word direction_vectors[8 * sizeof(Word)];

    RNGI_ANYWHERE void rngi_scramble(Word constant) { c = constant; }
};

/* rocRAND's plain states are a word shorter. */
template <class Word>
struct sobol_fields<Word, false> {
    Word i, x;
    Word direction_vectors[8 * sizeof(Word)];

    static constexpr Word c = 0;
    RNGI_ANYWHERE void rngi_scramble(Word) {}
};

template <class Word, rngi_dialect vendor, bool has_constant = true>
struct sobol_state : sobol_fields<Word, has_constant> {
    static constexpr rngi_dialect rngi_kind =
        vendor | RNGI_QUASI | (sizeof(Word) == 8 ? RNGI_WIDE : 0);

    RNGI_ANYWHERE rngi_vendor_directions rngi_directions() const
    {
        return {this->direction_vectors, sizeof(Word), 8 * sizeof(Word)};
    }

    RNGI_ANYWHERE void rngi_skip(Word count)
    {
        this->i += count;
        this->x = this->c ^ (Word)rngi_vendor_sobol_point(rngi_directions(), this->i);
    }

    RNGI_ANYWHERE void rngi_start(const Word *directions, Word constant, Word offset)
    {
        for (unsigned int k = 0; k < 8 * sizeof(Word); k++)
            this->direction_vectors[k] = directions[k];
        this->i = 0;
        this->rngi_scramble(constant);
        rngi_skip(offset);
    }

    RNGI_ANYWHERE Word rngi_next()
    {
        const Word point = this->x;
        this->x ^= (Word)rngi_vendor_sobol_step(rngi_directions(), this->i++, 0);
        return point;
    }
};

} // namespace rngi_compat

#endif
