/* The CPU loops of samplers by inversion whose chains are too long for one loop. */
#include "backends/cpu/loops/logs.h"
#include "backends/cpu/loops/stages.h"

void RNGI_HERE(rngi_log_fractions)(const uint64_t *words, uint64_t flip, bool again, double *logs,
                                   size_t count)
{
    _Alignas(64) double x[RNGI_MOST_LOGS_F64];
    for (size_t n; (n = rngi_least(count, RNGI_MOST_LOGS_F64)); count -= n, words += n, logs += n) {
        RNGI_STAGE(i, n) x[i] = rngi_sides_of(words[i] ^ flip).x;
        rngi_logs_f64(x, 1, x, n);
        RNGI_STAGE(i, n)
        logs[i] = rngi_with_sign(rngi_mend_log(words[i] ^ flip, x[i]), -(uint64_t)again);
        if (again)
            rngi_logs_f64(logs, 1, logs, n);
    }
}

void RNGI_HERE(rngi_gumbel_loop)(const rngi_setup *setup, const void *variates,
                                 const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_normal_f64_setup s = setup->gumbel;
    double *values = out;
    RNGI_HERE(rngi_log_fractions)(variates, 0, true, values, count);
    RNGI_STAGE(i, count) values[i] = rngi_normal_f64_value(&s, -values[i]);
}

void RNGI_HERE(rngi_lomax_loop)(const rngi_setup *setup, const void *variates,
                                const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_shaped_setup s = setup->lomax;
    double *values = out;
    RNGI_HERE(rngi_log_fractions)(variates, UINT64_MAX, false, values, count);
    RNGI_STAGE(i, count) values[i] = rngi_lomax_of(&s, values[i]);
}

void RNGI_HERE(rngi_power_loop)(const rngi_setup *setup, const void *variates,
                                const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_shaped_setup s = setup->power;
    double *values = out;
    RNGI_HERE(rngi_log_fractions)(variates, 0, false, values, count);
    RNGI_STAGE(i, count) values[i] = rngi_power_of(&s, values[i]);
}

void RNGI_HERE(rngi_rayleigh_loop)(const rngi_setup *setup, const void *variates,
                                   const void *const *inputs, void *out, size_t count,
                                   char *scratch)
{
    const rngi_shaped_setup s = setup->rayleigh;
    double *values = out;
    RNGI_HERE(rngi_log_fractions)(variates, UINT64_MAX, false, values, count);
    RNGI_STAGE(i, count) values[i] = rngi_rayleigh_of(&s, values[i]);
}

void RNGI_HERE(rngi_weibull_loop)(const rngi_setup *setup, const void *variates,
                                  const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_shaped_setup s = setup->weibull;
    double *values = out;
    RNGI_HERE(rngi_log_fractions)(variates, UINT64_MAX, true, values, count);
    RNGI_STAGE(i, count) values[i] = rngi_weibull_of(&s, values[i]);
}
