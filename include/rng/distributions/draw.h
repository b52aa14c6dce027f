/* RNGI_DRAW<n>(function, words, n parameters) is function(words, parameters), with the parameters
 * evaluated first, left to right. In a plain call the order would be the compiler's, and so would
 * the value of rng_poisson(&s, rng_gamma_f64(&s, 3, 10)). */
#ifndef RNG_DISTRIBUTIONS_DRAW_H
#define RNG_DISTRIBUTIONS_DRAW_H

/* clang-format off */
#if defined(__CUDACC_RTC__) /* a lambda, for want of GNU extensions */
#define RNGI_BEGIN [&] {
#define RNGI_YIELD return
#define RNGI_END }()
#else
#define RNGI_BEGIN __extension__({
#define RNGI_YIELD
#define RNGI_END })
#endif
/* clang-format on */
#if defined(__cplusplus)
#define RNGI_AUTO const auto
#else
#define RNGI_AUTO const __auto_type
#endif

/* Each use names its variables by a number of its own, so that nested ones shadow nothing. */
#define RNGI_HELD(id, k) rngi_param_##id##_##k
#define RNGI_HOLD(id, k, value) RNGI_AUTO RNGI_HELD(id, k) = (value);
#define RNGI_HOLD1(id, a) RNGI_HOLD(id, 1, a)
#define RNGI_HOLD2(id, a, ...) RNGI_HOLD(id, 2, a) RNGI_HOLD1(id, __VA_ARGS__)
#define RNGI_HOLD3(id, a, ...) RNGI_HOLD(id, 3, a) RNGI_HOLD2(id, __VA_ARGS__)
#define RNGI_HOLD4(id, a, ...) RNGI_HOLD(id, 4, a) RNGI_HOLD3(id, __VA_ARGS__)
#define RNGI_HELD1(id) RNGI_HELD(id, 1)
#define RNGI_HELD2(id) RNGI_HELD(id, 2), RNGI_HELD1(id)
#define RNGI_HELD3(id) RNGI_HELD(id, 3), RNGI_HELD2(id)
#define RNGI_HELD4(id) RNGI_HELD(id, 4), RNGI_HELD3(id)
#define RNGI_DRAW_AS(id, n, function, words, ...)                                          \
    RNGI_BEGIN RNGI_HOLD##n(id, __VA_ARGS__) RNGI_YIELD function(words, RNGI_HELD##n(id)); \
    RNGI_END

#define RNGI_DRAW1(...) RNGI_DRAW_AS(__COUNTER__, 1, __VA_ARGS__)
#define RNGI_DRAW2(...) RNGI_DRAW_AS(__COUNTER__, 2, __VA_ARGS__)
#define RNGI_DRAW4(...) RNGI_DRAW_AS(__COUNTER__, 4, __VA_ARGS__)

#endif
