#ifndef RNG_TEST_CASES_ZIPF_H
#define RNG_TEST_CASES_ZIPF_H

/* clang-format off */
#define CASES_zipf(X) \
    X(zipf_u64, RNG_ZIPF, RNG_U64, uint64_t, 1, 1, \
      (rng_real(1.1)), \
      out[0] = rng_zipf(s, 1.1))

#define DRAWS_zipf(X) \
    X(u64, rng_zipf(s, d[0]))
/* clang-format on */

#ifdef CASE_MODELS
static element zipf(const ingredients *in)
{
    return count(in, rng_zipf_from(in->words, REAL(0)),
                 !rngi_prepare_zipf(REAL(0), in->type).fault);
}

static void above_one(rng_param *p, rng_type type)
{
    p[0] = rng_real(1 + positive());
}

static const distribution_model zipf_model = {"p", NUMBERS, {4, 1}, {4, 1}, false, above_one, zipf};
#endif

#endif
