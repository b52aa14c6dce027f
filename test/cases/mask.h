#ifndef RNG_TEST_CASES_MASK_H
#define RNG_TEST_CASES_MASK_H

/* clang-format off */
#define CASES_mask(X) \
    X(mask_u8, RNG_MASK, RNG_U8, uint8_t, 1, 1, (rng_real(0.9)), out[0] = rng_keep(s, 0.9F))

#define DRAWS_mask(X) /* no draw of its own does real arithmetic */
/* clang-format on */

#ifdef CASE_MODELS
static element mask(const ingredients *in)
{
    return count(in, rng_keep_from(WORD, FLOAT(0)), FLOAT(0) <= 1);
}

static const distribution_model mask_model = {"p", ANY, {1, 1}, {1, 1}, false, one_probability,
                                              mask};
#endif

#endif
