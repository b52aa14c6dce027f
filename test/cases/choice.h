#ifndef RNG_TEST_CASES_CHOICE_H
#define RNG_TEST_CASES_CHOICE_H

/* clang-format off */
#define CASES_choice(X) /* test/golden/calls_test.c has its calls */

#define DRAWS_choice(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static element from_table(const ingredients *in)
{
    const uint64_t index = rng_choice_from(in->words.x, in->alias);
    if (in->items)
        return (element){get_element(in->items, in->type, (int64_t)index), true};
    return count(in, index, in->alias.first + in->alias.last <= rngi_greatest_count(in->type));
}

static const distribution_model choice_model = {"t",   NUMBERS, {2, 1},    {2, 1},
                                                false, nothing, from_table};
#endif

#endif
