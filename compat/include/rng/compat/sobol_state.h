/* Both vendors' Sobol states: one dimension, whose direction numbers the caller brings. */
#ifndef RNG_COMPAT_SOBOL_STATE_H
#define RNG_COMPAT_SOBOL_STATE_H

#include <rng/compat/draws.h>
#include <rng/compat/sobol.h>

namespace rngi_compat
{
namespace bases
{

/* The index, its point, and the scrambling constant, under cuRAND's names. An early constant is
 * part of the point `x`, and a late one is applied to each output. */
template <class Word, bool as_rocrand, bool has_constant>
struct sobol_fields {
    Word i, x, c;
    Word direction_vectors[8 * sizeof(Word)];

    RNGI_ANYWHERE void rngi_scramble(Word constant) { c = constant; }
    RNGI_ANYWHERE Word rngi_early_constant() const { return c; }
    RNGI_ANYWHERE Word rngi_late_constant() const { return 0; }
};

template <class Word>
struct sobol_fields<Word, true, false> {
    Word x, i;
    Word direction_vectors[8 * sizeof(Word)];

    RNGI_ANYWHERE void rngi_scramble(Word) {}
    RNGI_ANYWHERE Word rngi_early_constant() const { return 0; }
    RNGI_ANYWHERE Word rngi_late_constant() const { return 0; }
};

template <class Word>
struct sobol_fields<Word, true, true> : sobol_fields<Word, true, false> {
    Word c;

    RNGI_ANYWHERE void rngi_scramble(Word constant) { c = constant; }
    RNGI_ANYWHERE Word rngi_late_constant() const { return c; }
};

template <class Word, rngi_dialect vendor, bool has_constant = true>
struct sobol_state : sobol_fields<Word, RNG_COMPAT_DROPIN && vendor == RNGI_ROCRAND, has_constant> {
    static constexpr rngi_dialect rngi_kind =
        vendor | RNGI_QUASI | (sizeof(Word) == 8 ? RNGI_WIDE : 0);

    RNGI_ANYWHERE rngi_vendor_directions rngi_directions() const
    {
        return {this->direction_vectors, sizeof(Word), 8 * sizeof(Word)};
    }

    RNGI_ANYWHERE void rngi_skip(Word count)
    {
        this->i += count;
        this->x =
            this->rngi_early_constant() ^ (Word)rngi_vendor_sobol_point(rngi_directions(), this->i);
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
        return point ^ this->rngi_late_constant();
    }
};

} // namespace bases
} // namespace rngi_compat

#endif
