#ifndef RNG_TEST_CASES_POISSON_H
#define RNG_TEST_CASES_POISSON_H

/* clang-format off */
#define CASES_poisson(X) \
    X(poisson_10_f32, RNG_POISSON, RNG_F32, float, 1, 1, (rng_real(10)), \
      out[0] = (float)rng_poisson(s, 10)) \
    X(poisson_1000_u32, RNG_POISSON, RNG_U32, uint32_t, 1, 1, (rng_real(1000)), \
      out[0] = (uint32_t)rng_poisson(s, 1000)) \
    X(poisson_1e15_u64, RNG_POISSON, RNG_U64, uint64_t, 1, 1, (rng_real(1e15)), \
      out[0] = rng_poisson(s, 1e15))

#define DRAWS_poisson(X) \
    X(u64, rng_poisson(s, d[0])) \
    X(u64, rng_poisson(s, 50))
/* clang-format on */

#ifdef CASE_MODELS
/* A kernel's count has 64 bits, so only the set-up can tell whether a narrower type holds it. */
__attribute__((noinline)) static bool holds_every_count(rngi_count_law law, rng_type type)
{
    return !rngi_count_from(law, type).fault;
}

static element poisson(const ingredients *in)
{
    return count(in, rng_poisson_from(in->words, REAL(0)),
                 holds_every_count(rngi_poisson_law(REAL(0)), in->type));
}

static void rate(rng_param *p, rng_type type)
{
    p[0] = rng_real(one_in(4) ? exp2(between(-10, 61)) : between(0, 70));
}

static const distribution_model poisson_model = {"p",   NUMBERS, {4, 1}, {4, 1},
                                                 false, rate,    poisson};
#endif

#endif
