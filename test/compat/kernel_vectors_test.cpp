// The kernel headers, compiled for the CPU, against the vendors' recorded outputs.
#include "rows.h"
#include "script.h"

#include <curand_mtgp32_host.h>
#include <gtest/gtest.h>
#include <rocrand/rocrand.h>

namespace
{

using namespace compat;

Script start_of(const Fields &row)
{
    Script script = {row[0], {}, hex(row[2]), hex(row[3]), {}};
    const Fields seed = split(row[1], ',');
    std::transform(seed.begin(), seed.end(), script.seed, hex);
    return script;
}

template <class State>
std::vector<uint64_t> eight(State *s)
{
    std::vector<uint64_t> outputs(8);
    std::generate(outputs.begin(), outputs.end(), [s] { return curand(s); });
    return outputs;
}

std::vector<uint64_t> curand_mtgp32(const Script &script)
{
    static mtgp32_kernel_params_t constants;
    std::vector<curandStateMtgp32_t> states(script.subsequence + 1);
    EXPECT_EQ(curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, &constants), 0);
    EXPECT_EQ(curandMakeMTGP32KernelState(states.data(), mtgp32dc_params_fast_11213, &constants,
                                          int(states.size()), script.seed[0]),
              0);
    for (uint64_t i = 0; i < script.offset; i++)
        curand(&states.back());
    return eight(&states.back());
}

template <class State, class Vectors>
std::vector<uint64_t> curand_sobol(const Script &script,
                                   curandStatus_t (*get)(Vectors **, curandDirectionVectorSet_t),
                                   curandDirectionVectorSet_t set)
{
    Vectors *vectors = nullptr;
    EXPECT_EQ(get(&vectors, set), 0);
    State s;
    curand_init(vectors[script.subsequence], script.offset, &s);
    return eight(&s);
}

std::vector<uint64_t> outputs(Runner *run, Script script)
{
    if (script.engine == "mtgp32")
        return curand_mtgp32(script);
    if (script.engine == "sobol32")
        return curand_sobol<curandStateSobol32>(script, curandGetDirectionVectors32,
                                                CURAND_DIRECTION_VECTORS_32_JOEKUO6);
    if (script.engine == "sobol64")
        return curand_sobol<curandStateSobol64>(script, curandGetDirectionVectors64,
                                                CURAND_DIRECTION_VECTORS_64_JOEKUO6);
    script.steps.assign(8, {Draw::bits});
    std::vector<uint64_t> bits;
    for (const Result &result : run(script))
        bits.push_back(result.bits[0]);
    return bits;
}

void check_outputs(Runner *run, const std::string &file, size_t rows)
{
    const Fields lines = read_rows(file);
    ASSERT_EQ(lines.size(), rows);
    for (const std::string &line : lines) {
        const Fields row = split(line, '\t');
        if (row[0].find("scrambled") == 0) // cuRAND's tables cannot be derived
            continue;
        std::vector<uint64_t> expected(8);
        std::transform(row.begin() + 4, row.end(), expected.begin(), hex);
        EXPECT_EQ(outputs(run, start_of(row)), expected) << line;
    }
}

Step step_of(const std::string &function, const std::string &parameters)
{
    std::vector<double> p;
    for (const std::string &text : split(parameters, ','))
        p.push_back(text == "-" ? 0 : std::stod(text));
    rocrand_discrete_distribution table = nullptr;
    if (function == "discrete") {
        EXPECT_EQ(rocrand_create_discrete_distribution(&p[1], unsigned(p.size() - 1),
                                                       unsigned(p[0]), &table),
                  0);
    } else if (function == "discrete_poisson") {
        EXPECT_EQ(rocrand_create_poisson_distribution(p[0], &table), 0);
    }
    Draw draw = table ? Draw::discrete : Draw::bits;
    while (!table && facts(draw).name != function)
        draw = Draw(int(draw) + 1);
    return {draw, p.front(), p.back(), 0, table};
}

void check_distributions(bool curand, const std::string &file, size_t rows)
{
    const Fields lines = read_rows(file);
    ASSERT_EQ(lines.size(), rows);
    for (const std::string &line : lines) {
        const Fields row = split(line, '\t');
        Script script = start_of(row);
        const Step step = step_of(row[4], row[5]);
        const size_t each = size_t(facts(step.draw).values);
        script.steps.assign(8 / each, step);
        Results expected(8 / each);
        for (size_t i = 0; i < 8; i++) {
            if (step.table || step.draw == Draw::poisson)
                expected[i].bits[0] = hex(row[6 + i]);
            else
                expected[i / each].real[i % each] = std::stod(row[6 + i]);
        }
        const Results ours = (curand ? run_our_curand : run_our_rocrand)(script);
        EXPECT_EQ(difference(script, ours, expected, curand), "");
        if (step.table)
            rocrand_destroy_discrete_distribution(
                static_cast<rocrand_discrete_distribution>(step.table));
    }
}

TEST(KernelVectors, CurandOutputs)
{
    check_outputs(run_our_curand, "curand_device.tsv", 127);
}

TEST(KernelVectors, RocrandOutputs)
{
    check_outputs(run_our_rocrand, "rocrand_device.tsv", 281);
}

TEST(KernelVectors, CurandDistributions)
{
    check_distributions(true, "curand_device_dist.tsv", 90);
}

TEST(KernelVectors, RocrandDistributions)
{
    check_distributions(false, "rocrand_device_dist.tsv", 260);
}

} // namespace
