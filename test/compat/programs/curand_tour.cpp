// Calls the corners of cuRAND's interface on the CPU. It builds against NVIDIA's headers and ours.
#include "tour.h"

#include <cmath>
#include <cstring>
#include <cuda_runtime.h>

// NVIDIA's header needs these to run on a CPU.
#define QUALIFIERS static inline
#define HOST_HAVE_ERFCINVF
static double erfcinv(double y) // by bisection
{
    double low = -30, high = 30;
    for (int i = 0; i < 100; i++)
        (std::erfc((low + high) / 2) > y ? low : high) = (low + high) / 2;
    return low;
}
static float erfcinvf(float y)
{
    return float(erfcinv(y));
}

#include <curand_kernel.h>
#include <curand_mtgp32_host.h>

const dim3 blockDim(1, 1, 1);
const uint3 threadIdx = {0, 0, 0};

// All memory is the host's here.
cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, cudaMemcpyKind)
{
    std::memcpy(to, from, bytes);
    return cudaSuccess;
}

static void conversions()
{
    curandStatePhilox4_32_10_t s;
    curand_init(1, 2, 3, &s);
    for (int i = 0; i < 20; i++) {
        const uint4 w = curand4(&s);
        const unsigned long long wide = (unsigned long long)w.x << 32 | w.y;
        EXACT_REAL(_curand_uniform(w.x));
        EXACT_REAL(_curand_uniform(wide));
        EACH4(exact_real, _curand_uniform4(w))
        EXACT_REAL(_curand_uniform_double(w.x));
        EXACT_REAL(_curand_uniform_double(wide));
        EXACT_REAL(_curand_uniform_double_hq(w.x, w.y));
        EACH2(close_to, _curand_box_muller(w.x, w.y))
        EACH2(close_to, _curand_box_muller_double(w.x, w.y, w.z, w.w))
        CLOSE(_curand_normal_icdf(w.x));
        CLOSE(_curand_normal_icdf(wide));
        CLOSE(_curand_normal_icdf_double(w.x));
        CLOSE(_curand_normal_icdf_double(wide));
        EACH4(exact, _philox4x32round(w, uint2{w.y, w.x}))
        unsigned high;
        EXACT(mulhilo32(w.x, w.y, &high));
        EXACT(high);
    }
    curandState plain;
    curandStateMRG32k3a mrg;
    curand_init(4, 5, 6, &plain);
    curand_init(4, 5, 6, &mrg);
    EACH2(close_to, curand_box_muller(&plain))
    EACH2(close_to, curand_box_muller_double(&plain))
    EACH4(close_to, curand_box_muller4(&s))
    EACH2(close_to, curand_box_muller2_double(&s))
    EACH4(close_to, curand_box_muller4_double(&s))
    EACH2(close_to, curand_box_muller_mrg(&mrg))
    EACH2(close_to, curand_box_muller_mrg_double(&mrg))
}

static void four_counts_pass_over_a_kept_normal()
{
    curandStatePhilox4_32_10_t s;
    curand_init(7, 0, 0, &s);
    for (const double lambda : {3.0, 100.0, 5000.0, 1e6}) {
        CLOSE(curand_normal_double(&s));
        EACH4(exact, curand_poisson4(&s, lambda))
        CLOSE(curand_normal_double(&s));
    }
}

static void holders()
{
    Holder<curandState> held;
    curand_init(8, 9, 10, held);
    skipahead(11, held);
    skipahead_sequence(12, held);
    EXACT(curand(held));
    EXACT_REAL(curand_uniform(held));
    CLOSE(curand_log_normal(held, 0, 1));
    EXACT(curand_poisson(held, 4));
    float (*const by_address)(curandState *) = curand_uniform;
    EXACT_REAL(by_address(held));
}

template <class State>
static void inverting(State *s)
{
    for (int i = 0; i < 50; i++) {
        EXACT(curand(s));
        EXACT_REAL(curand_uniform(s));
        EXACT_REAL(curand_uniform_double(s));
        CLOSE(curand_normal(s));
        CLOSE(curand_normal_double(s));
        CLOSE(curand_log_normal(s, 0.5F, 0.25F));
        CLOSE(curand_log_normal_double(s, 0.5, 0.25));
        for (const double lambda : {0.5, 30.0, 499.0, 700.0, 999.0, 1000.0, 1e5})
            EXACT(curand_poisson(s, lambda));
    }
}

// The table is our library's in both builds.
template <class State>
static void tabled(State *s)
{
    for (const double lambda : {0.5, 10.0, 3000.0}) {
        curandDiscreteDistribution_t table;
        MUST(curandCreatePoissonDistribution(lambda, &table));
        for (int i = 0; i < 200; i++)
            EXACT(curand_discrete(s, table));
        MUST(curandDestroyDistribution(table));
    }
}

static void sobol()
{
    curandDirectionVectors32_t *narrow;
    curandDirectionVectors64_t *wide;
    MUST(curandGetDirectionVectors32(&narrow, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
    MUST(curandGetDirectionVectors64(&wide, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
    Holder<curandStateSobol32> plain;
    curandStateScrambledSobol64 scrambled;
    curand_init(narrow[5], 1000, plain);
    curand_init(wide[6], 0x0123456789abcdef, 1ULL << 40, &scrambled);
    inverting(&plain.state);
    inverting(&scrambled);
    skipahead(12345U, &plain.state);
    skipahead(1ULL << 35, &scrambled);
    tabled(&plain.state);
    tabled(&scrambled);
}

static void twister()
{
    static mtgp32_kernel_params_t sets;
    static curandStateMtgp32_t states[4];
    MUST(curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, &sets));
    MUST(curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, &sets, 4, 13));
    EXACT(sets.pos_tbl[199] + sets.single_temper_tbl[7][9] + sets.mask[0]);
    for (curandStateMtgp32_t &s : states) // NVIDIA leaves the rest of a ring as it finds it
        std::memset(s.s + MTGPDC_N, 0, sizeof s.s - sizeof *s.s * MTGPDC_N);
    for (int i = 0; i < 1100; i++) {
        EXACT(curand_mtgp32_specific(&states[0], 0, 1));
        EXACT_REAL(curand_mtgp32_single(&states[1]));
        EXACT_REAL(curand_mtgp32_single_specific(&states[2], i % 3, 3));
    }
    inverting(&states[3]);
    tabled(&states[3]);
    mtgp32_init_state(states[0].s, &mtgp32dc_params_fast_11213[9], 14);
    EXACT(states[0].s[MTGPDC_N - 1]);
}

// 40,000 draws from each table have the Poisson distribution. By the Dvoretzky-Kiefer-Wolfowitz
// inequality, a correct table fails with probability 1e-9.
static void tables_are_poisson()
{
    curandStatePhilox4_32_10_t s;
    curand_init(15, 0, 0, &s);
    for (const double lambda : {0.01, 10.0, 3000.0}) {
        curandDiscreteDistribution_t table;
        MUST(curandCreatePoissonDistribution(lambda, &table));
        static int counts[4000];
        std::memset(counts, 0, sizeof counts);
        for (int i = 0; i < 10000; i++) {
            const uint4 k = curand_discrete4(&s, table);
            counts[k.x]++, counts[k.y]++, counts[k.z]++, counts[k.w]++;
        }
        double gap = 0;
        for (int k = 0; k < 4000; k++) {
            gap += counts[k] / 4e4 - std::exp(k * std::log(lambda) - lambda - std::lgamma(k + 1));
            MUST(std::fabs(gap) > std::sqrt(std::log(2e9) / 8e4));
        }

        // The largest word is a uniform of 1, which falls just past the last column.
        s.output.x = s.output.y = 0xffffffff;
        s.output.y--;
        const unsigned last = curand_discrete(&s, table);
        MUST(last != curand_discrete(&s, table));
        curand_init(15, 1, 0, &s);
        MUST(curandDestroyDistribution(table));
    }
}

int main()
{
    conversions();
    four_counts_pass_over_a_kept_normal();
    holders();
    sobol();
    twister();
    curandState plain;
    curandStateMRG32k3a mrg;
    curand_init(16, 0, 0, &plain);
    curand_init(16, 0, 0, &mrg);
    tabled(&plain);
    tabled(&mrg);
    tables_are_poisson();
}
