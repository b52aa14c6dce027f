// Calls the corners of hipRAND's and rocRAND's interfaces on the CPU. It builds against AMD's
// headers, from release 5.3 on, and ours.
#include "tour.h"

#include <cstring>
#include <hip/hip_runtime.h>

#define QUALIFIERS inline
#include <hiprand/hiprand.hpp>
#include <hiprand/hiprand_mtgp32_host.h>
#include <rocrand/rocrand.hpp>
#include <rocrand/rocrand_mtgp32_11213.h>

// All memory is the host's here.
hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind)
{
    std::memcpy(to, from, bytes);
    return hipSuccess;
}

hipError_t hipGetLastError()
{
    return hipSuccess;
}

template <class Distribution, class Engine>
static void fill(Distribution distribution, Engine &engine)
{
    typename Distribution::result_type values[12];
    distribution(engine, values, 12);
    for (const auto value : values)
        exact_real("a filled value", double(float(value)));
}

// The two namespaces have the same classes.
#define CLASSES(space)                                                          \
    template <class Engine>                                                     \
    static void space##_fills(Engine &engine)                                   \
    {                                                                           \
        using namespace space;                                                  \
        EXACT(Engine::type());                                                  \
        EXACT(engine.min());                                                    \
        EXACT(engine.max());                                                    \
        engine.stream(nullptr);                                                 \
        fill(uniform_int_distribution<>(), engine);                             \
        fill(uniform_int_distribution<unsigned char>(), engine);                \
        fill(uniform_int_distribution<unsigned short>(), engine);               \
        fill(uniform_real_distribution<>(), engine);                            \
        fill(uniform_real_distribution<double>(), engine);                      \
        fill(uniform_real_distribution<half>(), engine);                        \
        fill(normal_distribution<>(), engine);                                  \
        fill(normal_distribution<double>(3, 0.5), engine);                      \
        fill(normal_distribution<half>(3.0F, 0.5F), engine);                    \
        fill(lognormal_distribution<>(0.5F, 0.25F), engine);                    \
        fill(lognormal_distribution<double>(), engine);                         \
        fill(lognormal_distribution<half>(0.5F, 0.25F), engine);                \
        fill(poisson_distribution<>(40), engine);                               \
    }                                                                           \
    static void space##_classes()                                               \
    {                                                                           \
        using namespace space;                                                  \
        default_random_engine usual;                                            \
        philox4x32_10 counter;                                                  \
        mrg32k3a recursive(1, 2), plain;                                        \
        mtgp32 twister(3);                                                      \
        sobol32 points(3, 4);                                                   \
        xorwow_engine<5> preset;                                                \
        space##_fills(usual), space##_fills(counter), space##_fills(recursive); \
        space##_fills(plain), space##_fills(twister), space##_fills(points);    \
        space##_fills(preset);                                                  \
        counter.seed(6), counter.offset(7), points.dimensions(2);               \
        space##_fills(counter), space##_fills(points);                          \
        EXACT(preset.default_seed + points.default_num_dimensions + version()); \
        normal_distribution<> normal(1, 2);                                     \
        normal.param(normal_distribution<>::param_type(normal.stddev(), 3));    \
        EXACT_REAL(normal.mean() + normal.param().stddev());                    \
        EXACT((normal == normal) + 2 * (normal != normal_distribution<>()));    \
        try {                                                                   \
            points.dimensions(0);                                               \
        } catch (const error &refusal) {                                        \
            EXACT(refusal.error_code());                                        \
        }                                                                       \
    }
CLASSES(rocrand_cpp)
CLASSES(hiprand_cpp)

template <class State>
static void skips()
{
    State s;
    hiprand_init(1, 2, 3, &s);
    skipahead(4, &s);
    EXACT(hiprand(&s));
    skipahead_sequence(5, &s);
    EXACT(hiprand<State>(&s));
    skipahead_subsequence(6, &s);
    EXACT_REAL(hiprand_uniform<State>(&s));
    EXACT(rocrand(&s));
}

template <class Engine>
static void members()
{
    Engine engine(1, 2, 3);
    EXACT(engine());
    engine.discard(4);
    EXACT(engine.next());
    engine.discard_subsequence(5);
    EXACT(rocrand(&engine));
}

static void conversions()
{
    using namespace rocrand_device::detail;
    Holder<rocrand_state_philox4x32_10> held;
    rocrand_init(1, 2, 3, held);
    for (int i = 0; i < 20; i++) {
        const uint4 w = i % 2 ? rocrand4(held) : held.state.next4();
        const unsigned long long wide = (unsigned long long)w.x << 32 | w.y;
        EXACT_REAL(uniform_distribution(w.x));
        EACH4(exact_real, uniform_distribution4(w))
        EXACT_REAL(uniform_distribution_double(w.x));
        EXACT_REAL(uniform_distribution_double(w.x, w.y));
        EXACT_REAL(uniform_distribution_double(wide));
        EACH2(exact_real, uniform_distribution_double2(w))
        EACH2(close_to, normal_distribution2(w.x, w.y))
        EACH4(close_to, normal_distribution4(w))
        EACH2(close_to, normal_distribution_double2(w))
        CLOSE(normal_distribution_double(w.x));
        CLOSE(normal_distribution_double(wide));
    }
    held.state.restart(4, 5);
    EACH4(exact, rocrand_poisson4(held, 5000))
}

static void sobol()
{
    unsigned directions[32];
    for (unsigned k = 0; k < 32; k++)
        directions[k] = (2 * k * k + 1) << (31 - k);
    hiprandStateSobol32_t s;
    hiprand_init(directions, 100, &s);
    skipahead(1000, &s);
    EXACT(hiprand(&s));
    EXACT_REAL(hiprand_uniform_double(&s));
    rocrand_state_sobol32 engine(directions, 7);
    engine.discard();
    engine.discard(9);
    engine.discard_stride(16);
    EXACT(engine.current());
    EXACT(engine());
}

static void twister()
{
    static hiprandStateMtgp32_t states[3], copy;
    static mtgp32_kernel_params_t sets;
    MUST(hiprandMakeMTGP32Constants(mtgp32dc_params_fast_11213, &sets));
    MUST(hiprandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, &sets, 3, 8));
    EXACT(sets.pos_tbl[511] + sets.single_temper_tbl[7][9] + sets.mask[0]);
    hiprand_mtgp32_block_copy(&states[2], &copy);
    hiprand_mtgp32_set_params(&copy, &sets);
    EXACT(hiprand(&copy) == hiprand(&states[2]));
}

// The table is our library's in both builds.
static void tabled()
{
    hiprandDiscreteDistribution_t table;
    MUST(hiprandCreatePoissonDistribution(25, &table));
    hiprandStatePhilox4_32_10_t s;
    hiprand_init(9, 0, 0, &s);
    for (int i = 0; i < 50; i++) {
        EXACT(hiprand_discrete(&s, table));
        EACH4(exact, hiprand_discrete4(&s, table))
    }
    MUST(hiprandDestroyDistribution(table));
}

int main()
{
    rocrand_cpp_classes();
    hiprand_cpp_classes();
    skips<hiprandState>();
    skips<hiprandStateMRG32k3a>();
    skips<hiprandStatePhilox4_32_10>();
    members<rocrand_device::xorwow_engine>();
    members<rocrand_device::mrg32k3a_engine>();
    members<rocrand_device::philox4x32_10_engine>();
    rocrand_device::mrg32k3a_engine restarted(1, 2, 3);
    restarted.restart(4, 5);
    EXACT(restarted.next());
    conversions();
    sobol();
    twister();
    tabled();
}
