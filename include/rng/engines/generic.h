/* One spelling for every engine: overloads in C++, _Generic in C. Each stands for the plain
 * function rng_<engine>_<name>, which is what OpenCL C calls. */
#ifndef RNG_ENGINES_GENERIC_H
#define RNG_ENGINES_GENERIC_H

#include <rng/compiler.h>
RNGI_BEGIN_C_STYLE

#include <rng/engines/list.h>

/* Two and four words, the first lowest. */
#define RNGI_WIDE_DRAWS(name, constant)                        \
    RNG_INLINE uint64_t rng_##name##_next64(rng_##name *s)     \
    {                                                          \
        const uint32_t low = rng_##name##_next32(s);           \
        return rng_join(low, rng_##name##_next32(s));          \
    }                                                          \
    RNG_INLINE rng_u64x2 rng_##name##_next128(rng_##name *s)   \
    {                                                          \
        const uint64_t low = rng_##name##_next64(s);           \
        const rng_u64x2 words = {low, rng_##name##_next64(s)}; \
        return words;                                          \
    }
RNGI_PSEUDO_ENGINES(RNGI_WIDE_DRAWS)

#if defined(__cplusplus)

#define RNGI_DRAW_OVERLOAD(name, draw)                                          \
    RNG_INLINE auto rng_##draw(rng_##name *s)->decltype(rng_##name##_##draw(s)) \
    {                                                                           \
        return rng_##name##_##draw(s);                                          \
    }
#define RNGI_SKIP_OVERLOAD(name, skip)                        \
    RNG_INLINE void rng_##skip(rng_##name *s, uint64_t count) \
    {                                                         \
        rng_##name##_##skip(s, count);                        \
    }
#define RNGI_OVERLOADS(name, constant)                                                            \
    RNG_INLINE void rng_init(rng_##name *s, uint64_t seed, uint64_t subsequence, uint64_t offset) \
    {                                                                                             \
        rng_##name##_init(s, seed, subsequence, offset);                                          \
    }                                                                                             \
    RNGI_DRAW_OVERLOAD(name, next32)                                                              \
    RNGI_DRAW_OVERLOAD(name, next64)                                                              \
    RNGI_DRAW_OVERLOAD(name, next128)                                                             \
    RNGI_DRAW_OVERLOAD(name, next_output)                                                         \
    RNGI_SKIP_OVERLOAD(name, skip)                                                                \
    RNGI_SKIP_OVERLOAD(name, skip_subsequences)
#define RNGI_COUNTER_OVERLOADS(name, constant)                \
    RNG_INLINE uint64_t rng_state_offset(const rng_##name *s) \
    {                                                         \
        return rng_##name##_state_offset(s);                  \
    }                                                         \
    RNG_INLINE bool rng_is_mid_output(const rng_##name *s)    \
    {                                                         \
        return rng_##name##_is_mid_output(s);                 \
    }
extern "C++" { /* in case the program includes this within extern "C" */
RNGI_PSEUDO_ENGINES(RNGI_OVERLOADS)
RNGI_COUNTER_ENGINES(RNGI_COUNTER_OVERLOADS)
}

#elif !defined(__OPENCL_C_VERSION__)

#define RNGI_INIT(name, constant) , rng_##name * : rng_##name##_init
#define RNGI_NEXT32(name, constant) , rng_##name * : rng_##name##_next32
#define RNGI_NEXT64(name, constant) , rng_##name * : rng_##name##_next64
#define RNGI_NEXT128(name, constant) , rng_##name * : rng_##name##_next128
#define RNGI_NEXT_OUTPUT(name, constant) , rng_##name * : rng_##name##_next_output
#define RNGI_SKIP(name, constant) , rng_##name * : rng_##name##_skip
#define RNGI_SKIP_SUBSEQUENCES(name, constant) , rng_##name * : rng_##name##_skip_subsequences
#define RNGI_GENERIC(s, choices) _Generic((s)RNGI_PSEUDO_ENGINES(choices))

#define rng_init(s, seed, subsequence, offset) \
    RNGI_GENERIC(s, RNGI_INIT)(s, seed, subsequence, offset)
#define rng_next32(s) RNGI_GENERIC(s, RNGI_NEXT32)(s)
#define rng_next64(s) RNGI_GENERIC(s, RNGI_NEXT64)(s)
#define rng_next128(s) RNGI_GENERIC(s, RNGI_NEXT128)(s)
#define rng_next_output(s) RNGI_GENERIC(s, RNGI_NEXT_OUTPUT)(s)
#define rng_skip(s, count) RNGI_GENERIC(s, RNGI_SKIP)(s, count)
#define rng_skip_subsequences(s, count) RNGI_GENERIC(s, RNGI_SKIP_SUBSEQUENCES)(s, count)

/* These choose by the state itself, which may be const. */
#define RNGI_STATE_OFFSET(name, constant) , rng_##name : rng_##name##_state_offset
#define RNGI_IS_MID_OUTPUT(name, constant) , rng_##name : rng_##name##_is_mid_output
#define rng_state_offset(s) _Generic (*(s)RNGI_COUNTER_ENGINES(RNGI_STATE_OFFSET))(s)
#define rng_is_mid_output(s) _Generic (*(s)RNGI_COUNTER_ENGINES(RNGI_IS_MID_OUTPUT))(s)

#endif

RNGI_END_C_STYLE
#endif
