/* The CPU loops of the von Mises. */
#include "backends/cpu/loops/rejection.h"

enum { WIDTH = offsetof(rngi_von_mises_setup, mu) / sizeof(double) };

RNG_INLINE void attempts(bool by_element, const void *setup, const rng_u64x2 *words, double *values,
                         size_t count)
{
    RNGI_STAGE(i, count) values[i] = rngi_standard_cauchy(words[i].x);
    RNGI_STAGE(i, count)
    {
        rngi_von_mises_setup s;
        rngi_get_setup(&s, WIDTH, setup, by_element, i);
        values[i] = rngi_value_or_nan(rngi_von_mises_test(&s, values[i], words[i].y));
    }
}

RNGI_BOTH_WAYS(attempts)

void RNGI_HERE(rngi_von_mises_loop)(const rngi_setup *setup, const void *variates,
                                    const void *const *inputs, void *out, size_t count,
                                    char *scratch)
{
    static const rngi_rejection method = {NULL, attempts_alike, RNGI_RETRY_VON_MISES};
    const double mu = setup->von_mises.mu;
    double *values = out;
    RNGI_HERE(rngi_reject)(&method, setup, variates, values, count, scratch);
    RNGI_STAGE(i, count) values[i] = rngi_von_mises_angle(mu, values[i]);
}

void RNGI_HERE(rngi_von_mises_array_loop)(rngi_context context, const void *variates,
                                          const void *const *params, void *out, size_t count,
                                          char *scratch)
{
    static const rngi_rejection method = {NULL, attempts_by_element, RNGI_RETRY_VON_MISES, WIDTH};
    const double *mus = params[0], *kappas = params[1];
    double *values = out;
    rngi_column *columns = rngi_take_columns(&scratch, WIDTH);
    RNGI_STAGE(i, count)
    {
        const rngi_von_mises_setup s =
            rngi_prepare_von_mises(0, rngi_is_size(kappas[i]) ? kappas[i] : 0);
        rngi_put_setup(columns, i, &s, WIDTH);
    }
    RNGI_HERE(rngi_reject)(&method, columns, variates, values, count, scratch);
    RNGI_STAGE(i, count)
    {
        const rngi_von_mises_setup s = rngi_prepare_von_mises(mus[i], kappas[i]);
        const double angle = rngi_von_mises_angle(s.mu, values[i]);
        values[i] = s.fault ? RNGI_NAN : angle;
    }
}
