/* The CPU loops of gamma, its logarithm, and beta. */
#include "backends/cpu/loops/gammas.h"

enum { CUBE = sizeof(rngi_cube) / sizeof(double) };

RNG_INLINE rngi_cube cube_at(const void *setup, bool by_element, size_t i)
{
    rngi_cube s;
    rngi_get_setup(&s, CUBE, setup, by_element, i);
    return s;
}

RNG_INLINE void propose(bool by_element, const void *setup, const rng_u64x2 *words, double *values,
                        size_t count)
{
    RNGI_STAGE(i, count)
    {
        const rngi_cube s = cube_at(setup, by_element, i);
        values[i] = rngi_cube_propose(&s, words[i]).t;
    }
}

RNG_INLINE void squeezes(bool by_element, const void *setup, const rng_u64x2 *words, double *values,
                         size_t count)
{
    propose(by_element, setup, words, values, count);
    RNGI_STAGE(i, count)
    {
        const rngi_cube s = cube_at(setup, by_element, i);
        rngi_cube_proposal at = rngi_cube_propose(&s, words[i]);
        at.t = values[i];
        const double x = rngi_cube_value(&s, at.t);
        values[i] = rngi_cube_squeeze(&s, at) ? x : RNGI_NAN;
    }
}

RNG_INLINE void attempts(bool by_element, const void *setup, const rng_u64x2 *words, double *values,
                         size_t count)
{
    propose(by_element, setup, words, values, count);
    RNGI_STAGE(i, count)
    {
        const rngi_cube s = cube_at(setup, by_element, i);
        values[i] = rngi_cube_cost(&s, values[i]);
    }
    RNGI_STAGE(i, count)
    {
        const rngi_cube s = cube_at(setup, by_element, i);
        const rngi_cube_proposal at = rngi_cube_propose(&s, words[i]);
        const double x = rngi_cube_value(&s, at.t);
        values[i] = rngi_cube_squeeze(&s, at) | rngi_cube_test(at, values[i]) ? x : RNGI_NAN;
    }
}

RNGI_BOTH_WAYS(squeezes)
RNGI_BOTH_WAYS(attempts)

static const rngi_rejection cubes = {squeezes_alike, attempts_alike, RNGI_RETRY_GAMMA};

bool RNGI_HERE(rngi_draw_cubes)(const double *shapes, const rng_u64x2 *words, double *values,
                                size_t count, char *scratch)
{
    static const rngi_rejection method = {squeezes_by_element, attempts_by_element,
                                          RNGI_RETRY_GAMMA, CUBE};
    if (rngi_all_alike(shapes, count) && rngi_is_size(shapes[0])) {
        const rngi_cube s = rngi_cube_for(shapes[0]);
        RNGI_HERE(rngi_reject)(&cubes, &s, words, values, count, scratch);
        return shapes[0] < 1;
    }
    rngi_column *columns = rngi_take_columns(&scratch, CUBE);
    int64_t least = INT64_MAX;
    RNGI_STAGE(i, count)
    {
        const double shape = shapes[i];
        const rngi_cube s = rngi_cube_for(((shape >= 0) & (shape <= RNGI_GREATEST)) ? shape : 1.0);
        rngi_put_setup(columns, i, &s, CUBE);
        least = (int64_t)rngi_bits(shape) < least ? (int64_t)rngi_bits(shape) : least;
    }
    RNGI_HERE(rngi_reject)(&method, columns, words, values, count, scratch);
    return least < (int64_t)RNGI_BITS_OF_ONE;
}

/* log u, for the factor u^(1 / shape). */
static double *draw_logs(const rng_u64x2 *words, size_t count, char *scratch)
{
    rng_u64x2 *more = rngi_take(&scratch, count, sizeof *more);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SMALL_SHAPE);
    double *logs = rngi_take(&scratch, count, sizeof *logs);
    rngi_take_logs(logs, more, count);
    return logs;
}

void RNGI_HERE(rngi_gamma_loop)(const rngi_setup *setup, const void *variates,
                                const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_gamma_setup s = setup->gamma;
    double *values = out;
    RNGI_HERE(rngi_reject)(&cubes, &setup->gamma.cube, variates, values, count, scratch);
    if (s.power == 0) {
        RNGI_STAGE(i, count) values[i] = rngi_mul(values[i], s.scale);
        return;
    }
    const double *logs = draw_logs(variates, count, scratch);
    RNGI_STAGE(i, count) values[i] = rngi_gamma_lowered(&s, values[i], logs[i]);
}

void RNGI_HERE(rngi_gamma_array_loop)(rngi_context context, const void *variates,
                                      const void *const *params, void *out, size_t count,
                                      char *scratch)
{
    const double *shapes = params[0], *scales = params[1];
    double *values = out;
    if (context.distribution == RNG_CHI_SQUARED) {
        rngi_column *its = rngi_take_columns(&scratch, 2);
        RNGI_STAGE(i, count)
        {
            its[0][i] = rngi_chi_squared_shape(shapes[i]);
            its[1][i] = 2;
        }
        shapes = its[0];
        scales = its[1];
    }
    if (!RNGI_HERE(rngi_draw_cubes)(shapes, variates, values, count, scratch)) {
        RNGI_STAGE(i, count)
        {
            const double x = rngi_mul(values[i], scales[i]);
            values[i] = rngi_prepare_gamma(shapes[i], scales[i]).fault ? RNGI_NAN : x;
        }
        return;
    }
    const double *logs = draw_logs(variates, count, scratch);
    RNGI_STAGE(i, count)
    {
        const rngi_gamma_setup s = rngi_prepare_gamma(shapes[i], scales[i]);
        const double plain = rngi_mul(values[i], s.scale);
        const double lowered = rngi_gamma_lowered(&s, values[i], logs[i]);
        values[i] = s.fault ? RNGI_NAN : s.power == 0 ? plain : lowered;
    }
}

void RNGI_HERE(rngi_log_of_gamma_array_loop)(rngi_context context, const void *variates,
                                             const void *const *params, void *out, size_t count,
                                             char *scratch)
{
    const double *shapes = params[0];
    double *values = out;
    const bool raised = RNGI_HERE(rngi_draw_cubes)(shapes, variates, values, count, scratch);
    RNGI_STAGE(i, count)
    {
        const double log_x = rngi_log_scaled(values[i], 0);
        values[i] = rngi_is_positive(shapes[i]) ? log_x : RNGI_NAN;
    }
    if (!raised)
        return;
    const double *logs = draw_logs(variates, count, scratch);
    RNGI_STAGE(i, count)
    {
        const rngi_log_of_gamma_setup s = rngi_prepare_log_of_gamma(shapes[i]);
        const double lowered = rngi_log_of_lowered(&s, values[i], logs[i]);
        values[i] = ((shapes[i] > 0) & (shapes[i] < 1)) ? lowered : values[i];
    }
}

void RNGI_HERE(rngi_beta_loop)(const rngi_setup *setup, const void *variates,
                               const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_beta_setup s = setup->beta;
    const rng_u64x2 *words = variates;
    double *values = out;
    rng_u64x2 *more = rngi_take(&scratch, count, sizeof *more);
    double *others = rngi_take(&scratch, count, sizeof *others);
    RNGI_HERE(rngi_reject)(&cubes, &setup->beta.a, words, values, count, scratch);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SECOND_GAMMA);
    RNGI_HERE(rngi_reject)(&cubes, &setup->beta.b, more, others, count, scratch);
    if (s.power == 0) {
        RNGI_STAGE(i, count) values[i] = rngi_first_over_sum(values[i], others[i]);
        return;
    }
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SMALL_SHAPE);
    RNGI_STAGE(i, count) values[i] = rngi_beta_lowered(&s, values[i], others[i], more[i]);
}

rng_u64x2 *RNGI_HERE(rngi_draw_cube_pairs)(const double *a, const double *b, const rng_u64x2 *words,
                                           double *values, double **others, size_t count,
                                           char **scratch)
{
    rng_u64x2 *more = rngi_take(scratch, count, sizeof *more);
    *others = rngi_take(scratch, count, sizeof **others);
    const bool a_is_raised = RNGI_HERE(rngi_draw_cubes)(a, words, values, count, *scratch);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SECOND_GAMMA);
    const bool b_is_raised = RNGI_HERE(rngi_draw_cubes)(b, more, *others, count, *scratch);
    if (!a_is_raised && !b_is_raised)
        return NULL;
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SMALL_SHAPE);
    return more;
}

void RNGI_HERE(rngi_beta_array_loop)(rngi_context context, const void *variates,
                                     const void *const *params, void *out, size_t count,
                                     char *scratch)
{
    const double *a = params[0], *b = params[1];
    double *values = out, *others;
    const rng_u64x2 *more =
        RNGI_HERE(rngi_draw_cube_pairs)(a, b, variates, values, &others, count, &scratch);
    if (!more) {
        RNGI_STAGE(i, count)
        {
            const double x = rngi_first_over_sum(values[i], others[i]);
            values[i] = rngi_prepare_beta(a[i], b[i]).fault ? RNGI_NAN : x;
        }
        return;
    }
    RNGI_STAGE(i, count)
    {
        const rngi_beta_setup s = rngi_prepare_beta(a[i], b[i]);
        const double plain = rngi_first_over_sum(values[i], others[i]);
        const double lowered = rngi_beta_lowered(&s, values[i], others[i], more[i]);
        values[i] = s.fault ? RNGI_NAN : s.power == 0 ? plain : lowered;
    }
}
