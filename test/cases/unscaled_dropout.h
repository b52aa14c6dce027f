#ifndef RNG_TEST_CASES_UNSCALED_DROPOUT_H
#define RNG_TEST_CASES_UNSCALED_DROPOUT_H

/* clang-format off */
#define CASES_unscaled_dropout(X) /* test/golden/calls_test.c has its calls */

#define DRAWS_unscaled_dropout(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
/* An input may be NaN with nothing invalid. */
static element input(const ingredients *in, double x, bool valid)
{
    return (element){real_bits(in->type, isnan(x) ? RNGI_NAN : x), valid};
}

static double in_precision(const ingredients *in, double x)
{
    return in->type == RNG_F64 ? x : (float)x;
}

static element dropout(const ingredients *in)
{
    const double inverse = in->type == RNG_F64 ? 1 / REAL(1) : 1 / FLOAT(1);
    const double scale = in->distribution == RNG_SCALED_DROPOUT ? inverse : 1;
    return input(in, rng_keep_from(WORD, FLOAT(1)) ? scale * in_precision(in, REAL(0)) : 0,
                 FLOAT(1) <= 1);
}

static void dropout_params(rng_param *p, rng_type type)
{
    for (int i = 0; i < MOST_PARAMS; i++)
        p[i] = i == 1 ? probability() : rng_real(location());
}

static const distribution_model unscaled_dropout_model = {"xp",  REAL_TYPES,     {1, 1}, {1, 1},
                                                          false, dropout_params, dropout};
#endif

#endif
