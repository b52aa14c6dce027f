/* The CPU loop of the hypergeometric. */
#include "backends/cpu/loops/counts.h"

static void attempts(const void *setup, const rng_u64x2 *restrict words, double *restrict values,
                     size_t count)
{
    const rngi_hypergeometric_setup s = *(const rngi_hypergeometric_setup *)setup;
    double costs[RNGI_BATCH];
    RNGI_STAGE(i, count) values[i] = rngi_hat_propose(&s.count.hat, words[i]).offset;
    RNGI_STAGE(i, count) costs[i] = rngi_hypergeometric_odds(&s, values[i]).cost;
    RNGI_STAGE(i, count)
    {
        const rngi_odds odds = {rngi_hypergeometric_odds(&s, values[i]).size, costs[i]};
        values[i] = rngi_hat_verdict(&s.count, words[i], values[i], odds);
    }
}

static double step(const void *setup, double k, double mass)
{
    return rngi_hypergeometric_step(setup, k, mass);
}

static uint64_t value(const void *setup, rng_u64x2 words)
{
    return rngi_hypergeometric_value(setup, words);
}

void RNGI_HERE(rngi_hypergeometric_loop)(const rngi_setup *setup, const void *variates,
                                         const void *const *inputs, void *out, size_t count,
                                         char *scratch)
{
    static const rngi_counter counter = {step, attempts, value};
    RNGI_HERE(rngi_make_counts)(&counter, setup, variates, out, count, scratch);
}
