// Random histories of calls against the installed cuRAND: its CPU generator and its kernel header.
#include "host.h"
#include "script.h"

#include <gtest/gtest.h>

namespace
{

using namespace compat;

void compare_histories(const std::string &engine, uint64_t histories, size_t longest)
{
    static void *const library = dlopen(REAL_CURAND, RTLD_NOW);
    ASSERT_TRUE(library) << dlerror();
    for (uint64_t seed = 0; seed < histories; seed++) {
        Curand ours(engine, true), theirs(engine, true, library);
        History history(true, seed, longest);
        for (int i = 0; i < 30; i++) {
            ASSERT_TRUE(history.maybe_set(ours, theirs)) << engine << history.text;
            const Call call = history.next_call();
            Bytes mine(call.bytes()), real(call.bytes());
            ASSERT_EQ(ours.fill(call, mine.data()), theirs.fill(call, real.data()))
                << engine << history.text;
            if (!call.is("poisson")) {
                ASSERT_EQ(difference(call, mine, real, tolerance(true, engine, call)), "")
                    << engine << history.text;
            }
        }
    }
}

TEST(RealCurand, HostHistoriesAgree)
{
    for (const char *engine : {"xorwow", "philox4x32_10", "mtgp32", "sobol32", "sobol64"})
        compare_histories(engine, 2, 9000);
}

TEST(SlowRealCurand, LongHostHistoriesAgree)
{
    for (const char *engine :
         {"xorwow", "philox4x32_10", "mrg32k3a", "mtgp32", "sobol32", "sobol64"})
        compare_histories(engine, 6, 200000);
    compare_histories("mt19937", 1, 200000);
}

TEST(RealCurand, KernelScriptsAgree)
{
    for (const char *engine : {"xorwow", "philox4x32_10", "mrg32k3a"})
        for (uint64_t seed = 0; seed < 200; seed++) {
            const Script script =
                random_script(engine, seed, {0.5, 10, 63.5, 64, 700, 4000, 4001, 1e6});
            EXPECT_EQ(difference(script, run_our_curand(script), run_real_curand(script), true),
                      "");
        }
}

} // namespace
