/* Every engine: X(name, constant of the host API). The generic functions of kernel.h, the host's
 * table of engines and the GPU kernels are all made from this list. */
#ifndef RNG_ENGINES_LIST_H
#define RNG_ENGINES_LIST_H

#include <rng/engines/philox.h>
#include <rng/engines/threefry.h>
#if !defined(__OPENCL_C_VERSION__) /* it has no static tables */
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
#define RNGI_JUMPING_ENGINES(X) X(xorwow, RNG_XORWOW)

#if defined(__OPENCL_C_VERSION__)
#define RNGI_ENGINES(X) RNGI_COUNTER_ENGINES(X)
#else
#define RNGI_ENGINES(X) RNGI_COUNTER_ENGINES(X) RNGI_JUMPING_ENGINES(X)
#endif

#endif
