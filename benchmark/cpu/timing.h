// What the benchmarks share. They only measure; compare.py turns their times into ratios.
#ifndef RNG_BENCHMARK_CPU_TIMING_H
#define RNG_BENCHMARK_CPU_TIMING_H

#include <benchmark/benchmark.h>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

constexpr int64_t few = 1 << 10, medium = 1 << 16, mebi = 1 << 20, many = 1 << 26;

// One aligned buffer with room for `many` doubles, whose pages are already mapped.
template <typename Element>
Element *buffer()
{
    extern void *const shared_buffer;
    return static_cast<Element *>(shared_buffer);
}

// Every 20-bit number in turn, far from the last.
inline uint32_t spread_subsequence(uint32_t turn)
{
    return turn * 648055 % mebi;
}

// `make` sets up, and returns the work to time as a function of the count. Work on one thread is
// timed by that thread's own clock, which other programs disturb less.
template <typename Make>
void add(const std::string &name, const std::vector<int64_t> &counts, Make make,
         bool threaded = false)
{
    auto *entry = benchmark::RegisterBenchmark(name.c_str(), [make](benchmark::State &state) {
        auto work = make();
        const auto count = static_cast<size_t>(state.range(0));
        for (auto turn : state) {
            static_cast<void>(turn);
            if (work(count) != 0)
                state.SkipWithError("the call failed");
            benchmark::ClobberMemory();
        }
    });
    for (const int64_t count : counts)
        entry->Arg(count);
    if (threaded)
        entry->UseRealTime();
}

#endif
