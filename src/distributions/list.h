/* Every distribution of the host API, in the order of their numbers: X(name, constant, with), where
 * `with` is passed through. The catalogue, the CPU loops, the GPU kernels and the tests' cases are
 * all made from this list. */
#ifndef RNG_SRC_DISTRIBUTIONS_LIST_H
#define RNG_SRC_DISTRIBUTIONS_LIST_H

#include "distributions/alpha_dropout.h"
#include "distributions/bernoulli.h"
#include "distributions/beta.h"
#include "distributions/binomial.h"
#include "distributions/bits.h"
#include "distributions/chi_squared.h"
#include "distributions/choice.h"
#include "distributions/exponential.h"
#include "distributions/gamma.h"
#include "distributions/geometric.h"
#include "distributions/integers.h"
#include "distributions/integers_inclusive.h"
#include "distributions/lognormal.h"
#include "distributions/loguniform.h"
#include "distributions/mask.h"
#include "distributions/merge.h"
#include "distributions/normal.h"
#include "distributions/poisson.h"
#include "distributions/poisson_binomial.h"
#include "distributions/scaled_dropout.h"
#include "distributions/student_t.h"
#include "distributions/truncated_normal.h"
#include "distributions/uniform.h"
#include "distributions/unscaled_dropout.h"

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
