/* Logarithms of uniforms in bulk, times a factor. A logarithm is one long chain of dependent
 * operations, more than a processor can overlap between iterations, so these loops set independent
 * chains side by side. The output may be the input. */
#ifndef RNG_SRC_BACKENDS_CPU_LOOPS_LOGS_H
#define RNG_SRC_BACKENDS_CPU_LOOPS_LOGS_H

#include "platform/isa.h"
#include "platform/lanes.h"
#include "platform/least.h"
#include <rng/distributions/exponential.h>

/* From words, four vectors at a time. */
RNG_INLINE void rngi_logs_f32(const uint32_t *words, float factor, float *out, size_t count)
{
    enum { AT_ONCE = 4 * RNGI_LANES };
    for (; count >= AT_ONCE; count -= AT_ONCE, words += AT_ONCE, out += AT_ONCE) {
        float x[AT_ONCE];
        RNGI_INTERLEAVED
        for (size_t i = 0; i < AT_ONCE; i++)
            x[i] = rngi_mulf(rngi_log_unitf(words[i]), factor);
        RNGI_INTERLEAVED
        for (size_t i = 0; i < AT_ONCE; i++)
            out[i] = x[i];
    }
    RNGI_INDEPENDENT
    for (size_t i = 0; i < count; i++)
        out[i] = rngi_mulf(rngi_log_unitf(words[i]), factor);
}

enum { RNGI_MOST_LOGS_F64 = 256 };

typedef struct rngi_half_made_logs {
    _Alignas(64) double e[RNGI_MOST_LOGS_F64], f[RNGI_MOST_LOGS_F64], s[RNGI_MOST_LOGS_F64];
} rngi_half_made_logs;

RNG_INLINE void rngi_begin_log(rngi_half_made_logs *logs, size_t i, double u)
{
    const rngi_log_parts parts = rngi_log_reduce(u, 0);
    logs->e[i] = parts.e;
    logs->f[i] = parts.f;
    logs->s[i] = parts.s;
}

RNG_INLINE double rngi_finish_log(const rngi_half_made_logs *logs, size_t i, double factor)
{
    return rngi_mul(rngi_log_of_parts(logs->e[i], logs->f[i], logs->s[i]), factor);
}

/* From at most RNGI_MOST_LOGS_F64 uniforms. Each polynomial runs while a later value is in the
 * divider. */
RNG_INLINE void rngi_logs_f64(const double *u, double factor, double *out, size_t count)
{
    rngi_half_made_logs logs;
    enum { LEAD = 2 * RNGI_LANES };
    const size_t ends = rngi_least(count, LEAD);
    for (size_t i = 0; i < ends; i++)
        rngi_begin_log(&logs, i, u[i]);
    RNGI_INDEPENDENT_UNROLLED
    for (size_t i = LEAD; i < count; i++) {
        out[i - LEAD] = rngi_finish_log(&logs, i - LEAD, factor);
        rngi_begin_log(&logs, i, u[i]);
    }
    for (size_t i = count - ends; i < count; i++)
        out[i] = rngi_finish_log(&logs, i, factor);
}

#endif
