// One row of timings. A time is the median of several batches of back-to-back calls, between two
// events, after a warm-up; so for a small fill it is the cost of a call, host side included.
#ifndef RNG_BENCHMARK_GPU_TIMING_H
#define RNG_BENCHMARK_GPU_TIMING_H

#include "gpu/check.h"
#include "verdict.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace timing
{

// Gives a status, since a call that fails would look fast.
using Call = std::function<int()>;

inline void start(int argc, char **argv)
{
    check::start(argc, argv);
    std::puts("columns\tvalues\tours, us\tvendor, us\tratio\tof a memory fill\tverdict");
}

// At full sizes a call on the stand-in takes seconds, and its time means nothing.
inline bool calls_only_once()
{
    return check::on_standin && !check::small;
}

inline double batch(const char *whose, const Call &call, int calls)
{
    hipEvent_t start = nullptr, stop = nullptr;
    float milliseconds = 0;
    MUST(hipEventCreateWithFlags(&start, 0) || hipEventCreateWithFlags(&stop, 0));
    MUST(hipEventRecord(start, nullptr));
    for (int i = 0; i < calls; i++)
        if (const int status = call())
            throw std::runtime_error(whose + (" call gave status " + std::to_string(status)));
    MUST(hipEventRecord(stop, nullptr));
    MUST(hipEventSynchronize(stop));
    MUST(hipEventElapsedTime(&milliseconds, start, stop));
    MUST(hipEventDestroy(start) || hipEventDestroy(stop));
    return std::max(1e3 * milliseconds / calls, 1e-3);
}

inline double microseconds(const char *whose, const Call &call)
{
    const double warm_up = batch(whose, call, 1);
    if (calls_only_once())
        return warm_up;
    const int calls = static_cast<int>(std::clamp(3000 / batch(whose, call, 1), 1.0, 300.0));
    std::vector<double> times(check::sized(1, 5));
    for (double &time : times)
        time = batch(whose, call, calls);
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

inline std::string cell(const char *format, double number)
{
    char text[32] = "";
    std::snprintf(text, sizeof text, format, number);
    return text;
}

// Times `count` values of ours beside the vendor's, if `theirs` is not empty, and beside a plain
// fill of `bytes` at `out`, if that is not 0.
inline void compare(check::Row &row, size_t count, const Call &ours, const Call &theirs, void *out,
                    size_t bytes, Demands demands = {})
{
    const Call plain = [=] { return hipMemsetAsync(out, 0x5a, bytes, nullptr); };
    const double memory = bytes ? microseconds("the memory fill's", plain) : 0;
    const double vendor = theirs ? microseconds("the vendor's", theirs) : 0;
    const double time = microseconds("our", ours);
    const Verdict verdict = judge(demands, {time, vendor, memory});
    row.expect(verdict.passes, verdict.text);
    row.details = cell("2^%.0f\t", __builtin_ctzll(count)) + cell("%.1f\t", time) +
                  (theirs ? cell("%.1f\t", vendor) + cell("%.2f\t", vendor / time) : "\t\t") +
                  (bytes ? cell("%.0f%%", 100 * memory / time) : "") + "\t" + verdict.text;
}

} // namespace timing

#endif
