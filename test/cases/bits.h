#ifndef RNG_TEST_CASES_BITS_H
#define RNG_TEST_CASES_BITS_H

/* clang-format off */
#define CASES_bits(X) /* test/golden/host_test.c and test/gpu/calls.h have its calls */

#define DRAWS_bits(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static element bits(const ingredients *in)
{
    return (element){in->words.x >> 8 * rng_type_size(in->type) * in->which, true};
}

static const distribution_model bits_model = {"",   INTEGER_TYPES, {1, 1}, {2, 1},
                                              true, nothing,       bits};
#endif

#endif
