// Generators for the benchmarks of our own fills.
#ifndef RNG_BENCHMARK_CPU_OURS_H
#define RNG_BENCHMARK_CPU_OURS_H

#include "timing.h"
#include <memory>
#include <rng/rng.h>

inline std::shared_ptr<rng_generator> make_generator(rng_engine engine, int threads = 1)
{
    rng_generator *gen = nullptr;
    rng_create(&gen, engine, RNG_BACKEND_CPU, 1);
    rng_set_threads(gen, threads);
    return {gen, rng_destroy};
}

// Times fill(gen, count) on a new generator.
template <typename Fill>
void add_fill(rng_engine engine, const std::string &name, const std::vector<int64_t> &counts,
              Fill fill, int threads = 1)
{
    const auto make = [=] {
        return
            [fill, gen = make_generator(engine, threads)](size_t n) { return fill(gen.get(), n); };
    };
    add(std::string(rng_engine_name(engine)) + " " + name, counts, make, threads != 1);
}

inline void report_isa()
{
    benchmark::AddCustomContext("isa", rng_get_isa(make_generator(RNG_PHILOX4X32_10).get()));
}

#endif
