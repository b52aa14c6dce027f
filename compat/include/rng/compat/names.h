/* Spells a vendor's names for the shared draws. Its header defines RNGI_ANY_STATE(Result), which
 * opens a function template of its states. The skips have the same names in both libraries. */
#ifndef RNG_COMPAT_NAMES_H
#define RNG_COMPAT_NAMES_H

#include <rng/compat/sobol_state.h>

#define RNGI_DRAW(Result, name, draw)     \
    RNGI_ANY_STATE(Result) name(State *s) \
    {                                     \
        return rngi_compat::draw(s);      \
    }

#define RNGI_LOG_DRAW(Result, Real, name, draw)                   \
    RNGI_ANY_STATE(Result) name(State *s, Real mean, Real stddev) \
    {                                                             \
        return rngi_compat::draw(s, mean, stddev);                \
    }

/* `name`, and `name`4 for four in a row. */
#define RNGI_COUNT_DRAWS(name, Parameter, draw)                                  \
    RNGI_ANY_STATE(unsigned int) name(State *s, Parameter p)                     \
    {                                                                            \
        return rngi_compat::draw(s, p);                                          \
    }                                                                            \
    RNGI_ANY_STATE(uint4) name##4(State * s, Parameter p)                        \
    {                                                                            \
        return rngi_compat::four_times([=] { return rngi_compat::draw(s, p); }); \
    }

#define RNGI_SOBOL_INITS(name, vendor)                                                         \
    template <class Word>                                                                      \
    RNG_INLINE void name(const Word *directions, unsigned long long offset,                    \
                         rngi_compat::sobol_state<Word, vendor> *s)                            \
    {                                                                                          \
        s->rngi_start(directions, 0, (Word)offset);                                            \
    }                                                                                          \
    template <class Word>                                                                      \
    RNG_INLINE void name(const Word *directions, unsigned long long constant,                  \
                         unsigned long long offset, rngi_compat::sobol_state<Word, vendor> *s) \
    {                                                                                          \
        s->rngi_start(directions, (Word)constant, (Word)offset);                               \
    }

template <class State>
RNG_INLINE auto skipahead(unsigned long long n, State *s) -> decltype(s->rngi_skip(0, n))
{
    s->rngi_skip(0, n);
}

template <class Word, rngi_dialect vendor>
RNG_INLINE void skipahead(unsigned long long n, rngi_compat::sobol_state<Word, vendor> *s)
{
    s->rngi_skip((Word)n);
}

template <class State>
RNG_INLINE auto skipahead_subsequence(unsigned long long n, State *s)
    -> decltype(s->rngi_skip(n, 0))
{
    s->rngi_skip(n, 0);
}

/* Only the MRGs have sequences that are longer than subsequences. */
template <class State>
RNG_INLINE rngi_compat::when<State, 0, RNGI_MRG, void> skipahead_sequence(unsigned long long n,
                                                                          State *s)
{
    s->rngi_skip(n, 0);
}

#endif
