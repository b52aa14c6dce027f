/* Student's t, in f64 whatever real type it writes. */
#ifndef RNG_SRC_DISTRIBUTIONS_STUDENT_T_H
#define RNG_SRC_DISTRIBUTIONS_STUDENT_T_H

#include "distributions/distribution.h"
#include <rng/distributions/student_t.h>

RNGI_PREPARED_BY(student_t, double, student_t, p[0])

/* clang-format off */
#define RNGI_SAMPLERS_student_t(X) \
    X(student_t, four_words, double, double, 1, 0, RNGI_BRANCH_FREE)

#define RNGI_ENTRY_student_t \
    .params = {{"df", RNGI_BE_POSITIVE}}, \
    .samplers = {RNGI_FOR_REALS(student_t, student_t)}
/* clang-format on */

#endif
