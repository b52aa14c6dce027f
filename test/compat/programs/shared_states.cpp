/* Compiled twice: with SIDE as `theirs` on AMD's headers, and as `ours` on the drop-in prefix. A
 * state that both sides draw from in turn must give what AMD's alone does. Prints what differs. */
#include <hip/hip_runtime.h>
#undef __device__
#define __device__
#include <hiprand/hiprand_kernel.h>
#include <rocrand/rocrand_mtgp32_11213.h>

#include <cmath>
#include <cstdio>
#include <cstring>

struct States {
    hiprandState xorwow;
    hiprandStateMRG32k3a mrg;
    hiprandStatePhilox4_32_10 philox;
    hiprandStateSobol32 sobol32;
    rocrand_state_sobol64 sobol64;
    rocrand_state_mtgp32 twisters[2];
};

enum { VALUES = 11 };

namespace SIDE
{

void start(States *s)
{
    unsigned int short_directions[32];
    unsigned long long directions[64];
    for (int i = 0; i < 64; i++) {
        directions[i] = 0x9e3779b97f4a7c15U * (i + 1);
        short_directions[i / 2] = directions[i] >> 32;
    }
    hiprand_init(7, 3, 5, &s->xorwow);
    hiprand_init(7, 3, 5, &s->mrg);
    hiprand_init(7, 3, 5, &s->philox);
    hiprand_init(short_directions, 5, &s->sobol32);
    rocrand_init(directions, 5, &s->sobol64);
    rocrand_make_state_mtgp32(s->twisters, mtgp32dc_params_fast_11213, 2, 7);
}

/* A normal leaves its twin in the state, for the other side. */
template <class State>
static double *draw_three(State *s, double *out)
{
    *out++ = hiprand(s);
    *out++ = hiprand_normal(s);
    *out++ = hiprand_normal_double(s);
    return out;
}

void draw(States *s, double *out)
{
    out = draw_three(&s->philox, draw_three(&s->mrg, draw_three(&s->xorwow, out)));
    *out++ = hiprand(&s->sobol32);
    *out++ = (double)(rocrand(&s->sobol64) >> 32);
}

} // namespace SIDE

#if !defined(RNG_COMPAT_VERSION)

namespace ours
{
void start(States *s);
void draw(States *s, double *out);
} // namespace ours

/* Both sides make MTGP32's states through these. */
hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind)
{
    std::memcpy(to, from, bytes);
    return hipSuccess;
}

hipError_t hipGetLastError()
{
    return hipSuccess;
}

int main()
{
    static States mixed, alone;
    ours::start(&mixed);
    theirs::start(&alone);
    for (int turn = 0; turn < 30; turn++) {
        double got[VALUES], wanted[VALUES];
        (turn % 3 ? ours::draw : theirs::draw)(&mixed, got);
        theirs::draw(&alone, wanted);
        for (int i = 0; i < VALUES; i++)
            if (!(std::fabs(got[i] - wanted[i]) < 1e-4))
                std::printf("turn %d, value %d: %f, not %f\n", turn, i, got[i], wanted[i]);
    }

    /* AMD's MTGP32 draws only on a GPU, so compare what it would read: all but the ring's rest. */
    rocrand_state_mtgp32 &got = mixed.twisters[1], &wanted = alone.twisters[1];
    for (int i = MTGP_N; i < MTGP_STATE; i++)
        got.m_state.status[i] = wanted.m_state.status[i] = 0;
    if (std::memcmp(&got, &wanted, sizeof got) != 0)
        std::puts("MTGP32's states differ");
}

#endif
