/* Statistical checks. Each raises one false alarm in a million. */
#ifndef RNG_TEST_DISTRIBUTIONS_FIT_H
#define RNG_TEST_DISTRIBUTIONS_FIT_H

#include "distributions/sampling.h"

constexpr double z_limit = 4.89;

/* P(value <= x). */
using Cdf = std::function<double(double)>;

/* Chi-square over about a hundred cells that reach into both tails, then over pairs of neighbours
 * and over pairs at one place in consecutive calls. */
testing::AssertionResult fits(const Source &source, const Cdf &cdf, size_t count);
/* `cdf` is that of the values before they are rounded to the law's type. */
testing::AssertionResult fits(const Law &law, const Cdf &cdf, size_t count = 1000000);

testing::AssertionResult independent(const Values &xs, const Values &ys);
testing::AssertionResult has_share(const Values &values, double share,
                                   const std::function<bool(double)> &holds);
testing::AssertionResult has_moments(const Values &values, double mean, double deviation);

/* The distribution on first, first + 1, ... that is in proportion to `weights`. */
Cdf tabulated(double first, const std::vector<long double> &weights);
/* From the ratios of neighbouring probabilities, outward from the mean. */
Cdf poisson_cdf(double lambda);
Cdf binomial_cdf(double n, double p);

inline bool is_odd(double x)
{
    return std::fmod(x, 2) != 0;
}

#endif
