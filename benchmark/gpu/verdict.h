// How fast a fill must be on a real GPU.
#ifndef RNG_BENCHMARK_GPU_VERDICT_H
#define RNG_BENCHMARK_GPU_VERDICT_H

#include <rng/rng.h>

namespace timing
{

struct Demands {
    bool as_fast_as_curand, near_a_memory_fill;
};

// In microseconds; 0 for what was not timed.
struct Times {
    double ours, vendor, memory;
};

// Only the ratio is reported where our stream is more work by definition: an exact Poisson, two
// steps for each of an MRG's words, a quantile in f64, and a twister's single state.
inline bool does_more_work(rng_engine engine, rng_distribution distribution)
{
    const bool normal = distribution == RNG_NORMAL || distribution == RNG_LOGNORMAL;
    return distribution == RNG_POISSON || (engine == RNG_MRG32K3A && distribution != RNG_BITS) ||
           (rng_engine_is_quasi(engine) && normal) || engine == RNG_MT19937 || engine == RNG_MTGP32;
}

inline Demands demands_on(rng_engine engine, rng_distribution distribution, size_t count)
{
    // In a smaller fill than 2^28, the launch and the jumps are not yet small beside the stores.
    return {count >= 1U << 16 && !does_more_work(engine, distribution),
            count >= 1U << 28 && engine == RNG_XORWOW &&
                (distribution == RNG_BITS || distribution == RNG_UNIFORM)};
}

struct Verdict {
    bool passes;
    const char *text;
};

inline Verdict judge(Demands demands, Times times)
{
    const bool races = demands.as_fast_as_curand && times.vendor > 0;
    if (races && times.ours > times.vendor)
        return {false, "slower than cuRAND"};
    if (demands.near_a_memory_fill && times.memory < 0.9 * times.ours)
        return {false, "under 90% of a memory fill"};
    if (races || demands.near_a_memory_fill)
        return {true, "fast enough"};
    return {true, times.vendor > 0 ? "ratio only" : ""};
}

} // namespace timing

#endif
