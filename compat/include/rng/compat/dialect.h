/* The vendors share their formulas but for small differences, which depend on the vendor and on the
 * engine. A dialect is the set of differences that apply: a constant in kernels, and the same for
 * all values of a host call. */
#ifndef RNG_COMPAT_DIALECT_H
#define RNG_COMPAT_DIALECT_H

#include <rng/compiler.h>

typedef uint32_t rngi_dialect;

enum {
    RNGI_ROCRAND = 0,
    RNGI_CURAND = 1 << 0,
    RNGI_WIDE = 1 << 1,  /* outputs have 64 bits */
    RNGI_MRG = 1 << 2,   /* outputs lie in 1..m1 */
    RNGI_MRG31 = 1 << 3, /* with RNGI_MRG: m1 is MRG31k3p's */
    RNGI_QUASI = 1 << 4,
    /* The rest concern the kernel headers only. */
    RNGI_KEEPS_NORMAL = 1 << 5,    /* single normals are Box-Muller pairs, one by one */
    RNGI_TWO_WORD_DOUBLE = 1 << 6, /* a uniform double takes two outputs */
    RNGI_ONE_OUTPUT_PAIR = 1 << 7, /* a pair of float normals takes one wide output */
};

#endif
