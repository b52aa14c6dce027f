/* Files named *.isa.c are compiled once for each instruction set, with RNGI_ISA set to its name. */
#ifndef RNG_SRC_PLATFORM_ISA_H
#define RNG_SRC_PLATFORM_ISA_H

#define RNGI_PASTE_NOW(a, b) a##_##b
#define RNGI_PASTE(a, b) RNGI_PASTE_NOW(a, b)
/* This instruction set's copy of a function or table. */
#define RNGI_HERE(name) RNGI_PASTE(name, RNGI_ISA)

/* The next loop's iterations are independent, though an output may be an input itself. */
#if defined(__clang__)
#define RNGI_INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define RNGI_INDEPENDENT _Pragma("GCC ivdep")
#endif

#endif
