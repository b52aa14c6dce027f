/* Every engine: X(name, constant of the host API). The generic functions of kernel.h, the host's
 * table of engines and the GPU kernels are all made from this list. */
#ifndef RNG_ENGINES_LIST_H
#define RNG_ENGINES_LIST_H

#include <rng/engines/philox.h>
#include <rng/engines/threefry.h>
#if !defined(__OPENCL_C_VERSION__) /* it has no static tables */
#include <rng/engines/lfsr113.h>
#include <rng/engines/mrg.h>
#include <rng/engines/mt19937.h>
#include <rng/engines/mtgp32.h>
#include <rng/engines/xoroshiro.h>
#include <rng/engines/xorwow.h>
#endif

/* Any position is a few additions away. */
#define RNGI_COUNTER_ENGINES(X)                             \
    X(philox4x32_10, RNG_PHILOX4X32_10)                     \
    X(threefry2x32_20, RNG_THREEFRY2X32_20)                 \
    X(threefry2x64_20, RNG_THREEFRY2X64_20)                 \
    X(threefry4x32_20, RNG_THREEFRY4X32_20)                 \
    X(threefry4x64_20, RNG_THREEFRY4X64_20)                 \
    X(threefry4x32_20_rocrand, RNG_THREEFRY4X32_20_ROCRAND) \
    X(threefry4x64_20_rocrand, RNG_THREEFRY4X64_20_ROCRAND)

/* A position is some jumps away. */
#define RNGI_JUMPING_ENGINES(X) \
    X(xorwow, RNG_XORWOW)       \
    X(mrg32k3a, RNG_MRG32K3A)   \
    X(mrg31k3p, RNG_MRG31K3P)   \
    X(lfsr113, RNG_LFSR113)     \
    X(xoroshiro128plus, RNG_XOROSHIRO128PLUS)

/* A state takes kilobytes, and a jump milliseconds. */
#define RNGI_TWISTER_ENGINES(X) X(mt19937, RNG_MT19937) X(mtgp32, RNG_MTGP32)

/* Points, not words. Kernels get them from sobol.h, and not through the generic functions. */
#define RNGI_QUASI_ENGINES(X)                   \
    X(sobol32, RNG_SOBOL32)                     \
    X(sobol64, RNG_SOBOL64)                     \
    X(scrambled_sobol32, RNG_SCRAMBLED_SOBOL32) \
    X(scrambled_sobol64, RNG_SCRAMBLED_SOBOL64)

/* Those that suit a GPU thread; and those that give words. */
#if defined(__OPENCL_C_VERSION__)
#define RNGI_ENGINES(X) RNGI_COUNTER_ENGINES(X)
#define RNGI_PSEUDO_ENGINES(X) RNGI_ENGINES(X)
#else
#define RNGI_ENGINES(X) RNGI_COUNTER_ENGINES(X) RNGI_JUMPING_ENGINES(X)
#define RNGI_PSEUDO_ENGINES(X) RNGI_ENGINES(X) RNGI_TWISTER_ENGINES(X)
#endif

#define RNGI_ALL_ENGINES(X) RNGI_PSEUDO_ENGINES(X) RNGI_QUASI_ENGINES(X)

#endif
