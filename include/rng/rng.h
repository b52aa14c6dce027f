/* The host API: fill arrays with random numbers, on a CPU or a GPU, with the same bits on each.
 *
 *     rng_generator *gen;
 *     rng_create(&gen, RNG_PHILOX4X32_10, RNG_BACKEND_CPU, seed);
 *     if (rng_fill_normal(gen, rng_f32(out, n), 0.0, 1.0) != RNG_OK)
 *         puts(rng_message(gen));
 *     rng_destroy(gen);
 *
 * A call that fails leaves the position as it was, and the output too unless the GPU runtime
 * failed. One thread uses a generator at a time; generators share no state. */
#ifndef RNG_RNG_H
#define RNG_RNG_H

#include <rng/compiler.h>
RNGI_BEGIN_C_STYLE

#include <rng/engines/fold_in.h>
#include <rng/host/array.h>
#include <rng/host/bindings.h>
#include <rng/host/fills.h>
#include <rng/host/generator.h>
#include <rng/host/operations.h>
#include <rng/host/permutations.h>
#include <rng/host/rows.h>
#include <rng/host/table.h>

RNGI_END_C_STYLE
#endif
