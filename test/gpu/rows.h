// A check program is a list of rows. It reports in lines of tab-separated fields:
//   fact TEXT               describes the machine
//   columns NAME...         heads the details of timed rows
//   begin NAME              may be followed by lines of explanation, and then by one of:
//   ok, skipped or FAILED   with NAME and details
//   end                     after the last row
// It stops at the first failure, since a fault leaves a GPU's context unusable. scripts/gpu-check
// then starts it again at the next row.
#ifndef RNG_TEST_GPU_ROWS_H
#define RNG_TEST_GPU_ROWS_H

#include "platform/gpu/runtime.h"
#include <rng/rng.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>

// For steps that are not themselves under test; 0 is success to the library and to the runtime.
#define MUST(call) check::must((call), #call, __FILE__, __LINE__)

namespace check
{

#if defined(RNG_STANDIN)
constexpr bool on_standin = true;
#else
constexpr bool on_standin = false;
#endif

inline bool small = on_standin; // sizes for the stand-in, and for a sanitizer
inline long rows_to_skip;

// Without destructors, which could wait for a GPU that has hung.
[[noreturn]] inline void stop()
{
    std::fflush(stdout);
    std::_Exit(1);
}

// Arguments: [small | full [the number of rows to skip]]
inline void start(int argc, char **argv)
{
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    small = argc > 1 ? std::string(argv[1]) == "small" : small;
    rows_to_skip = argc > 2 ? std::stol(argv[2]) : 0;
    char gpu[RNG_MESSAGE_SIZE];
    const bool usable = rng_describe_gpu(gpu, sizeof gpu) == RNG_OK;
    std::printf(usable ? "fact\trng %s on %s\n" : "rng %s: %s\n", rng_version(), gpu);
    if (!usable)
        stop();
    std::atexit([] { std::puts("end"); });
}

template <typename Size>
Size sized(Size if_small, Size if_full)
{
    return small ? if_small : if_full;
}

inline void must(int status, const char *call, const char *file, int line)
{
    if (status == 0)
        return;
    std::printf("%s:%d: %s gave %d\n", file, line, call, status);
    stop();
}

// Many comparisons, of which the first few failures are spelled out.
struct Row {
    bool expect(bool holds, const std::string &what)
    {
        comparisons++;
        if (!holds && failures++ < 8)
            std::printf("%s\n", what.c_str());
        return holds;
    }

    long comparisons = 0, failures = 0;
    std::string skipped; // why this machine cannot run it
    std::string details; // in place of the count of comparisons
};

template <typename Body>
void row(const std::string &name, const Body &body)
{
    if (rows_to_skip-- > 0)
        return;
    std::printf("begin\t%s\n", name.c_str());
    Row row;
    try {
        body(row);
    } catch (const std::exception &failure) {
        row.expect(false, failure.what());
    }
    MUST(hipDeviceSynchronize()); // so that a kernel's fault is laid at this row's door
    if (row.details.empty())
        row.details = std::to_string(row.comparisons - row.failures) + " of " +
                      std::to_string(row.comparisons);
    const bool skipped = !row.skipped.empty();
    const bool failed = row.failures > 0 || (row.comparisons == 0 && !skipped);
    std::printf("%s\t%s\t%s\n", failed ? "FAILED" : (skipped ? "skipped" : "ok"), name.c_str(),
                (skipped ? row.skipped : row.details).c_str());
    if (failed)
        stop();
}

} // namespace check

#endif
