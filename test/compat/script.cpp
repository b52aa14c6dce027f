// Runs scripts on the kernel header that the include path gives. The build defines RUNNER, one of
// USE_CURAND, USE_ROCRAND and USE_HIPRAND, and REAL for a vendor's own header. A GPU compiler makes
// each script a kernel, unless ON_CPU is defined; ON_GPU does so for the stand-in.
#if (defined(__CUDACC__) || defined(__HIP__)) && !defined(ON_CPU)
#define ON_GPU 1
#endif
#if defined(ON_GPU)
#define ANYWHERE __device__
#include "platform/gpu/runtime.h"
#else
#define ANYWHERE
#if defined(REAL)
#define QUALIFIERS static inline
#define FQUALIFIERS inline
#endif
#endif
#include "script.h"

#if defined(USE_ROCRAND)
#if defined(REAL)
#include <hip/hip_runtime.h>
#endif
#include <rocrand/rocrand_kernel.h>
#define CALL(name) rocrand##name
#define DOUBLES(family, n) rocrand_##family##_double##n
#define STATE(rocrand, others) rocrand_state_##rocrand
using Table = rocrand_discrete_distribution;
#elif defined(USE_CURAND)
#include <curand_kernel.h>
#define CALL(name) curand##name
#define DOUBLES(family, n) curand_##family##n##_double
#define STATE(rocrand, others) curandState##others##_t
using Table = curandDiscreteDistribution_t;
#else
#include <hiprand/hiprand_kernel.h>
#define CALL(name) hiprand##name
#define DOUBLES(family, n) hiprand_##family##n##_double
#define STATE(rocrand, others) hiprandState##others##_t
using Table = hiprandDiscreteDistribution_t;
#endif

#if defined(RNG_COMPAT_VERSION) == defined(REAL)
#error "the include path gives the wrong header"
#endif

#include <stdexcept>

#if defined(USE_CURAND)
static_assert(sizeof(curandState) == 48 && sizeof(curandStateMRG32k3a) == 48 &&
                  sizeof(curandStatePhilox4_32_10) == 64 && sizeof(curandStateSobol32) == 140 &&
                  sizeof(curandStateScrambledSobol64) == 536 && sizeof(curandStateMtgp32) == 4112,
              "sizes");
static_assert(offsetof(curandState, v) == 4 && offsetof(curandState, boxmuller_extra) == 32 &&
                  offsetof(curandStateMRG32k3a, s2) == 12 &&
                  offsetof(curandStatePhilox4_32_10, key) == 32,
              "fields");
#endif

namespace
{

using namespace compat;
using Philox = STATE(philox4x32_10, Philox4_32_10);

ANYWHERE Result integer(uint64_t x)
{
    return {{x}, {}};
}

ANYWHERE Result real(double x)
{
    return {{}, {x}};
}

template <class Vector>
ANYWHERE Result two(Vector v)
{
    return {{}, {v.x, v.y}};
}

template <class Vector>
ANYWHERE Result four(Vector v)
{
    return {{}, {double(v.x), double(v.y), double(v.z), double(v.w)}};
}

template <class State>
ANYWHERE Result draw_four(State *, const Step &)
{
    return {};
}

ANYWHERE Result draw_four(Philox *s, const Step &step)
{
    switch (step.draw) {
    case Draw::bits4:
        return four(CALL(4)(s));
    case Draw::uniform4:
        return four(CALL(_uniform4)(s));
    case Draw::uniform_double2:
        return two(DOUBLES(uniform, 2)(s));
    case Draw::uniform_double4:
        return four(DOUBLES(uniform, 4)(s));
    case Draw::normal4:
        return four(CALL(_normal4)(s));
    case Draw::normal_double4:
        return four(DOUBLES(normal, 4)(s));
    case Draw::log_normal4:
        return four(CALL(_log_normal4)(s, float(step.mean), float(step.stddev)));
    default:
        return four(DOUBLES(log_normal, 4)(s, step.mean, step.stddev));
    }
}

template <class State>
ANYWHERE Result draw(State *s, const Step &step)
{
    const float mean = float(step.mean), stddev = float(step.stddev);
    switch (step.draw) {
    case Draw::bits:
        return integer(CALL()(s));
    case Draw::uniform:
        return real(CALL(_uniform)(s));
    case Draw::uniform_double:
        return real(CALL(_uniform_double)(s));
    case Draw::normal:
        return real(CALL(_normal)(s));
    case Draw::normal_double:
        return real(CALL(_normal_double)(s));
    case Draw::normal2:
        return two(CALL(_normal2)(s));
    case Draw::normal_double2:
        return two(DOUBLES(normal, 2)(s));
    case Draw::log_normal:
        return real(CALL(_log_normal)(s, mean, stddev));
    case Draw::log_normal_double:
        return real(CALL(_log_normal_double)(s, step.mean, step.stddev));
    case Draw::log_normal2:
        return two(CALL(_log_normal2)(s, mean, stddev));
    case Draw::log_normal_double2:
        return two(DOUBLES(log_normal, 2)(s, step.mean, step.stddev));
    case Draw::poisson:
        return integer(CALL(_poisson)(s, step.mean));
#if !defined(REAL)
    case Draw::discrete:
        return integer(CALL(_discrete)(s, static_cast<Table>(step.table)));
#endif
    case Draw::skip:
        skipahead(step.distance, s);
        return {};
    case Draw::skip_sequence:
        skipahead_sequence(step.distance, s);
        return {};
    default:
        return draw_four(s, step);
    }
}

struct Work {
    uint64_t seed[4], subsequence, offset;
    const Step *steps;
    Result *results;
    size_t count;
};

template <class State>
ANYWHERE void start(State *s, const Work &work)
{
    CALL(_init)(work.seed[0], work.subsequence, work.offset, s);
}

#if defined(USE_ROCRAND) && !defined(REAL)
ANYWHERE void start(rocrand_state_lfsr113 *s, const Work &work)
{
    const uint4 seed = {unsigned(work.seed[0]), unsigned(work.seed[1]), unsigned(work.seed[2]),
                        unsigned(work.seed[3])};
    rocrand_init(seed, unsigned(work.subsequence), work.offset, s);
}
#endif

template <class State>
#if defined(ON_GPU)
__global__
#endif
    void
    perform(Work work)
{
    State s;
    start(&s, work);
    for (size_t i = 0; i < work.count; i++)
        work.results[i] = draw(&s, work.steps[i]);
}

template <class State>
Results run(const Script &script)
{
    Results results(script.steps.size());
    Work work = {
        {}, script.subsequence, script.offset, script.steps.data(), results.data(), results.size()};
    std::memcpy(work.seed, script.seed, sizeof work.seed);
#if defined(ON_GPU)
    const size_t in = sizeof(Step) * work.count, out = sizeof(Result) * work.count;
    bool failed = hipMalloc(reinterpret_cast<void **>(&work.results), in + out) != hipSuccess;
    Step *steps = reinterpret_cast<Step *>(work.results + work.count);
    work.steps = steps;
    failed = failed || hipMemcpy(steps, script.steps.data(), in, hipMemcpyDefault) ||
             rngi::launch(perform<State>, 1, 1, nullptr, work) ||
             hipMemcpy(results.data(), work.results, out, hipMemcpyDefault) ||
             hipFree(work.results);
    if (failed)
        throw std::runtime_error("the GPU could not run a script");
#else
    perform<State>(work);
#endif
    return results;
}

} // namespace

Results compat::RUNNER(const Script &script)
{
#define ENGINE(rocrand, others)    \
    if (script.engine == #rocrand) \
    return run<STATE(rocrand, others)>(script)
    ENGINE(philox4x32_10, Philox4_32_10);
    ENGINE(xorwow, XORWOW);
    ENGINE(mrg32k3a, MRG32k3a);
#if defined(USE_ROCRAND) && !defined(REAL)
    ENGINE(mrg31k3p, );
    ENGINE(lfsr113, );
    ENGINE(threefry2x32_20, );
    ENGINE(threefry2x64_20, );
    ENGINE(threefry4x32_20, );
    ENGINE(threefry4x64_20, );
#endif
    throw std::invalid_argument(script.engine);
}
