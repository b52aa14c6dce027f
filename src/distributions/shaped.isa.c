/* The CPU loops of the truncated normal, gamma and beta. */
#include "distributions/rejection.h"

static void by_normal(const void *setup, const rng_u64x2 *restrict words, double *restrict values,
                      size_t count)
{
    const rng_truncated_normal_setup s = *(const rng_truncated_normal_setup *)setup;
    RNGI_STAGE(i, count) values[i] = rngi_truncated_by_normal(&s, words[i]);
}

static void by_exponential(const void *setup, const rng_u64x2 *restrict words,
                           double *restrict values, size_t count)
{
    const rng_truncated_normal_setup s = *(const rng_truncated_normal_setup *)setup;
    RNGI_STAGE(i, count) values[i] = rngi_truncated_by_exponential(&s, words[i]);
}

static void truncated_normal_batch(const rng_truncated_normal_setup *s, const rng_u64x2 *words,
                                   double *values, size_t count)
{
    const rngi_rejection method = {NULL, s->wide ? by_normal : by_exponential,
                                   RNGI_RETRY_TRUNCATED_NORMAL};
    RNGI_HERE(rngi_reject)(&method, s, words, values, count);
}
RNGI_LOOP_IN_BATCHES(truncated_normal, double)

static void cube_offsets(rngi_cube s, const rng_u64x2 *restrict words, double *restrict t,
                         size_t count)
{
    RNGI_STAGE(i, count) t[i] = rngi_attempt_radius(words[i]);
    RNGI_STAGE(i, count) t[i] = rngi_cube_offset(&s, t[i], words[i]);
}

static void cube_squeezes(const void *setup, const rng_u64x2 *restrict words,
                          double *restrict values, size_t count)
{
    const rngi_cube s = *(const rngi_cube *)setup;
    cube_offsets(s, words, values, count);
    RNGI_STAGE(i, count)
    {
        const double t = values[i], x = rngi_cube_value(&s, t);
        values[i] = rngi_cube_squeeze(&s, t, rngi_attempt_uniform(words[i])) ? x : RNGI_NAN;
    }
}

static void cube_attempts(const void *setup, const rng_u64x2 *restrict words,
                          double *restrict values, size_t count)
{
    const rngi_cube s = *(const rngi_cube *)setup;
    cube_offsets(s, words, values, count);
    RNGI_STAGE(i, count)
    {
        const double t = values[i], x = rngi_cube_value(&s, t), u = rngi_attempt_uniform(words[i]);
        values[i] = rngi_cube_squeeze(&s, t, u) | rngi_cube_test(&s, t, u) ? x : RNGI_NAN;
    }
}

static const rngi_rejection cubes = {cube_squeezes, cube_attempts, RNGI_RETRY_GAMMA};

static void gamma_batch(const rng_gamma_setup *setup, const rng_u64x2 *words, double *values,
                        size_t count)
{
    const rng_gamma_setup s = *setup;
    RNGI_HERE(rngi_reject)(&cubes, &setup->cube, words, values, count);
    if (s.power == 0) {
        RNGI_STAGE(i, count) values[i] = rngi_mul(values[i], s.scale);
        return;
    }
    rng_u64x2 more[RNGI_BATCH];
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SMALL_SHAPE);
    RNGI_STAGE(i, count) values[i] = rngi_gamma_lowered(&s, values[i], more[i].x);
}
RNGI_LOOP_IN_BATCHES(gamma, double)

static void beta_batch(const rng_beta_setup *setup, const rng_u64x2 *words, double *values,
                       size_t count)
{
    const rng_beta_setup s = *setup;
    rng_u64x2 more[RNGI_BATCH];
    double others[RNGI_BATCH];
    RNGI_HERE(rngi_reject)(&cubes, &setup->a, words, values, count);
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SECOND_GAMMA);
    RNGI_HERE(rngi_reject)(&cubes, &setup->b, more, others, count);
    if (s.power == 0) {
        RNGI_STAGE(i, count) values[i] = rngi_share(values[i], others[i]);
        return;
    }
    RNGI_HERE(rngi_private_loop)(words, more, count, 0, RNGI_SMALL_SHAPE);
    RNGI_STAGE(i, count) values[i] = rngi_beta_lowered(&s, values[i], others[i], more[i]);
}
RNGI_LOOP_IN_BATCHES(beta, double)
