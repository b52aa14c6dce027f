/* cuRAND 10.4's device interface, for CUDA, HIP and plain C++11. See docs/porting.md.
 * Nothing here needs a library. */
#ifndef RNG_CURAND_KERNEL_H
#define RNG_CURAND_KERNEL_H

#include <rng/compat/curand/host.h>

#include <rng/compat/curand/constants.h>
#include <rng/compat/curand/discrete.h>
#include <rng/compat/curand/mtgp32.h>
#include <rng/compat/curand/mtgp32_types.h>
#include <rng/compat/curand/philox.h>
#include <rng/compat/log_normal.h>
#include <rng/compat/poisson.h>
#include <rng/compat/skips.h>

/* Programs put this before functions of their own. */
#if RNG_COMPAT_DROPIN && !defined(QUALIFIERS)
#define QUALIFIERS static RNGI_VENDOR_QUALIFIERS
#endif

typedef curandStateXORWOW curandStateXORWOW_t, curandState_t, curandState;
typedef curandStateMRG32k3a curandStateMRG32k3a_t;
typedef curandStateMtgp32 curandStateMtgp32_t;
typedef curandStateSobol32 curandStateSobol32_t;
typedef curandStateScrambledSobol32 curandStateScrambledSobol32_t;
typedef curandStateSobol64 curandStateSobol64_t;
typedef curandStateScrambledSobol64 curandStateScrambledSobol64_t;

#define RNGI_NAMED(curand, rocrand, hiprand) curand
#define RNGI_VENDOR RNGI_CURAND
#define RNGI_TABLE rngi_curand_table
#include <rng/compat/kernel_calls.h>

#include <rng/compat/curand/conversions.h>

#endif
