// Random scripts against the installed rocRAND's kernel header, for the engines that 5.3 has.
#include "script.h"

#include <gtest/gtest.h>

namespace
{

using namespace compat;

TEST(RealRocrand, KernelScriptsAgree)
{
    for (const char *engine : {"xorwow", "philox4x32_10", "mrg32k3a"})
        for (uint64_t seed = 0; seed < 200; seed++) {
            Script script = random_script(engine, seed, {0.5, 10, 63.5, 64, 700, 4000, 4001, 1e6});
            // 5.3 leaves the order of this call's two halves to the compiler.
            for (Step &step : script.steps)
                step.draw = step.draw == Draw::uniform_double4 ? Draw::uniform_double2 : step.draw;
            EXPECT_EQ(difference(script, run_our_rocrand(script), run_real_rocrand(script), false),
                      "");
        }
}

} // namespace
