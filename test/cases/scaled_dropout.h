#ifndef RNG_TEST_CASES_SCALED_DROPOUT_H
#define RNG_TEST_CASES_SCALED_DROPOUT_H

#include "cases/unscaled_dropout.h"

/* clang-format off */
#define CASES_scaled_dropout(X) /* test/golden/calls_test.c has its calls */

#define DRAWS_scaled_dropout(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static const distribution_model scaled_dropout_model = {"xp",  REAL_TYPES,     {1, 1}, {1, 1},
                                                        false, dropout_params, dropout};
#endif

#endif
