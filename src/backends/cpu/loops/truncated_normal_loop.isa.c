/* The CPU loop of the truncated normal. */
#include "backends/cpu/loops/rejection.h"

static void by_normal(const void *setup, const rng_u64x2 *restrict words, double *restrict values,
                      size_t count)
{
    const rngi_truncated_normal_setup s = *(const rngi_truncated_normal_setup *)setup;
    RNGI_STAGE(i, count) values[i] = rngi_value_or_nan(rngi_truncated_by_normal(&s, words[i]));
}

static void by_exponential(const void *setup, const rng_u64x2 *restrict words,
                           double *restrict values, size_t count)
{
    const rngi_truncated_normal_setup s = *(const rngi_truncated_normal_setup *)setup;
    RNGI_STAGE(i, count) values[i] = rngi_value_or_nan(rngi_truncated_by_exponential(&s, words[i]));
}

void RNGI_HERE(rngi_truncated_normal_loop)(const rngi_setup *setup, const void *variates,
                                           const void *const *inputs, void *out, size_t count,
                                           char *scratch)
{
    const rngi_truncated_normal_setup *s = &setup->truncated_normal;
    const rngi_rejection method = {NULL, s->wide ? by_normal : by_exponential,
                                   RNGI_RETRY_TRUNCATED_NORMAL};
    RNGI_HERE(rngi_reject)(&method, s, variates, out, count, scratch);
}
