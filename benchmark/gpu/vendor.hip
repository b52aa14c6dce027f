// Apart from the timings, since cuRAND's headers and the stand-in's cannot meet in one file.
#include "vendor.h"

#if defined(__CUDACC__) || defined(__HIP__)
#include "platform/gpu/runtime.h"
#define ON_GPU 1
#define CREATE VENDOR(CreateGenerator, _create_generator)
#else
#define QUALIFIERS static inline
#define CREATE curandCreateGeneratorHost
#endif

#if defined(__HIP__)
#include <rocrand/rocrand.h>
#include <rocrand/rocrand_kernel.h>
#define VENDOR(cuda, rocm) rocrand##rocm
#define VENDOR_ENGINE(name) ROCRAND_RNG_##name
#else
#include <curand.h>
#include <curand_kernel.h>
#define VENDOR(cuda, rocm) curand##cuda
#define VENDOR_ENGINE(name) CURAND_RNG_##name
#endif

#include <map>
#include <stdexcept>

namespace
{

using Generator = VENDOR(Generator_t, _generator);
using State = VENDOR(StateXORWOW_t, _state_xorwow);

#if defined(ON_GPU)
__global__ void init(State *states)
{
    const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
    State state;
    VENDOR(_init, _init)(1234, thread, 0, &state);
    states[thread] = state;
}
#endif

std::function<int(Generator)> find_fill(const std::string &values, void *out, size_t n, double rate)
{
    auto *u32 = static_cast<unsigned *>(out);
    auto *f32 = static_cast<float *>(out);
    auto *f64 = static_cast<double *>(out);
#define FILL(name, cuda, rocm, ...) \
    if (values == (name))           \
    return [=](Generator gen) { return VENDOR(cuda, rocm)(gen, __VA_ARGS__); }
    FILL("bits u32", Generate, _generate, u32, n);
    FILL("uniform f32", GenerateUniform, _generate_uniform, f32, n);
    FILL("uniform f64", GenerateUniformDouble, _generate_uniform_double, f64, n);
    FILL("normal f32", GenerateNormal, _generate_normal, f32, n, 0, 1);
    FILL("normal f64", GenerateNormalDouble, _generate_normal_double, f64, n, 0, 1);
    FILL("lognormal f32", GenerateLogNormal, _generate_log_normal, f32, n, 0, 1);
    FILL("lognormal f64", GenerateLogNormalDouble, _generate_log_normal_double, f64, n, 0, 1);
#if !defined(__HIP__)
    FILL("bits u64", GenerateLongLong, , static_cast<unsigned long long *>(out), n);
#endif
    FILL("poisson u32", GeneratePoisson, _generate_poisson, u32, n, rate);
    return {};
}

} // namespace

vendor::Call vendor::fill(const std::string &engine, const std::string &values, void *out,
                          size_t count, double rate)
{
    const std::map<std::string, VENDOR(RngType_t, _rng_type)> types = {
        {"philox4x32_10", VENDOR_ENGINE(PSEUDO_PHILOX4_32_10)},
        {"xorwow", VENDOR_ENGINE(PSEUDO_XORWOW)},
        {"mrg32k3a", VENDOR_ENGINE(PSEUDO_MRG32K3A)},
        {"mtgp32", VENDOR_ENGINE(PSEUDO_MTGP32)},
        {"sobol32", VENDOR_ENGINE(QUASI_SOBOL32)},
        {"sobol64", VENDOR_ENGINE(QUASI_SOBOL64)},
#if !defined(__HIP__) // not every rocRAND has these
        {"scrambled_sobol32", CURAND_RNG_QUASI_SCRAMBLED_SOBOL32},
        {"scrambled_sobol64", CURAND_RNG_QUASI_SCRAMBLED_SOBOL64},
#endif
#if defined(__CUDACC__) // on a CPU, its seeding takes seconds
        {"mt19937", CURAND_RNG_PSEUDO_MT19937},
#endif
    };
    const auto call = find_fill(values, out, count, rate);
    if (!call || !types.count(engine))
        return {};
    static std::map<std::string, Generator> made; // and kept, since seeding can take seconds
    Generator &gen = made[engine];
    if (const int status = gen ? 0 : static_cast<int>(CREATE(&gen, types.at(engine))))
        throw std::runtime_error("the vendor made no generator: status " + std::to_string(status));
    return [call, gen] { return call(gen); };
}

vendor::Call vendor::init_states(void *states, unsigned count)
{
    return [=]() -> int {
#if defined(ON_GPU)
        return rngi::launch(init, count / 256, 256, nullptr, static_cast<State *>(states));
#else
        for (unsigned thread = 0; thread < count; thread++)
            curand_init(1234, thread, 0, static_cast<State *>(states) + thread);
        return 0;
#endif
    };
}
