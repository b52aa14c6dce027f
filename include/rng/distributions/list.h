/* Every distribution: X(name, constant of the host API, with), where `with` is passed through. The
 * host's catalogue, the CPU loops, the GPU kernels and the tests' cases are all made from this
 * list. */
#ifndef RNG_DISTRIBUTIONS_LIST_H
#define RNG_DISTRIBUTIONS_LIST_H

#include <rng/distributions/choice.h>
#include <rng/distributions/counts.h>
#include <rng/distributions/dropout.h>
#include <rng/distributions/exponential.h>
#include <rng/distributions/fisher_f.h>
#include <rng/distributions/gamma.h>
#include <rng/distributions/geometric.h>
#include <rng/distributions/hypergeometric.h>
#include <rng/distributions/integers.h>
#include <rng/distributions/located.h>
#include <rng/distributions/log_of_gamma.h>
#include <rng/distributions/logseries.h>
#include <rng/distributions/loguniform.h>
#include <rng/distributions/negative_binomial.h>
#include <rng/distributions/noncentral_chi_squared.h>
#include <rng/distributions/normal.h>
#include <rng/distributions/shaped.h>
#include <rng/distributions/stochastic_round.h>
#include <rng/distributions/student_t.h>
#include <rng/distributions/triangular.h>
#include <rng/distributions/truncated_normal.h>
#include <rng/distributions/truncated_quantile.h>
#include <rng/distributions/uniform.h>
#include <rng/distributions/von_mises.h>
#include <rng/distributions/wald.h>
#include <rng/distributions/zipf.h>

#define RNGI_DISTRIBUTIONS(X, with)                             \
    X(bits, RNG_BITS, with)                                     \
    X(uniform, RNG_UNIFORM, with)                               \
    X(normal, RNG_NORMAL, with)                                 \
    X(lognormal, RNG_LOGNORMAL, with)                           \
    X(exponential, RNG_EXPONENTIAL, with)                       \
    X(mask, RNG_MASK, with)                                     \
    X(unscaled_dropout, RNG_UNSCALED_DROPOUT, with)             \
    X(scaled_dropout, RNG_SCALED_DROPOUT, with)                 \
    X(alpha_dropout, RNG_ALPHA_DROPOUT, with)                   \
    X(merge, RNG_MERGE, with)                                   \
    X(integers, RNG_INTEGERS, with)                             \
    X(integers_inclusive, RNG_INTEGERS_INCLUSIVE, with)         \
    X(bernoulli, RNG_BERNOULLI, with)                           \
    X(loguniform, RNG_LOGUNIFORM, with)                         \
    X(truncated_normal, RNG_TRUNCATED_NORMAL, with)             \
    X(gamma, RNG_GAMMA, with)                                   \
    X(beta, RNG_BETA, with)                                     \
    X(chi_squared, RNG_CHI_SQUARED, with)                       \
    X(student_t, RNG_STUDENT_T, with)                           \
    X(poisson, RNG_POISSON, with)                               \
    X(binomial, RNG_BINOMIAL, with)                             \
    X(geometric, RNG_GEOMETRIC, with)                           \
    X(poisson_binomial, RNG_POISSON_BINOMIAL, with)             \
    X(choice, RNG_CHOICE, with)                                 \
    X(cauchy, RNG_CAUCHY, with)                                 \
    X(gumbel, RNG_GUMBEL, with)                                 \
    X(laplace, RNG_LAPLACE, with)                               \
    X(logistic, RNG_LOGISTIC, with)                             \
    X(lomax, RNG_LOMAX, with)                                   \
    X(power, RNG_POWER, with)                                   \
    X(rayleigh, RNG_RAYLEIGH, with)                             \
    X(triangular, RNG_TRIANGULAR, with)                         \
    X(weibull, RNG_WEIBULL, with)                               \
    X(log_of_gamma, RNG_LOG_OF_GAMMA, with)                     \
    X(fisher_f, RNG_FISHER_F, with)                             \
    X(noncentral_chi_squared, RNG_NONCENTRAL_CHI_SQUARED, with) \
    X(noncentral_f, RNG_NONCENTRAL_F, with)                     \
    X(von_mises, RNG_VON_MISES, with)                           \
    X(wald, RNG_WALD, with)                                     \
    X(negative_binomial, RNG_NEGATIVE_BINOMIAL, with)           \
    X(hypergeometric, RNG_HYPERGEOMETRIC, with)                 \
    X(logseries, RNG_LOGSERIES, with)                           \
    X(zipf, RNG_ZIPF, with)                                     \
    X(stochastic_round, RNG_STOCHASTIC_ROUND, with)

#endif
