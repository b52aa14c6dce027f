/* The general fill, for the library's own use. */
#ifndef RNG_SRC_FILL_FILL_H
#define RNG_SRC_FILL_FILL_H

#include "generator/generator.h"

/* Two words in each u64 of `out`, from a pseudo-random engine. They are RNG_BITS, except that an
 * MRG's outputs are not words. */
rng_status rngi_fill_words(rng_generator *gen, const rng_array *out);

#endif
