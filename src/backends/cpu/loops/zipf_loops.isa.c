/* The CPU loops of Zipf. */
#include "backends/cpu/loops/rejection.h"

enum { WIDTH = offsetof(rngi_zipf_setup, fault) / sizeof(double) };

RNG_INLINE rngi_zipf_setup setup_at(const void *setup, bool by_element, size_t i)
{
    rngi_zipf_setup s;
    rngi_get_setup(&s, WIDTH, setup, by_element, i);
    return s;
}

RNG_INLINE void attempts(bool by_element, const void *setup, const rng_u64x2 *words, double *values,
                         size_t count)
{
    double falls[RNGI_BATCH];
    RNGI_STAGE(i, count)
    {
        const rngi_zipf_setup s = setup_at(setup, by_element, i);
        values[i] = rngi_zipf_propose(&s, words[i].x);
    }
    RNGI_STAGE(i, count)
    {
        const rngi_zipf_setup s = setup_at(setup, by_element, i);
        falls[i] = rngi_zipf_fall(&s, values[i]);
    }
    RNGI_STAGE(i, count)
    {
        const rngi_zipf_setup s = setup_at(setup, by_element, i);
        values[i] = rngi_zipf_test(&s, values[i], falls[i], words[i].y) ? values[i] : RNGI_NAN;
    }
}

RNGI_BOTH_WAYS(attempts)

static void make(const rngi_rejection *method, const void *setup, const rng_u64x2 *words, void *out,
                 size_t count, char *scratch)
{
    uint64_t *values = out;
    RNGI_HERE(rngi_reject)(method, setup, words, out, count, scratch);
    rng_u64x2 *more = rngi_take(&scratch, count, sizeof *more);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_LOW_BITS);
    RNGI_STAGE(i, count)
    {
        const double x = rngi_from_bits(values[i]);
        const uint64_t large = rngi_zipf_with_low_bits(x, more[i].x);
        values[i] = x < RNGI_POW2(RNGI_ZIPF_BITS) ? rngi_nearest_integer(x) : large;
    }
}

void RNGI_HERE(rngi_zipf_loop)(const rngi_setup *setup, const void *variates,
                               const void *const *inputs, void *out, size_t count, char *scratch)
{
    static const rngi_rejection method = {NULL, attempts_alike, RNGI_RETRY_ZIPF};
    make(&method, setup, variates, out, count, scratch);
}

void RNGI_HERE(rngi_zipf_array_loop)(rngi_context context, const void *variates,
                                     const void *const *params, void *out, size_t count,
                                     char *scratch)
{
    static const rngi_rejection method = {NULL, attempts_by_element, RNGI_RETRY_ZIPF, WIDTH};
    /* From this a up, the type holds every value. */
    const double greatest = (double)rngi_greatest_count(context.type);
    const double least = greatest >= 0x1p63 ? 1 : 1 + 45.3 / rng_log_f64(greatest);
    const double *a = params[0];
    uint64_t *values = out;
    rngi_column *columns = rngi_take_columns(&scratch, WIDTH);
    RNGI_STAGE(i, count)
    {
        const rngi_zipf_setup s = rngi_prepare_zipf(a[i] > 1 ? a[i] : 2, RNG_U64);
        rngi_put_setup(columns, i, &s, WIDTH);
    }
    make(&method, columns, variates, out, count, scratch);
    RNGI_STAGE(i, count)
    values[i] = ((a[i] > least) & (a[i] <= RNGI_GREATEST)) ? values[i] : RNGI_NO_VALUE;
}
