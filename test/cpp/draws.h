// Every draw of an engine class beside its namesake in the kernel API, for host and device code.
#ifndef RNG_TEST_CPP_DRAWS_H
#define RNG_TEST_CPP_DRAWS_H

#include <rng/engine.hpp>

// X(member, the kernel API's name, parameters)
#define REAL_DRAWS(X)                                           \
    X(uniform, uniform_in, -0.3, 1.7)                           \
    X(lognormal, lognormal, 0.3, 0.7)                           \
    X(exponential, exponential, 1.7)                            \
    X(loguniform, loguniform, 0.3, 17)                          \
    X(truncated_normal, truncated_normal, 0.3, 1.7, -0.5, 2.25) \
    X(gamma, gamma, 0.3, 1.7)                                   \
    X(beta, beta, 0.7, 1.7)                                     \
    X(chi_squared, chi_squared, 1.7)                            \
    X(student_t, student_t, 2.7)                                \
    X(cauchy, cauchy, 0.3, 1.7)                                 \
    X(gumbel, gumbel, 0.3, 1.7)                                 \
    X(laplace, laplace, 0.3, 1.7)                               \
    X(logistic, logistic, 0.3, 1.7)                             \
    X(lomax, lomax, 2.3, 1.7)                                   \
    X(power, power, 1.7)                                        \
    X(rayleigh, rayleigh, 1.7)                                  \
    X(triangular, triangular, 0.3, 0.7, 1.7)                    \
    X(weibull, weibull, 2.3, 1.7)                               \
    X(log_of_gamma, log_of_gamma, 0.3)                          \
    X(fisher_f, fisher_f, 2.3, 5.7)                             \
    X(noncentral_chi_squared, noncentral_chi_squared, 2.3, 1.7) \
    X(noncentral_f, noncentral_f, 2.3, 5.7, 1.7)                \
    X(von_mises, von_mises, 0.3, 1.7)                           \
    X(wald, wald, 0.3, 1.7)

#define COUNT_DRAWS(X)               \
    X(bernoulli, 0.3)                \
    X(keep, 0.7)                     \
    X(poisson, 170.3)                \
    X(binomial, 1000, 0.3)           \
    X(geometric, 0.003)              \
    X(negative_binomial, 17, 0.3)    \
    X(hypergeometric, 700, 300, 200) \
    X(logseries, 0.99) X(zipf, 1.3) X(choice, table) X(poisson_binomial, table)

// Each claim is a function of its own, or a compiler would take minutes over one of all the draws.
#define CLAIM(claim, text)                                    \
    if (![&]() __attribute__((noinline)) { return claim; }()) \
        return text;
#define SAME(ours, theirs) CLAIM((ours) == (theirs), #ours)
#define SAME_PAIR(ours, theirs) CLAIM(same_pair(ours, theirs), #ours)
#define SAME_REALS(member, name, ...)                                                \
    SAME(g.member(__VA_ARGS__), rng_##name##_f64(&s, __VA_ARGS__))                   \
    SAME(g.member<float>(__VA_ARGS__), rng_##name##_f32(&s, __VA_ARGS__))            \
    SAME(g.member<librng::f16>(__VA_ARGS__).bits, rng_##name##_f16(&s, __VA_ARGS__)) \
    SAME(g.member<librng::bf16>(__VA_ARGS__).bits, rng_##name##_bf16(&s, __VA_ARGS__))
#define SAME_COUNT(name, ...) SAME(g.name(__VA_ARGS__), rng_##name(&s, __VA_ARGS__))
#define SAME_INTEGERS(T, I, low, high)                                              \
    SAME(g.integers<T>(low, high), static_cast<T>(rng_integers_##I(&s, low, high))) \
    SAME(g.integers_inclusive<T>(low, high),                                        \
         static_cast<T>(rng_integers_inclusive_##I(&s, low, high)))

template <class Vector>
RNGI_ANYWHERE bool same_pair(Vector a, Vector b)
{
    return a.x == b.x && a.y == b.y;
}

// The first draw that differs, or null. A NaN differs too.
RNGI_ANYWHERE inline const char *first_difference(uint64_t subsequence, rng_alias table)
{
    librng::xorwow g(librng::fold_in(42, 7), subsequence, 3);
    rng_xorwow s;
    rng_init(&s, rng_fold_in(42, 7), subsequence, 3);
    REAL_DRAWS(SAME_REALS)
    COUNT_DRAWS(SAME_COUNT)
    SAME(g.uniform<double>(), rng_uniform_f64(&s))
    SAME(g.uniform<float>(), rng_uniform_f32(&s))
    SAME(g.uniform<librng::f16>().bits, rng_uniform_f16(&s))
    SAME(g.uniform<librng::bf16>().bits, rng_uniform_bf16(&s))
    SAME(g.normal<double>(), rng_normal_f64(&s))
    SAME(g.normal<float>(), rng_normal_f32(&s))
    SAME(g.normal<librng::f16>().bits, rng_normal_f16(&s))
    SAME(static_cast<float>(g.normal<librng::bf16>()), rng_widen_bf16(rng_normal_bf16(&s)))
    SAME(g.normal<double>(0.3, 1.7), rng_scale_normal_f64(rng_normal_f64(&s), 0.3, 1.7))
    SAME(g.normal<float>(0.3, 1.7), rng_scale_normal_f32(rng_normal_f32(&s), 0.3F, 1.7F))
    SAME(static_cast<float>(g.normal<librng::f16>(0.3, 1.7)),
         rng_widen_f16(rng_round_f16(rng_scale_normal_f32(rng_normal_f32(&s), 0.3F, 1.7F))))
    SAME(g.normal<librng::bf16>(0.3, 1.7).bits,
         rng_round_bf16(rng_scale_normal_f32(rng_normal_f32(&s), 0.3F, 1.7F)))
    SAME_PAIR(g.normal2<double>(), rng_normal2_f64(&s))
    SAME_PAIR(g.normal2<float>(), rng_normal2_f32(&s))
    SAME_PAIR(g.lognormal2<double>(0.3, 0.7), rng_lognormal2_f64(&s, 0.3, 0.7))
    SAME_PAIR(g.lognormal2<float>(0.3, 0.7), rng_lognormal2_f32(&s, 0.3, 0.7))
    SAME_PAIR(g.direction2<double>(), rng_direction2_f64(&s))
    SAME_PAIR(g.direction2<float>(), rng_direction2_f32(&s))
    SAME(g.direction3<double>().z, rng_direction3_f64(&s).z)
    SAME(g.direction3<float>().z, rng_direction3_f32(&s).z)
    SAME(g.stochastic_round<librng::f16>(0.3F).bits, rng_stochastic_round_f16(&s, 0.3F))
    SAME(g.stochastic_round<librng::bf16>(0.3F).bits, rng_stochastic_round_bf16(&s, 0.3F))
    SAME_INTEGERS(int8_t, i32, -128, 0)
    SAME_INTEGERS(uint16_t, u32, 3, 65535)
    SAME_INTEGERS(int32_t, i32, -2000000000, 2000000000)
    SAME_INTEGERS(uint32_t, u32, 7, 4000000000U)
    SAME_INTEGERS(long long, i64, -7000000000000000000, -3)
    SAME_INTEGERS(uint64_t, u64, 7, ~uint64_t{0})
    const rng_permutation_key ours = g.permutation(1000), theirs = rng_permutation(&s, 1000);
    SAME(rng_permutation_at(&ours, 5), rng_permutation_at(&theirs, 5))
    g.discard(5);
    rng_skip(&s, 5);
    SAME(g(), rng_next32(&s))
    SAME(g == librng::xorwow(s), true)
    return nullptr;
}

#endif
