// What the recorded outputs do not cover: statuses, tables, and values that are ours alone.
#include "host.h"
#include "script.h"

#include <gtest/gtest.h>
#include <rocrand/rocrand_kernel.h>
#include <rocrand/rocrand_mtgp32_11213.h>
#include <set>
#include <zlib.h>

namespace
{

using namespace compat;

template <typename Value>
std::vector<Value> values(Generator &gen, const Call &call)
{
    std::vector<Value> out(call.count);
    EXPECT_EQ(gen.fill(call, out.data()), 0) << call.text();
    return out;
}

TEST(Statuses, RefusedCallsConsumeNothing)
{
    for (const bool curand : {true, false}) {
        const auto gen = create(curand, "xorwow", false), fresh = create(curand, "xorwow", false);
        double out[4];
        EXPECT_EQ(gen->fill({"normal_f32", 2, NAN, 1}, out), 104);
        EXPECT_EQ(gen->fill({"lognormal_f64", 2, 0, INFINITY}, out), 104);
        for (const double lambda : {0.0, -1.0, double(NAN), 1e10})
            EXPECT_EQ(gen->fill({"poisson", 2, lambda}, out), 104);
        EXPECT_EQ(gen->fill({"u64", 2}, out), 103);
        EXPECT_EQ(gen->fill({"u32", SIZE_MAX}, out), 104);
        EXPECT_EQ(gen->fill({"u32", 2}, nullptr), curand ? 104 : 0);
        EXPECT_EQ(gen->dimensions(2), 103);
        EXPECT_EQ(gen->ordering(201), 104);
        EXPECT_EQ(values<uint32_t>(*gen, {"u32", 9}), values<uint32_t>(*fresh, {"u32", 9}));
    }
}

TEST(Statuses, SettersKnowTheirEngines)
{
    for (const bool curand : {true, false}) {
        const auto sobol = create(curand, "sobol32", true);
        EXPECT_EQ(sobol->seed(1), curand ? 103 : 0);
        EXPECT_EQ(sobol->dimensions(0), 104);
        EXPECT_EQ(sobol->dimensions(20001), 104);
        EXPECT_EQ(sobol->ordering(101), 104);
        EXPECT_EQ(create(curand, "mtgp32", true)->offset(1), 103);
        EXPECT_EQ(create(curand, "mt19937", true)->offset(1), 103);
        EXPECT_EQ(create(curand, "philox4x32_10", true)->ordering(102), 104);
    }
    EXPECT_EQ(rocrand_set_seed_uint4(Rocrand("xorwow", true).gen, {1, 2, 3, 4}), 103);
}

// Whether or not there is a GPU behind it.
TEST(Statuses, AnOrdinaryGeneratorTakesTheDynamicOrdering)
{
    for (const bool curand : {true, false}) {
        const auto gen = create(curand, "xorwow", false), host = create(curand, "xorwow", true);
        EXPECT_EQ(gen->ordering(104), 0);
        EXPECT_EQ(host->ordering(104), 104);
        EXPECT_EQ(create(curand, "mt19937", false)->ordering(104), 104);
        EXPECT_EQ(values<uint32_t>(*gen, {"u32", 9}), values<uint32_t>(*host, {"u32", 9}));
    }
}

TEST(Statuses, NullsAndBadTablesAreRefused)
{
    rocrand_generator gen;
    EXPECT_EQ(rocrand_create_generator(&gen, rocrand_rng_type(503)), 103);
    EXPECT_EQ(rocrand_generate(nullptr, nullptr, 1), 101);
    EXPECT_EQ(rocrand_destroy_generator(nullptr), 0);
    EXPECT_EQ(curandDestroyGenerator(nullptr), 101);
    EXPECT_EQ(rocrand_get_version(nullptr), 104);
    rocrand_discrete_distribution table;
    for (const double bad : {-1.0, 0.0, double(NAN), double(INFINITY)})
        EXPECT_EQ(rocrand_create_discrete_distribution(&bad, 1, 0, &table), 104);
    const unsigned int *vectors;
    EXPECT_EQ(rocrand_get_direction_vectors32(&vectors, ROCRAND_DIRECTION_VECTORS_64_JOEKUO6), 104);
}

TEST(Rocrand, ValuesDoNotDependOnAlignment)
{
    Rocrand aligned("xorwow", true), shifted("xorwow", true);
    std::vector<float> out(8);
    ASSERT_EQ(shifted.fill({"normal_f32", 7}, &out[1]), 0);
    EXPECT_EQ(std::vector<float>(out.begin() + 1, out.end()),
              values<float>(aligned, {"normal_f32", 7}));
}

TEST(Rocrand, SettingTheSeedRestartsAtTheOffset)
{
    Rocrand gen("philox4x32_10", true);
    gen.offset(5);
    const auto first = values<uint32_t>(gen, {"u32", 9});
    gen.seed(0);
    EXPECT_EQ(values<uint32_t>(gen, {"u32", 9}), first);
}

// The checksums are those of rocRAND 3.2.0's tables.
TEST(Sobol, RocrandTablesAreTheVendors)
{
    const unsigned int *narrow;
    const unsigned long long *wide;
    const auto crc = [](const void *table, size_t bytes) {
        return crc32_z(0, static_cast<const Bytef *>(table), 20000 * bytes);
    };
    for (const int scrambled : {0, 1}) {
        ASSERT_EQ(
            rocrand_get_direction_vectors32(&narrow, rocrand_direction_vector_set(101 + scrambled)),
            0);
        ASSERT_EQ(
            rocrand_get_direction_vectors64(&wide, rocrand_direction_vector_set(103 + scrambled)),
            0);
        EXPECT_EQ(crc(narrow, 128), scrambled ? 0x2bb2e61c : 0x23facf0f);
        EXPECT_EQ(crc(wide, 512), scrambled ? 0x7679ea5a : 0x61ad0b8a);
    }
    ASSERT_EQ(rocrand_get_scramble_constants32(&narrow), 0);
    ASSERT_EQ(rocrand_get_scramble_constants64(&wide), 0);
    EXPECT_EQ(crc(narrow, 4), 0x42f7c9e0);
    EXPECT_EQ(crc(wide, 8), 0x3082f897);
}

TEST(Sobol, RocrandKeepsAllOfA64BitOffset)
{
    const unsigned long long *vectors, offset = 0x100000005;
    ASSERT_EQ(rocrand_get_direction_vectors64(&vectors, ROCRAND_DIRECTION_VECTORS_64_JOEKUO6), 0);
    rocrand_state_sobol64 s;
    rocrand_init(vectors, offset, &s);
    Rocrand gen("sobol64", true);
    gen.offset(offset);
    const uint64_t point = values<uint64_t>(gen, {"u64", 1})[0];
    EXPECT_EQ(point, 0xe000000180000000); // the Gray code of the offset, reversed
    EXPECT_EQ(rocrand(&s), point);
}

// The first 2^10 points of two dimensions put one point in each box of area 2^-10.
TEST(Sobol, CurandScramblingKeepsTheNetAndMatchesItsTables)
{
    Curand gen("scrambled_sobol32", true), plain("sobol32", true);
    gen.dimensions(2), plain.dimensions(2);
    const auto x = values<uint32_t>(gen, {"u32", 2048});
    EXPECT_NE(x, values<uint32_t>(plain, {"u32", 2048}));
    for (int bits = 0; bits <= 10; bits++) {
        std::set<std::pair<uint64_t, uint64_t>> boxes;
        for (size_t i = 0; i < 1024; i++)
            boxes.emplace(uint64_t{x[i]} >> (32 - bits), uint64_t{x[1024 + i]} >> (22 + bits));
        EXPECT_EQ(boxes.size(), 1024);
    }
    curandDirectionVectors32_t *vectors;
    unsigned int *constants;
    ASSERT_EQ(curandGetDirectionVectors32(&vectors, CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6),
              0);
    ASSERT_EQ(curandGetScrambleConstants32(&constants), 0);
    rocrand_state_scrambled_sobol32 s;
    rocrand_init(vectors[1], constants[1], 3, &s);
    for (size_t i = 3; i < 1024; i++)
        ASSERT_EQ(rocrand(&s), x[1024 + i]);
}

TEST(Mtgp32, RocrandKernelStatesAreTheHostGenerators)
{
    Rocrand gen("mtgp32", true);
    gen.seed(7);
    const auto words = values<uint32_t>(gen, {"u32", 512});
    rocrand_state_mtgp32 states[2], copy;
    ASSERT_EQ(rocrand_make_state_mtgp32(states, mtgp32dc_params_fast_11213, 2, 7), 0);
    rocrand_mtgp32_block_copy(&states[1], &copy);
    for (size_t i = 256; i < 512; i++)
        ASSERT_EQ(rocrand(&copy), words[i]);
}

// By the Dvoretzky-Kiefer-Wolfowitz inequality, a correct sampler fails with probability 1e-9.
void expect_poisson(std::vector<uint32_t> counts, double lambda)
{
    std::sort(counts.begin(), counts.end());
    const double n = double(counts.size()), bound = std::sqrt(std::log(2e9) / (2 * n));
    double cumulative = 0;
    for (uint32_t k = 0; k <= counts.back(); k++) {
        cumulative += std::exp(k * std::log(lambda) - lambda - std::lgamma(k + 1.0));
        const auto at_most = std::upper_bound(counts.begin(), counts.end(), k) - counts.begin();
        ASSERT_NEAR(double(at_most) / n, cumulative, bound) << "lambda " << lambda << ", k " << k;
    }
}

TEST(Poisson, CurandHostCountsHaveTheDistribution)
{
    for (const char *engine :
         {"xorwow", "mrg32k3a", "philox4x32_10", "mtgp32", "sobol32", "scrambled_sobol64"}) {
        Curand gen(engine, true);
        for (const double lambda : {0.5, 10.0, 2000.0, 40000.0})
            expect_poisson(values<uint32_t>(gen, {"poisson", 100000, lambda}), lambda);
    }
}

TEST(Poisson, EachOfCurandsMethodsIsOurOne)
{
    Curand plain("xorwow", true), chosen("xorwow", true);
    std::vector<uint32_t> counts(100);
    for (const curandMethod_t method : {CURAND_CHOOSE_BEST, CURAND_DEVICE_API, CURAND_POISSON}) {
        ASSERT_EQ(curandGeneratePoissonMethod(chosen.gen, counts.data(), 100, 7, method), 0);
        EXPECT_EQ(counts, values<uint32_t>(plain, {"poisson", 100, 7}));
    }
    EXPECT_EQ(curandGeneratePoissonMethod(chosen.gen, counts.data(), 1, 7, curandMethod_t(14)),
              104);
}

// rocRAND itself takes seconds here, and gives 0.
TEST(Poisson, KernelInversionWorksBetween500And1000)
{
    rocrand_state_threefry2x32_20 s(1);
    std::vector<uint32_t> counts(10000);
    std::generate(counts.begin(), counts.end(), [&] { return rocrand_poisson(&s, 900); });
    expect_poisson(counts, 900);
}

TEST(Poisson, DegenerateInputEndsInKernels)
{
    rocrand_state_mrg32k3a stuck(0xaaaaaaaa55555555);
    EXPECT_LE(rocrand_poisson(&stuck, 10), 4096);
    EXPECT_EQ(rocrand_poisson(&stuck, 100), 100);
    EXPECT_EQ(rocrand_poisson(&stuck, NAN), 0);
}

TEST(Hiprand, KernelCallsAreTheChosenVendors)
{
    for (const char *engine : {"xorwow", "philox4x32_10", "mrg32k3a"}) {
        const Script script = random_script(engine, 1, {10, 700});
        EXPECT_EQ(difference(script, run_hiprand_on_curand(script), run_our_curand(script), true),
                  "");
        EXPECT_EQ(difference(script, run_hiprand_on_rocrand(script), run_our_rocrand(script), true),
                  "");
    }
}

} // namespace
