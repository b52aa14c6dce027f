/* Random numbers inside HIP, CUDA and OpenCL kernels, or plain C and C++. Header only; on a CPU,
 * link libm and build with FMA enabled (such as -march=native), or each fma is a library call.
 *
 *     rng_philox4x32_10 s;
 *     rng_init(&s, seed, thread_id, 0);    // seed, subsequence, offset
 *     float u = rng_uniform_f32(&s);       // [0, 1)
 *     rng_f32x2 z = rng_normal2_f32(&s);
 *
 * A draw such as rng_uniform_f32(&s) is rng_uniform_f32_from(words) on the engine's next words.
 * Names that begin with rngi_ or RNGI_ are internal. */
#ifndef RNG_KERNEL_H
#define RNG_KERNEL_H

#include <rng/compiler.h>
RNGI_BEGIN_C_STYLE

#include <rng/version.h>

#include <rng/engines/fold_in.h>
#include <rng/engines/generic.h>
#include <rng/engines/mix_seed.h>

#include <rng/distributions/direction.h>
#include <rng/distributions/list.h>
#include <rng/distributions/permutation.h>

RNGI_END_C_STYLE
#endif
