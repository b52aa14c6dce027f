/* Every draw that does real arithmetic, behind a function that takes and gives only bits, so that
 * one compiler's build of them can be compared with another's. */
#ifndef RNG_TEST_HEADER_SUBJECT_H
#define RNG_TEST_HEADER_SUBJECT_H

#include "cases/cases.h"

typedef struct input {
    uint64_t words[2];
    uint64_t doubles[4]; /* the parameters */
    uint32_t floats[4];  /* the same, rounded */
    uint64_t trials;
} input;

/* X(result type, draw) in terms of the words `s`, the parameters `d` or `f`, and `n` trials. Each
 * distribution has its own in test/cases. */
#define IN_EACH_TYPE(X, name, ...)           \
    X(f64, rng_##name##_f64(s, __VA_ARGS__)) \
    X(f32, rng_##name##_f32(s, __VA_ARGS__)) \
    X(f16, rng_##name##_f16(s, __VA_ARGS__))

#if defined(DROP_IN) /* in terms of the states `xorwow` and `mrg` instead */
#define DRAWS(X)                                \
    X(f32, curand_uniform(&mrg))                \
    X(f64, curand_uniform_double(&xorwow))      \
    X(f32, curand_normal(&xorwow))              \
    X(f64, curand_normal_double(&mrg))          \
    X(f32, curand_log_normal(&xorwow, 0.5F, 2)) \
    X(u32, curand_poisson(&xorwow, (double)(n % 8000)))
#else
#define DRAWS_OF(name, constant, X) DRAWS_##name(X)
#define DRAWS(X)                                        \
    RNGI_DISTRIBUTIONS(DRAWS_OF, X)                     \
    X(f64, rng_normal_quantile_f64_from(rng_next64(s))) \
    X(f32, rng_log_f32(f[0]))                           \
    X(f64, rng_log_f64(d[0]))                           \
    X(u64, loop_f32(s[0]))                              \
    X(u64, loop_f64(s[0], s[1]))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The bits of draw `which` in the list. Both are builds of subject.c. */
uint64_t subject(int which, const input *in);
uint64_t reference(int which, const input *in);

#ifdef __cplusplus
}
#endif

#endif
