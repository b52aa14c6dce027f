/* Every distribution and type as a host call and as the kernel draw that must equal it. The golden
 * hashes and the GPU checks are made from this list. Valid C and C++.
 *
 *     X(label, distribution, type, element, values a draw, parameter count, (parameters), draw)
 *
 * `draw` is a statement that takes one draw from the engine `s` and writes its values to `out`. */
#ifndef RNG_TEST_CASES_H
#define RNG_TEST_CASES_H

#include <rng/kernel.h>
#include <rng/rng.h>

#define CASE_UNPACK(...) __VA_ARGS__
#define CASE_PAIR(pair, draw, first, second) \
    const pair z = (draw);                   \
    out[0] = (first);                        \
    out[1] = (second)

#include "cases/continuous.h"
#include "cases/discrete.h"
#include "cases/shaped.h"

#define RNG_CASES(X) CONTINUOUS_CASES(X) SHAPED_CASES(X) DISCRETE_CASES(X)

#endif
