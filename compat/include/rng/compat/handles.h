/* The vendors' functions take plain pointers, so they also accept a class that converts to one.
 * Ours are templates, which would not; these macros add the overloads that convert first. */
#ifndef RNG_COMPAT_HANDLES_H
#define RNG_COMPAT_HANDLES_H

#include <rng/compiler.h>

namespace rngi_compat
{

/* As an argument, this makes a template find the state_in of headers that are included later. */
struct known_states {
};

/* These exist only for a class. */
template <class Handle, class = int Handle::*>
RNGI_ANYWHERE known_states if_class(const Handle &);

} // namespace rngi_compat

#define RNGI_KNOWN_STATE(State)                            \
    namespace rngi_compat                                  \
    {                                                      \
    RNGI_ANYWHERE State *state_in(known_states, State *s); \
    }

#define RNGI_POINTER_IN(handle) decltype(state_in(rngi_compat::if_class(handle), handle))

/* For `name`(state, ...). */
#define RNGI_HANDLE_FIRST(name)                                      \
    template <class Handle, class... Rest>                           \
    RNG_INLINE auto name(Handle &&handle, Rest &&...rest)            \
        ->decltype(name((RNGI_POINTER_IN(handle)) nullptr, rest...)) \
    {                                                                \
        const RNGI_POINTER_IN(handle) s = handle;                    \
        return name(s, rest...);                                     \
    }

/* For `name`(..., state). `parameters` and `arguments` are in brackets, and end with a comma. */
#define RNGI_UNWRAP(...) __VA_ARGS__
#define RNGI_HANDLE_LAST(name, types, parameters, arguments)                     \
    template <RNGI_UNWRAP types class Handle>                                    \
    RNG_INLINE auto name(RNGI_UNWRAP parameters Handle &&handle)                 \
        ->decltype(name(RNGI_UNWRAP arguments(RNGI_POINTER_IN(handle)) nullptr)) \
    {                                                                            \
        const RNGI_POINTER_IN(handle) s = handle;                                \
        return name(RNGI_UNWRAP arguments s);                                    \
    }

#endif
