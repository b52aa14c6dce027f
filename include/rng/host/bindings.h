/* What a binding for another language needs beyond the other headers. See docs/bindings.md.
 *
 * The library also exports rng_fold_in, rng_mix_seed and rng_type_size under those names, though C
 * and C++ programs get the inline functions. */
#ifndef RNG_HOST_BINDINGS_H
#define RNG_HOST_BINDINGS_H

#include <rng/host/rows.h>

/* Row operations are numbered from 1001 with no gaps, and their parameters from 0; past the last, a
 * name is null. */
RNGI_API const char *rng_row_operation_name(rng_row_operation operation);
RNGI_API const char *rng_row_param_name(rng_row_operation operation, size_t index);

/* rng_fill with no generator, for keyed streams: it gives what a CPU generator of a counter-based
 * engine would give from `position`, and moves `position` as that would. It works on the calling
 * thread alone, and any number of threads may call it at once.
 *
 * On failure `message` gets the cause, cut to `size`. An invalid element of a parameter array is
 * reported at once, after the other elements are written and the position has moved. */
RNGI_API rng_status rng_fill_keyed(rng_engine engine, rng_position *position,
                                   rng_distribution distribution, const rng_array *out,
                                   const rng_param *params, size_t param_count, char *message,
                                   size_t size);

#endif
