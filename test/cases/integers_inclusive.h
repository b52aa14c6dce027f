#ifndef RNG_TEST_CASES_INTEGERS_INCLUSIVE_H
#define RNG_TEST_CASES_INTEGERS_INCLUSIVE_H

#include "cases/integers.h"

/* clang-format off */
#define CASES_integers_inclusive(X) \
    X(integers_whole_u64, RNG_INTEGERS_INCLUSIVE, RNG_U64, uint64_t, 1, 2, \
      (rng_uint(0), rng_uint(UINT64_MAX)), \
      out[0] = rng_integers_inclusive_u64(s, 0, UINT64_MAX))

#define DRAWS_integers_inclusive(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static const distribution_model integers_inclusive_model = {"nn", INTEGER_TYPES,  {2, 1},  {4, 1},
                                                            true, integer_bounds, integers};
#endif

#endif
