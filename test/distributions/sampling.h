/* Samples from the host API, as doubles. Every generator has seed 1, and the subsequence is a hash
 * of what is drawn, so that no two checks share their words and nobody picks a seed. */
#ifndef RNG_TEST_DISTRIBUTIONS_SAMPLING_H
#define RNG_TEST_DISTRIBUTIONS_SAMPLING_H

#include "arrays/element.h"
#include "support/generator.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <string>
#include <vector>

using Values = std::vector<double>;
using support::Generator;

/* Each call gives the next values. */
using Source = std::function<Values(size_t count)>;

constexpr double infinity = HUGE_VAL;

struct Law {
    rng_distribution distribution;
    Values reals;
    rng_type type = RNG_F64;
    std::vector<rng_param> exact = {}; /* parameters before the reals */
    uint64_t origin = 0;               /* taken from integers, so that a double holds the rest */
    rng_engine engine = RNG_PHILOX4X32_10;

    std::vector<rng_param> params() const;
    std::string name() const;
    Generator generator() const;
    Source source() const;
    Values draw(size_t count) const { return source()(count); }
    /* What a fill says: "" for success, else its status and message. */
    std::string refusal() const;
};

Generator make_generator(rng_engine engine = RNG_PHILOX4X32_10);

struct Moments {
    double mean, deviation, skewness;
};
Moments moments(const Values &values);
size_t count_if(const Values &values, const std::function<bool(double)> &holds);
size_t distinct(Values values);

#endif
