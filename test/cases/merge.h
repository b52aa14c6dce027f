#ifndef RNG_TEST_CASES_MERGE_H
#define RNG_TEST_CASES_MERGE_H

/* clang-format off */
#define CASES_merge(X) /* test/golden/calls_test.c has its calls */

#define DRAWS_merge(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static element merge(const ingredients *in)
{
    const rng_param chosen = in->params[rng_keep_from(WORD, FLOAT(2))];
    return (element){bits_of(in->type, chosen), FLOAT(2) <= 1};
}

static void merge_params(rng_param *p, rng_type type)
{
    for (int i = 0; i < 2; i++)
        p[i] = is_integer(type) ? value_of(type, any_bits()) : rng_real(location());
    p[2] = probability();
}

static const distribution_model merge_model = {"xxp", NUMBERS,      {1, 1}, {1, 1},
                                               false, merge_params, merge};
#endif

#endif
