// The snippets of docs/cpp.md.
#include "cpp_engine.h"
#include "cpp_host.h"

#include "../support/check.h"
#include <algorithm>
#include <cmath>

int main() // NOLINT(bugprone-exception-escape): an exception fails the test
{
    const uint64_t seed = 42, id = 3, step = 5;
    std::vector<int> v = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
#include "cpp_engine.inc"
    CHECK(!std::is_sorted(v.begin(), v.end()) && std::abs(z) < 9 && x > 0 && die >= 1 && die <= 6);

#include "cpp_host.inc"
    CHECK(values[0] == 0.97018981F); // as docs/host-api.md's program prints

#include "cpp_arrays.inc"
    CHECK(data[4] == librng::philox4x32_10(8, step).normal(10, 0.5));

    values[0] = 0;
#include "cpp_gpu.inc"
    CHECK(values[0] == 0.97018981F);
}
