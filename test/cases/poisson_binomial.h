#ifndef RNG_TEST_CASES_POISSON_BINOMIAL_H
#define RNG_TEST_CASES_POISSON_BINOMIAL_H

#include "cases/choice.h"

/* clang-format off */
#define CASES_poisson_binomial(X) /* test/golden/calls_test.c has its calls */

#define DRAWS_poisson_binomial(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static const distribution_model poisson_binomial_model = {"t",   NUMBERS, {2, 1},    {2, 1},
                                                          false, nothing, from_table};
#endif

#endif
