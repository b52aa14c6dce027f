// Kernels on every kind of state, for nvcc, hipcc, NVRTC and hipRTC.
#if defined(__CUDACC_RTC__) // as programs do there, for want of <stdint.h>
typedef unsigned long uint64_t;
typedef long int64_t;
#else // NVRTC cannot set a macro aside
#define count 8
#endif
#define LAMBDA 8

#if defined(USE_CURAND)
#include <curand_kernel.h>
#define CALL(name) curand##name
#else
#include <hiprand_kernel.h>
#define CALL(name) hiprand##name
#endif

template <class State>
struct Handle {
    State *pointer;
    __device__ operator State *() const { return pointer; }
};

template <class State>
__device__ double draws(State *s, CALL(DiscreteDistribution_t) table)
{
    return double(CALL()(s)) + CALL(_uniform)(Handle<State>{s}) + CALL(_uniform_double)(s) +
           CALL(_normal)(s) + CALL(_log_normal_double)(s, 0, 1) + CALL(_poisson)(s, LAMBDA) +
           CALL(_discrete)(s, table);
}

#if RNG_COMPAT_DROPIN
QUALIFIERS float only_for_a_gpu(CALL(State_t) * s)
{
    __syncthreads();
    return __sinf(CALL(_uniform)(s));
}
#else
#define only_for_a_gpu CALL(_uniform)
#endif

template <class State>
__device__ double seeded(CALL(DiscreteDistribution_t) table)
{
    State s[1];
    CALL(_init)(1, threadIdx.x, 0, s);
    skipahead_sequence(blockIdx.x, Handle<State>{s});
    return draws(s, table) + CALL(_normal2)(s).y;
}

extern "C" __global__ void every_state(double *out, CALL(DiscreteDistribution_t) table,
                                       CALL(DirectionVectors64_t) * directions,
                                       CALL(StateMtgp32_t) * twisters)
{
    CALL(StateScrambledSobol64_t) points;
    CALL(_init)(directions[blockIdx.x], 5, threadIdx.x, &points);
    CALL(State_t) plain;
    CALL(_init)(1, threadIdx.x, 0, &plain);
    out[1] = only_for_a_gpu(&plain);
    __shared__ CALL(StateMtgp32_t) twister;
#if defined(USE_CURAND)
    twister = twisters[blockIdx.x];
    *out = curand_mtgp32_single(&twister) + curand_mtgp32_specific(&twister, threadIdx.x, 64);
#else
    hiprand_mtgp32_block_copy(twisters + blockIdx.x, &twister);
#endif
    out[threadIdx.x] += seeded<CALL(StateXORWOW_t)>(table) + seeded<CALL(StateMRG32k3a_t)>(table) +
                        seeded<CALL(StatePhilox4_32_10_t)>(table) + draws(&points, table) +
                        draws(&twister, table);
}
