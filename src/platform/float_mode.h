/* A caller's rounding mode, flush-to-zero or traps would change the bits, so every thread that
 * computes sets the default mode, and afterwards restores the caller's, flags included. */
#ifndef RNG_SRC_PLATFORM_FLOAT_MODE_H
#define RNG_SRC_PLATFORM_FLOAT_MODE_H

#include <stdint.h>

/* <fenv.h> would do everywhere, but on x86-64 it costs more than a small fill. */
#if defined(__x86_64__)
#include <xmmintrin.h>

typedef uint32_t rngi_float_mode;

static inline rngi_float_mode rngi_enter_float_mode(void)
{
    /* The usual mode masks every exception, rounds to nearest, and keeps subnormals. */
    const uint32_t flags = _MM_EXCEPT_MASK, usual = _MM_MASK_MASK, callers = _mm_getcsr();
    if ((callers & ~flags) != usual)
        _mm_setcsr(usual);
    return callers;
}

static inline void rngi_leave_float_mode(const rngi_float_mode *callers)
{
    if (_mm_getcsr() != *callers)
        _mm_setcsr(*callers);
}

#else
#include <fenv.h>

typedef fenv_t rngi_float_mode;

static inline rngi_float_mode rngi_enter_float_mode(void)
{
    fenv_t callers;
    fegetenv(&callers);
    fesetenv(FE_DFL_ENV);
    return callers;
}

static inline void rngi_leave_float_mode(const rngi_float_mode *callers)
{
    fesetenv(callers);
}
#endif

#endif
