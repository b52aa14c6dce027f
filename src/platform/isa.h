/* Instruction sets. A file named *.isa.c is compiled once for each, with RNGI_ISA set to its name,
 * and so each of its functions and tables has several copies. One is chosen at run time. */
#ifndef RNG_SRC_PLATFORM_ISA_H
#define RNG_SRC_PLATFORM_ISA_H

typedef enum rngi_isa {
    RNGI_ISA_UNKNOWN,
    RNGI_ISA_GENERIC,
    RNGI_ISA_AVX2,
    RNGI_ISA_AVX512,
    RNGI_ISA_NEON
} rngi_isa;

/* The best that this processor has and RNG_CPU_ISA allows; unknown if that variable makes no sense.
 */
rngi_isa rngi_choose_isa(void);
const char *rngi_isa_name(rngi_isa isa);

#define RNGI_PASTE_NOW(a, b) a##_##b
#define RNGI_PASTE(a, b) RNGI_PASTE_NOW(a, b)
/* In an *.isa.c file, this instruction set's copy of `name`. */
#define RNGI_HERE(name) RNGI_PASTE(name, RNGI_ISA)

/* Elsewhere, these declare every copy, and give the address of one. */
#define RNGI_DECLARE_COPIES(type, name) \
    extern __typeof__(type) name##_generic, name##_avx2, name##_avx512, name##_neon
#if defined(__x86_64__)
#define RNGI_COPY_FOR(isa, name)               \
    ((isa) == RNGI_ISA_AVX512 ? &name##_avx512 \
     : (isa) == RNGI_ISA_AVX2 ? &name##_avx2   \
                              : &name##_generic)
#elif defined(__aarch64__)
#define RNGI_COPY_FOR(isa, name) ((isa) == RNGI_ISA_NEON ? &name##_neon : &name##_generic)
#else
#define RNGI_COPY_FOR(isa, name) (&name##_generic)
#endif

/* The next loop's iterations are independent, though an output may be an input itself. */
#if defined(__clang__)
#define RNGI_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define RNGI_INDEPENDENT _Pragma("GCC ivdep")
#endif

/* The same for the shortest loops, which are half overhead since gcc does not unroll by itself. */
#if defined(__clang__)
#define RNGI_INDEPENDENT_UNROLLED RNGI_INDEPENDENT
#else
#define RNGI_INDEPENDENT_UNROLLED RNGI_INDEPENDENT _Pragma("GCC unroll 4")
#endif

/* The next loop has a constant length of four vectors, whose instructions should alternate. gcc
 * vectorises so if the loop is first unrolled whole. */
#if defined(__clang__)
#define RNGI_INTERLEAVED _Pragma("clang loop interleave_count(4)")
#else
#define RNGI_INTERLEAVED _Pragma("GCC unroll 64")
#endif

/* A loop that is written once takes the parts that vary as pointers to RNGI_PART functions, and
 * must inline them to vectorise. Below -O3, gcc can stop with an error if it is told to. */
#if defined(RNGI_OPTIMISED)
#define RNGI_PART static inline __attribute__((always_inline))
#else
#define RNGI_PART static inline
#endif

#endif
