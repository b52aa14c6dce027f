/* What both vendors' XORWOW states do. Each has the terms `v` and the Weyl sum `d`, in an order of
 * its own. */
#ifndef RNG_COMPAT_XORWOW_STATE_H
#define RNG_COMPAT_XORWOW_STATE_H

#include <rng/engines/xorwow.h>

namespace rngi_compat
{

template <class State>
RNG_INLINE uint32_t xorwow_next(State *s)
{
    return rngi_xorwow_step(s->v) + (s->d += RNGI_XORWOW_WEYL_STEP);
}

template <class State>
RNG_INLINE rng_xorwow xorwow_of(const State *s)
{
    return {{s->v[0], s->v[1], s->v[2], s->v[3], s->v[4]}, s->d};
}

/* `s` becomes `from`, moved on. */
template <class State>
RNG_INLINE void xorwow_move(State *s, rng_xorwow from, uint64_t subsequences, uint64_t words)
{
    rng_xorwow_skip_subsequences(&from, subsequences);
    rng_xorwow_skip(&from, words);
    s->d = from.weyl;
    for (int i = 0; i < 5; i++)
        s->v[i] = from.x[i];
}

} // namespace rngi_compat

#endif
