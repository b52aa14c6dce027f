// cuRAND's CPU generators, and its device API compiled for the CPU.
#include "timing.h"

#include <cuda_runtime.h>
#include <curand.h>
#include <memory>
#define QUALIFIERS static inline
#include <curand_kernel.h>

namespace
{

template <typename Fill>
void add_fill(curandRngType_t type, const std::string &name, Fill fill)
{
    add("cuRAND " + name, {few, medium, many}, [=] {
        curandGenerator_t created = nullptr;
        curandCreateGeneratorHost(&created, type);
        const std::shared_ptr<curandGenerator_st> gen(created, curandDestroyGenerator);
        fill(created, 2); // the first call seeds it
        return [gen, fill](size_t count) { return fill(gen.get(), count); };
    });
}

bool add_all()
{
    const curandRngType_t philox = CURAND_RNG_PSEUDO_PHILOX4_32_10;
    const auto bits = [](curandGenerator_t gen, size_t n) {
        return curandGenerate(gen, buffer<unsigned>(), n);
    };
    add_fill(philox, "bits", bits);
    add_fill(CURAND_RNG_PSEUDO_XORWOW, "xorwow bits", bits);
    add_fill(philox, "uniform f32", [](curandGenerator_t gen, size_t n) {
        return curandGenerateUniform(gen, buffer<float>(), n);
    });
    add_fill(philox, "normal f32", [](curandGenerator_t gen, size_t n) {
        return curandGenerateNormal(gen, buffer<float>(), n, 0, 1);
    });
    add_fill(philox, "normal f64", [](curandGenerator_t gen, size_t n) {
        return curandGenerateNormalDouble(gen, buffer<double>(), n, 0, 1);
    });
    add("cuRAND xorwow init", {1}, [] {
        return [turn = 0U](size_t) mutable {
            curand_init(1, spread_subsequence(turn++), 0, buffer<curandStateXORWOW_t>());
            return 0;
        };
    });
    return true;
}

const bool added = add_all();

} // namespace
