// The GPU vendor's own library, under one spelling.
#ifndef RNG_BENCHMARK_GPU_VENDOR_H
#define RNG_BENCHMARK_GPU_VENDOR_H

#include "gpu/check.h"
#include <map>

#if defined(__CUDACC__)
#include <curand.h>
#include <curand_kernel.h>
#define VENDOR(cuda, rocm) curand##cuda
#define VENDOR_NAME "cuRAND"
#define VENDOR_ENGINE(name) CURAND_RNG_##name
#else
#include <rocrand/rocrand.h>
#include <rocrand/rocrand_kernel.h>
#define VENDOR(cuda, rocm) rocrand##rocm
#define VENDOR_NAME "rocRAND"
#define VENDOR_ENGINE(name) ROCRAND_RNG_##name
#endif

class Vendor
{
public:
    explicit Vendor(rng_engine engine)
    {
        const std::map<std::string, VENDOR(RngType_t, _rng_type)> types = {
            {"philox4x32_10", VENDOR_ENGINE(PSEUDO_PHILOX4_32_10)},
            {"xorwow", VENDOR_ENGINE(PSEUDO_XORWOW)},
            {"mrg32k3a", VENDOR_ENGINE(PSEUDO_MRG32K3A)},
            {"mtgp32", VENDOR_ENGINE(PSEUDO_MTGP32)},
            {"sobol32", VENDOR_ENGINE(QUASI_SOBOL32)}};
        const auto found = types.find(rng_engine_name(engine));
        if (found != types.end())
            MUST(VENDOR(CreateGenerator, _create_generator)(&gen, found->second));
    }
    Vendor(const Vendor &) = delete;
    ~Vendor()
    {
        if (gen)
            VENDOR(DestroyGenerator, _destroy_generator)(gen);
    }

    // Returns false if the vendor has no such fill.
    bool fill(const std::string &distribution, rng_type type, void *out, size_t n,
              double first) const
    {
        auto *words = static_cast<unsigned *>(out);
        auto *f32 = static_cast<float *>(out);
        auto *f64 = static_cast<double *>(out);
        const std::string name = gen ? distribution + " " + rng_type_name(type) : "";
        if (name == "bits u32")
            MUST(VENDOR(Generate, _generate)(gen, words, n));
        else if (name == "uniform f32")
            MUST(VENDOR(GenerateUniform, _generate_uniform)(gen, f32, n));
        else if (name == "uniform f64")
            MUST(VENDOR(GenerateUniformDouble, _generate_uniform_double)(gen, f64, n));
        else if (name == "normal f32")
            MUST(VENDOR(GenerateNormal, _generate_normal)(gen, f32, n, 0, 1));
        else if (name == "normal f64")
            MUST(VENDOR(GenerateNormalDouble, _generate_normal_double)(gen, f64, n, 0, 1));
        else if (name == "lognormal f32")
            MUST(VENDOR(GenerateLogNormal, _generate_log_normal)(gen, f32, n, 0, 1));
        else if (name == "poisson u32")
            MUST(VENDOR(GeneratePoisson, _generate_poisson)(gen, words, n, first));
        else
            return false;
        return true;
    }

private:
    VENDOR(Generator_t, _generator) gen = nullptr;
};

#endif
