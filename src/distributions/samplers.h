/* Every sampler. CPU loops and GPU kernels are all made from this list:
 *
 *     X(name, base draw, parameter type, value type, parameters, of which inputs, style)
 *
 * Parameters are float, double or rngi_scalar. Values are converted to the output's type as
 * element.h says. The style is one of
 *     light   straight-line code that is harmless on a faulty set-up; its loops must vectorise
 *     heavy   anything else
 *     custom  heavy, with its own CPU loop rngi_<name>_loop for scalar parameters (see loops.h) */
#ifndef RNG_SRC_DISTRIBUTIONS_SAMPLERS_H
#define RNG_SRC_DISTRIBUTIONS_SAMPLERS_H

#include "distributions/bits.h"
#include "distributions/continuous.h"
#include "distributions/discrete.h"
#include "distributions/operations.h"
#include "distributions/quantiles.h"
#include "distributions/shaped.h"
#include "distributions/tabulated.h"

#define RNGI_PSEUDO_SAMPLERS(X)                                   \
    X(bits8, bytes, float, uint8_t, 0, 0, light)                  \
    X(bits16, halves, float, uint16_t, 0, 0, light)               \
    X(bits32, word, float, uint32_t, 0, 0, light)                 \
    X(bits64, two_words, float, uint64_t, 0, 0, light)            \
    X(uniform_half, word, float, float, 2, 0, light)              \
    X(uniform_f32, word, float, float, 2, 0, light)               \
    X(uniform_f64, two_words, double, double, 2, 0, light)        \
    X(normal_f32, normal_f32, float, float, 2, 0, light)          \
    X(normal_f64, normal_f64, double, double, 2, 0, light)        \
    X(lognormal_f32, normal_f32, float, float, 2, 0, light)       \
    X(lognormal_f64, normal_f64, double, double, 2, 0, light)     \
    X(exponential_f32, word, float, float, 1, 0, light)           \
    X(exponential_f64, two_words, double, double, 1, 0, light)    \
    X(mask, word, float, uint32_t, 1, 0, light)                   \
    X(dropout_f32, word, float, float, 2, 1, light)               \
    X(dropout_f64, word, double, double, 2, 1, light)             \
    X(scaled_dropout_f32, word, float, float, 2, 1, light)        \
    X(scaled_dropout_f64, word, double, double, 2, 1, light)      \
    X(alpha_dropout_f32, word, float, float, 5, 1, light)         \
    X(alpha_dropout_f64, word, double, double, 5, 1, light)       \
    X(merge_f32, word, float, float, 3, 2, light)                 \
    X(merge_f64, word, double, double, 3, 2, light)               \
    X(merge_integer, word, rngi_scalar, uint64_t, 3, 2, light)    \
    X(integers32, two_words, rngi_scalar, uint32_t, 2, 0, heavy)  \
    X(integers64, four_words, rngi_scalar, uint64_t, 2, 0, heavy) \
    X(bernoulli, two_words, double, uint32_t, 1, 0, heavy)        \
    X(loguniform, two_words, double, double, 2, 0, heavy)         \
    X(truncated_normal, four_words, double, double, 4, 0, custom) \
    X(gamma, four_words, double, double, 2, 0, custom)            \
    X(beta, four_words, double, double, 2, 0, custom)             \
    X(student_t, four_words, double, double, 1, 0, heavy)         \
    X(count, four_words, rngi_scalar, uint64_t, 2, 0, custom)     \
    X(geometric, four_words, double, uint64_t, 1, 0, heavy)       \
    X(choice, two_words, rngi_scalar, uint64_t, 4, 0, heavy)      \
    X(real_choice, two_words, rngi_scalar, double, 4, 0, heavy)

#define RNGI_SAMPLERS(X) RNGI_PSEUDO_SAMPLERS(X) RNGI_QUASI_SAMPLERS(X)

#define RNGI_SAMPLER_NUMBER(name, ...) RNGI_SAMPLER_##name,
typedef enum rngi_sampler_id {
    RNGI_SAMPLER_NONE,
    RNGI_SAMPLERS(RNGI_SAMPLER_NUMBER) RNGI_SAMPLER_END
} rngi_sampler_id;

#define RNGI_SAMPLER_SETUP(name, ...) rngi_##name##_setup name;
typedef union rngi_setup {
    RNGI_SAMPLERS(RNGI_SAMPLER_SETUP)
} rngi_setup;

#endif
