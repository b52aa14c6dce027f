// A sequence of calls on one state of a kernel header. script.cpp runs it, and is compiled once for
// each header: ours and the vendors' own.
#ifndef RNG_TEST_COMPAT_SCRIPT_H
#define RNG_TEST_COMPAT_SCRIPT_H

#include "tolerance.h"

#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <vector>

namespace compat
{

// X(name in rocRAND, values). Those from bits4 on are for Philox only.
// clang-format off
#define COMPAT_DRAWS(X)                                                                   \
    X(bits, 1) X(uniform, 1) X(uniform_double, 1) X(normal, 1) X(normal_double, 1)        \
    X(normal2, 2) X(normal_double2, 2) X(log_normal, 1) X(log_normal_double, 1)           \
    X(log_normal2, 2) X(log_normal_double2, 2) X(poisson, 1) X(skip, 0)                   \
    X(skip_sequence, 0) X(discrete, 1) X(bits4, 4) X(uniform4, 4) X(uniform_double2, 2)   \
    X(uniform_double4, 4) X(normal4, 4) X(normal_double4, 4) X(log_normal4, 4)            \
    X(log_normal_double4, 4)
// clang-format on

#define COMPAT_ENUMERATOR(name, values) name,
enum class Draw { COMPAT_DRAWS(COMPAT_ENUMERATOR) end };

struct DrawFacts {
    std::string name;
    int values;
};

#define COMPAT_FACTS(name, values) {#name, values},
inline const DrawFacts &facts(Draw draw)
{
    static const DrawFacts all[] = {COMPAT_DRAWS(COMPAT_FACTS)};
    return all[int(draw)];
}

struct Step {
    Draw draw;
    double mean, stddev;
    uint64_t distance;
    void *table;
};

// Each step has room for four values. An integer is in `bits`, and a real in `real`.
struct Result {
    uint64_t bits[4];
    double real[4];
};

struct Script {
    std::string engine;
    uint64_t seed[4], subsequence, offset; // one seed, but for LFSR113
    std::vector<Step> steps;
};

using Results = std::vector<Result>;
using Runner = Results(const Script &script);
Runner run_our_curand, run_our_curand_on_cpu, run_real_curand, run_our_rocrand, run_real_rocrand,
    run_hiprand_on_curand, run_hiprand_on_rocrand;

// Empty if the results agree. rocRAND rounds the normal that it keeps to float.
inline std::string difference(const Script &script, const Results &ours, const Results &theirs,
                              bool curand)
{
    for (size_t i = 0; i < script.steps.size(); i++) {
        const Draw draw = script.steps[i].draw;
        const std::string &name = facts(draw).name;
        const bool rounded =
            !curand && facts(draw).values == 1 && theirs.at(i).real[0] == float(theirs[i].real[0]);
        const bool precise = name.find("double") != std::string::npos && !rounded;
        const double bound = name.find("normal") == std::string::npos ? 0
                             : precise                                ? double_tolerance
                                                                      : float_tolerance;
        for (int k = 0; k < facts(draw).values; k++)
            if (ours.at(i).bits[k] != theirs.at(i).bits[k] ||
                !near(ours[i].real[k], theirs[i].real[k], bound))
                return script.engine + " seed " + std::to_string(script.seed[0]) + " step " +
                       std::to_string(i) + " " + name + "(" + std::to_string(script.steps[i].mean) +
                       "): " + std::to_string(ours[i].bits[k]) + " " +
                       std::to_string(ours[i].real[k]) + ", not " +
                       std::to_string(theirs[i].bits[k]) + " " + std::to_string(theirs[i].real[k]);
    }
    return "";
}

// Poisson steps take their lambda from `lambdas`.
inline Script random_script(const std::string &engine, uint64_t seed,
                            const std::vector<double> &lambdas)
{
    std::mt19937_64 random(seed);
    const auto any_size = [&] {
        const uint64_t shift = random() % 64;
        return random() >> shift;
    };
    // cuRAND's MRG32k3a has 2^51 subsequences.
    Script script = {engine, {any_size()}, any_size() >> 13, any_size(), {}};
    while (script.steps.size() < 40) {
        const Draw draw = Draw(random() % int(engine == "philox4x32_10" ? Draw::end : Draw::bits4));
        const double mean =
            draw == Draw::poisson ? lambdas[random() % lambdas.size()] : double(random() % 3);
        if (draw != Draw::discrete)
            script.steps.push_back({draw, mean, 0.75, any_size() >> 13, nullptr});
    }
    return script;
}

} // namespace compat

#endif
