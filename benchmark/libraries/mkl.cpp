// Intel's MKL. A case's variant names MKL's method. Its integers and counts all have 32 bits.
#include "library.h"

#include <map>
#include <memory>
#include <mkl_service.h>
#include <mkl_vsl.h>

namespace
{

void must(int status)
{
    if (status != VSL_STATUS_OK)
        throw std::runtime_error("MKL's status is " + std::to_string(status));
}

class Stream
{
public:
    explicit Stream(const Case &c) : engine(engines.at(c.engine)), dimensions(c.dimensions)
    {
        start();
    }
    Stream(const Stream &) = delete;
    ~Stream() { vslDeleteStream(&stream); }

    template <typename Call>
    void use(const Call &call)
    {
        int status = call(stream);
        if (status == VSL_RNG_ERROR_QRNG_PERIOD_ELAPSED) {
            vslDeleteStream(&stream);
            start();
            status = call(stream);
        }
        must(status);
    }

private:
    // A Sobol stream takes its dimensions in place of a seed.
    void start() { must(vslNewStream(&stream, engine, dimensions)); }

    static inline const std::map<std::string, int> engines = {
        {"philox4x32_10", VSL_BRNG_PHILOX4X32X10},
        {"mt19937", VSL_BRNG_MT19937},
        {"mrg32k3a", VSL_BRNG_MRG32K3A},
        {"sobol32", VSL_BRNG_SOBOL}};
    int engine;
    unsigned dimensions;
    VSLStreamStatePtr stream = nullptr;
};

// Where MKL has only one method for a distribution, its number is 0.
int method_of(const Case &c)
{
    static const std::map<std::string, int> methods = {
        {"normal BOXMULLER", VSL_RNG_METHOD_GAUSSIAN_BOXMULLER},
        {"normal BOXMULLER2", VSL_RNG_METHOD_GAUSSIAN_BOXMULLER2},
        {"normal ICDF", VSL_RNG_METHOD_GAUSSIAN_ICDF},
        {"lognormal BOXMULLER2", VSL_RNG_METHOD_LOGNORMAL_BOXMULLER2},
        {"lognormal ICDF", VSL_RNG_METHOD_LOGNORMAL_ICDF},
        {"poisson PTPE", VSL_RNG_METHOD_POISSON_PTPE},
        {"poisson POISNORM", VSL_RNG_METHOD_POISSON_POISNORM}};
    if (c.param_count > 0 && c.params[0].array)
        return VSL_RNG_METHOD_POISSONV_POISNORM;
    return *c.variant ? methods.at(c.task + (" " + std::string(c.variant))) : 0;
}

template <typename Element, typename... Declared, typename... Given>
Work fill(const Case &c, int (*function)(int, VSLStreamStatePtr, int, Element *, Declared...),
          Given... params)
{
    return repeated([=, stream = std::make_shared<Stream>(c), method = method_of(c),
                     count = static_cast<int>(c.count), out = static_cast<Element *>(c.out)] {
        stream->use([&](VSLStreamStatePtr state) {
            return function(method, state, count, out, static_cast<Declared>(params)...);
        });
    });
}

} // namespace

Work prepare(const Case &c)
{
    mkl_set_threading_layer(MKL_THREADING_SEQUENTIAL);
    const std::string work = c.task + (" " + std::string(c.type));
    const double a = c.param_count > 0 ? c.params[0].value : 0;
    const double b = c.param_count > 1 ? c.params[1].value : 0;
    if (work == "bits u32")
        return fill(c, viRngUniformBits32);
    if (work == "uniform f32")
        return fill(c, vsRngUniform, a, b);
    if (work == "uniform f64")
        return fill(c, vdRngUniform, a, b);
    if (work == "normal f32")
        return fill(c, vsRngGaussian, a, b);
    if (work == "normal f64")
        return fill(c, vdRngGaussian, a, b);
    if (work == "lognormal f32")
        return fill(c, vsRngLognormal, a, b, 0, 1);
    if (work == "exponential f32")
        return fill(c, vsRngExponential, 0, 1 / a);
    if (work == "exponential f64")
        return fill(c, vdRngExponential, 0, 1 / a);
    if (work == "gamma f64")
        return fill(c, vdRngGamma, a, 0, b);
    if (work == "beta f64")
        return fill(c, vdRngBeta, a, b, 0, 1);
    if (work == "integers i32")
        return fill(c, viRngUniform, a, b);
    if (work == "bernoulli i32")
        return fill(c, viRngBernoulli, a);
    if (c.task == std::string("geometric"))
        return fill(c, viRngGeometric, a);
    if (c.task == std::string("binomial"))
        return fill(c, viRngBinomial, a, b);
    if (c.task == std::string("poisson") && c.params[0].array)
        return fill(c, viRngPoissonV, c.params[0].array);
    if (c.task == std::string("poisson"))
        return fill(c, viRngPoisson, a);
    return {};
}
