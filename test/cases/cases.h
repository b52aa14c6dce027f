/* What the tests know of each distribution. Its file here, NAME.h, has three parts.
 *
 * CASES_NAME(X) gives host calls, each with the kernel draw that must equal it. The golden hashes
 * and the GPU checks are made from them. Valid C and C++.
 *
 *     X(label, distribution, type, element, values per draw, parameter count, (parameters), draw)
 *
 * `draw` is a statement that takes one draw from the engine `s` and writes its values to `out`.
 *
 * DRAWS_NAME(X) gives the draws that test/header compares between compilers; see subject.h. Give
 * some constant parameters too, since constants invite other rewriting.
 *
 * NAME_model, under CASE_MODELS, is for the differential test; see differential/distributions.h. */
#ifndef RNG_TEST_CASES_H
#define RNG_TEST_CASES_H

#include <rng/kernel.h>
#if !defined(__OPENCL_C_VERSION__)
#include <rng/rng.h>
#endif

#define CASE_UNPACK(...) __VA_ARGS__
#define CASE_PAIR(pair, draw, first, second) \
    const pair z = (draw);                   \
    out[0] = (first);                        \
    out[1] = (second)

/* clang-format off */
#define RNGI_FILE_OF(name) RNGI_QUOTED(cases/name.h)
/* clang-format on */
#include <rngi_each_distribution.h>

#define CASES_OF(name, constant, X) CASES_##name(X)
#define RNG_CASES(X) RNGI_DISTRIBUTIONS(CASES_OF, X)

#endif
