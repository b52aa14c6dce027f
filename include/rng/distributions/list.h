/* Every distribution: X(name, constant of the host API, with), where `with` is passed through. The
 * host's catalogue, the CPU loops, the GPU kernels and the tests' cases are all made from this
 * list. */
#ifndef RNG_DISTRIBUTIONS_LIST_H
#define RNG_DISTRIBUTIONS_LIST_H

#include <rng/distributions/choice.h>
#include <rng/distributions/counts.h>
#include <rng/distributions/dropout.h>
#include <rng/distributions/exponential.h>
#include <rng/distributions/gamma.h>
#include <rng/distributions/geometric.h>
#include <rng/distributions/integers.h>
#include <rng/distributions/loguniform.h>
#include <rng/distributions/normal.h>
#include <rng/distributions/student_t.h>
#include <rng/distributions/truncated_normal.h>
#include <rng/distributions/uniform.h>

#define RNGI_DISTRIBUTIONS(X, with)                     \
    X(bits, RNG_BITS, with)                             \
    X(uniform, RNG_UNIFORM, with)                       \
    X(normal, RNG_NORMAL, with)                         \
    X(lognormal, RNG_LOGNORMAL, with)                   \
    X(exponential, RNG_EXPONENTIAL, with)               \
    X(mask, RNG_MASK, with)                             \
    X(unscaled_dropout, RNG_UNSCALED_DROPOUT, with)     \
    X(scaled_dropout, RNG_SCALED_DROPOUT, with)         \
    X(alpha_dropout, RNG_ALPHA_DROPOUT, with)           \
    X(merge, RNG_MERGE, with)                           \
    X(integers, RNG_INTEGERS, with)                     \
    X(integers_inclusive, RNG_INTEGERS_INCLUSIVE, with) \
    X(bernoulli, RNG_BERNOULLI, with)                   \
    X(loguniform, RNG_LOGUNIFORM, with)                 \
    X(truncated_normal, RNG_TRUNCATED_NORMAL, with)     \
    X(gamma, RNG_GAMMA, with)                           \
    X(beta, RNG_BETA, with)                             \
    X(chi_squared, RNG_CHI_SQUARED, with)               \
    X(student_t, RNG_STUDENT_T, with)                   \
    X(poisson, RNG_POISSON, with)                       \
    X(binomial, RNG_BINOMIAL, with)                     \
    X(geometric, RNG_GEOMETRIC, with)                   \
    X(poisson_binomial, RNG_POISSON_BINOMIAL, with)     \
    X(choice, RNG_CHOICE, with)

#endif
