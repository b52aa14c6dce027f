/* Zipf counts. */
#ifndef RNG_SRC_DISTRIBUTIONS_ZIPF_H
#define RNG_SRC_DISTRIBUTIONS_ZIPF_H

#include "distributions/distribution.h"
#include <rng/distributions/zipf.h>

RNGI_PREPARED_BY(zipf, double, zipf, p[0], context.type)

/* clang-format off */
#define RNGI_SAMPLERS_zipf(X) \
    X(zipf, four_words, double, uint64_t, 1, 0, RNGI_OWN_LOOP | RNGI_OWN_ARRAY_LOOP)

#define RNGI_ENTRY_zipf \
    .params = {{"a", "be finite and above 1"}}, \
    .misfit = RNGI_EVERY_VALUE_FITS, \
    .samplers = {RNGI_FOR_NUMBERS(zipf)}
/* clang-format on */

#endif
