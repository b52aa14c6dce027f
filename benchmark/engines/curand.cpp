// cuRAND's CPU generators for the same engines, and its MRG32k3a init compiled for the CPU.
#include "cpu/timing.h"

#include <cuda_runtime.h>
#include <curand.h>
#include <memory>
#define QUALIFIERS static inline
#include <curand_kernel.h>

namespace
{

// Seeding its MT19937 takes seconds, so each generator is made once, and kept.
void add_bits(const std::string &name, curandRngType_t type)
{
    const auto kept = std::make_shared<curandGenerator_t>();
    add("cuRAND " + name + " bits", {mebi}, [=] {
        if (!*kept) {
            curandCreateGeneratorHost(kept.get(), type);
            curandGenerate(*kept, buffer<unsigned>(), mebi);
        }
        return [=](size_t count) { return curandGenerate(*kept, buffer<unsigned>(), count); };
    });
}

bool add_all()
{
    add_bits("mrg32k3a", CURAND_RNG_PSEUDO_MRG32K3A);
    add_bits("mt19937", CURAND_RNG_PSEUDO_MT19937);
    add_bits("mtgp32", CURAND_RNG_PSEUDO_MTGP32);
    add_bits("sobol32", CURAND_RNG_QUASI_SOBOL32);
    add("cuRAND mrg32k3a init", {1}, [] {
        return [turn = 0U](size_t) mutable {
            curand_init(1, spread_subsequence(++turn), 0, buffer<curandStateMRG32k3a_t>());
            return 0;
        };
    });
    return true;
}

const bool added = add_all();

} // namespace
