/* RNGI_DRAW<n>(function, words, n parameters) is function(words, parameters), with the parameters
 * evaluated first, left to right. In a plain call the order would be the compiler's, and so would
 * the value of rng_poisson(&s, rng_gamma_f64(&s, 3, 10)). */
#ifndef RNG_DISTRIBUTIONS_DRAW_H
#define RNG_DISTRIBUTIONS_DRAW_H

#include <rng/words.h>

#if defined(__cplusplus)

/* A braced list is evaluated in order. Unlike a lambda or a statement expression it may stand
 * anywhere, and the expansion begins with a name, so that :: may precede it. */
extern "C++" {
template <class Type>
struct rngi_param {
    Type value;
    template <class Given> /* since braces would refuse a conversion that narrows */
    RNGI_MEMBER rngi_param(Given given) : value(static_cast<Type>(given))
    {
    }
};

template <class Function>
struct rngi_ordered;

template <class Result, class Words, class... Params>
struct rngi_ordered<Result (*)(Words, Params...)> {
    template <Result (*function)(Words, Params...)>
    struct rngi_list {
        Result result;
        RNGI_MEMBER rngi_list(rngi_param<Params>... params, Words words)
            : result(function(words, params.value...))
        {
        }
    };

    template <Result (*function)(Words, Params...)>
    RNG_INLINE Result rngi_call(rngi_list<function> list)
    {
        return list.result;
    }
};
}

#define RNGI_DRAW1(function, words, ...) \
    rngi_ordered<decltype(&function)>::rngi_call<&function>({__VA_ARGS__, words})
#define RNGI_DRAW2 RNGI_DRAW1
#define RNGI_DRAW3 RNGI_DRAW1
#define RNGI_DRAW4 RNGI_DRAW1

#elif defined(RNGI_GNU)

/* Each use names its variables by a number of its own, so that nested ones shadow nothing. */
#define RNGI_HELD(id, k) rngi_param_##id##_##k
#define RNGI_HOLD(id, k, value) const __auto_type RNGI_HELD(id, k) = (value);
#define RNGI_HOLD1(id, a) RNGI_HOLD(id, 1, a)
#define RNGI_HOLD2(id, a, ...) RNGI_HOLD(id, 2, a) RNGI_HOLD1(id, __VA_ARGS__)
#define RNGI_HOLD3(id, a, ...) RNGI_HOLD(id, 3, a) RNGI_HOLD2(id, __VA_ARGS__)
#define RNGI_HOLD4(id, a, ...) RNGI_HOLD(id, 4, a) RNGI_HOLD3(id, __VA_ARGS__)
#define RNGI_HELD1(id) RNGI_HELD(id, 1)
#define RNGI_HELD2(id) RNGI_HELD(id, 2), RNGI_HELD1(id)
#define RNGI_HELD3(id) RNGI_HELD(id, 3), RNGI_HELD2(id)
#define RNGI_HELD4(id) RNGI_HELD(id, 4), RNGI_HELD3(id)
#define RNGI_DRAW_AS(id, n, function, words, ...)                                          \
    __extension__({                                                                        \
        RNGI_MAY_SHADOW(RNGI_HOLD##n(id, __VA_ARGS__))(function)(words, RNGI_HELD##n(id)); \
    })

/* From clang 22, -Wpedantic warns of __COUNTER__. So there, nested draws do share names. */
#if defined(__clang__) && __clang_major__ >= 22
#define RNGI_NEW_ID 0
#define RNGI_MAY_SHADOW(...)           \
    RNGI_PRAGMA(clang diagnostic push) \
    RNGI_PRAGMA(clang diagnostic ignored "-Wshadow") __VA_ARGS__ RNGI_PRAGMA(clang diagnostic pop)
#else
#define RNGI_NEW_ID __COUNTER__
#define RNGI_MAY_SHADOW(...) __VA_ARGS__
#endif

#define RNGI_DRAW1(...) RNGI_DRAW_AS(RNGI_NEW_ID, 1, __VA_ARGS__)
#define RNGI_DRAW2(...) RNGI_DRAW_AS(RNGI_NEW_ID, 2, __VA_ARGS__)
#define RNGI_DRAW3(...) RNGI_DRAW_AS(RNGI_NEW_ID, 3, __VA_ARGS__)
#define RNGI_DRAW4(...) RNGI_DRAW_AS(RNGI_NEW_ID, 4, __VA_ARGS__)

#else

/* Standard C has no way to order them within an expression. */
#define RNGI_DRAW1(function, words, ...) (function)(words, __VA_ARGS__)
#define RNGI_DRAW2 RNGI_DRAW1
#define RNGI_DRAW3 RNGI_DRAW1
#define RNGI_DRAW4 RNGI_DRAW1

#endif

#endif
