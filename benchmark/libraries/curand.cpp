// cuRAND's CPU generators, and its device API compiled for the CPU. This one source is built
// against cuRAND itself, and against our drop-in layer.
#include "library.h"

#include <curand.h>
#define QUALIFIERS static inline
#include <curand_kernel.h>

#include <map>
#include <memory>
#include <type_traits>

namespace
{

using Generator = std::shared_ptr<std::remove_pointer_t<curandGenerator_t>>;
using Fill = std::function<curandStatus_t(curandGenerator_t)>;

void must(curandStatus_t status)
{
    if (status != CURAND_STATUS_SUCCESS)
        throw std::runtime_error("a call gave status " + std::to_string(status));
}

Generator create(curandRngType_t engine)
{
    curandGenerator_t created = nullptr;
    must(curandCreateGeneratorHost(&created, engine));
    return {created, curandDestroyGenerator};
}

Fill find_fill(const Case &c)
{
    const std::string values = c.task + std::string(" ") + c.type;
    const size_t n = c.count;
    auto *u32 = static_cast<unsigned *>(c.out);
    auto *f32 = static_cast<float *>(c.out);
    auto *f64 = static_cast<double *>(c.out);
    if (values == "bits u32")
        return [=](curandGenerator_t gen) { return curandGenerate(gen, u32, n); };
    if (c.param_count != 2 || c.params[0].value != 0 || c.params[1].value != 1)
        return {};
    if (values == "uniform f32")
        return [=](curandGenerator_t gen) { return curandGenerateUniform(gen, f32, n); };
    if (values == "normal f32")
        return [=](curandGenerator_t gen) { return curandGenerateNormal(gen, f32, n, 0, 1); };
    if (values == "normal f64")
        return [=](curandGenerator_t gen) { return curandGenerateNormalDouble(gen, f64, n, 0, 1); };
    return {};
}

template <typename State>
Work init(const Case &c)
{
    return repeated_init<State>(c, [](State *s, uint32_t n) { curand_init(1, n, 0, s); });
}

} // namespace

Work prepare(const Case &c)
{
    const std::string name = c.engine;
    if (c.name() == "init" && name == "xorwow")
        return init<curandStateXORWOW_t>(c);
    if (c.name() == "init" && name == "mrg32k3a")
        return init<curandStateMRG32k3a_t>(c);

    const std::map<std::string, curandRngType_t> engines = {
        {"philox4x32_10", CURAND_RNG_PSEUDO_PHILOX4_32_10},
        {"xorwow", CURAND_RNG_PSEUDO_XORWOW},
        {"mrg32k3a", CURAND_RNG_PSEUDO_MRG32K3A},
        {"mt19937", CURAND_RNG_PSEUDO_MT19937},
        {"mtgp32", CURAND_RNG_PSEUDO_MTGP32},
        {"sobol32", CURAND_RNG_QUASI_SOBOL32}};
    const Fill fill = find_fill(c);
    if (!fill || !engines.count(name))
        return {};
    const curandRngType_t engine = engines.at(name);
    if (!*c.variant)
        return repeated([fill, gen = create(engine)] { must(fill(gen.get())); });
    if (c.variant == std::string("new generator"))
        return repeated([=] { must(fill(create(engine).get())); });
    return {};
}
