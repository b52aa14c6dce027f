/* The skips, which have the same names in all three libraries. */
#ifndef RNG_COMPAT_SKIPS_H
#define RNG_COMPAT_SKIPS_H

#include <rng/compat/handles.h>
#include <rng/compat/sobol_state.h>

template <class State>
RNG_INLINE auto skipahead(unsigned long long n, State *s) -> decltype(s->rngi_skip(0, n))
{
    s->rngi_skip(0, n);
}

template <class Word, rngi_dialect vendor, bool has_constant>
RNG_INLINE void skipahead(unsigned long long n,
                          rngi_compat::bases::sobol_state<Word, vendor, has_constant> *s)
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

template <class State>
RNG_INLINE rngi_compat::when<State, RNGI_MRG, 0, void> skipahead_sequence(unsigned long long n,
                                                                          State *s)
{
    s->rngi_skip_sequences(n);
}

RNGI_HANDLE_LAST(skipahead, (), (unsigned long long n, ), (n, ))
RNGI_HANDLE_LAST(skipahead_subsequence, (), (unsigned long long n, ), (n, ))
RNGI_HANDLE_LAST(skipahead_sequence, (), (unsigned long long n, ), (n, ))

#endif
