/* The CPU loops of gamma and beta. */
#include "backends/cpu/loops/rejection.h"

static void cube_squeezes(const void *setup, const rng_u64x2 *restrict words,
                          double *restrict values, size_t count)
{
    const rngi_cube s = *(const rngi_cube *)setup;
    RNGI_STAGE(i, count) values[i] = rngi_cube_propose(&s, words[i]).t;
    RNGI_STAGE(i, count)
    {
        rngi_cube_proposal at = rngi_cube_propose(&s, words[i]);
        at.t = values[i];
        const double x = rngi_cube_value(&s, at.t);
        values[i] = rngi_cube_squeeze(&s, at) ? x : RNGI_NAN;
    }
}

static void cube_attempts(const void *setup, const rng_u64x2 *restrict words,
                          double *restrict values, size_t count)
{
    const rngi_cube s = *(const rngi_cube *)setup;
    RNGI_STAGE(i, count) values[i] = rngi_cube_propose(&s, words[i]).t;
    RNGI_STAGE(i, count) values[i] = rngi_cube_cost(&s, values[i]);
    RNGI_STAGE(i, count)
    {
        const rngi_cube_proposal at = rngi_cube_propose(&s, words[i]);
        const double x = rngi_cube_value(&s, at.t);
        values[i] = rngi_cube_squeeze(&s, at) | rngi_cube_test(at, values[i]) ? x : RNGI_NAN;
    }
}

static const rngi_rejection cubes = {cube_squeezes, cube_attempts, RNGI_RETRY_GAMMA};

void RNGI_HERE(rngi_gamma_loop)(const rngi_setup *setup, const void *variates,
                                const void *const *inputs, void *out, size_t count, char *scratch)
{
    const rngi_gamma_setup s = setup->gamma;
    const rng_u64x2 *words = variates;
    double *values = out;
    RNGI_HERE(rngi_reject)(&cubes, &setup->gamma.cube, words, values, count, scratch);
    if (s.power == 0) {
        RNGI_STAGE(i, count) values[i] = rngi_mul(values[i], s.scale);
        return;
    }
    rng_u64x2 *more = rngi_take(&scratch, count, sizeof *more);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SMALL_SHAPE);
    double *logs = rngi_take(&scratch, count, sizeof *logs);
    RNGI_STAGE(i, count) logs[i] = rngi_log_unit(more[i].x);
    RNGI_STAGE(i, count) values[i] = rngi_gamma_lowered(&s, values[i], logs[i]);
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
