/* Parameters that leave a single value give that value: as scalars, in arrays and in kernels. */
#include "distributions/sampling.h"
#include <rng/kernel.h>

#include <cfloat>

namespace
{

struct Limit {
    Law law;
    double value;
};

/* In every real type, which holds each of these values. */
std::vector<Limit> exact_limits()
{
    const Limit limits[] = {{{RNG_UNIFORM, {2, 2}}, 2},
                            {{RNG_UNIFORM, {-2, -2}}, -2},
                            {{RNG_UNIFORM, {0, -0.0}}, 0},
                            {{RNG_LOGUNIFORM, {2, 2}}, 2},
                            {{RNG_NORMAL, {3, 0}}, 3},
                            {{RNG_LOGNORMAL, {0, 0}}, 1},
                            {{RNG_EXPONENTIAL, {infinity}}, 0},
                            {{RNG_TRUNCATED_NORMAL, {0, 1, 2, 2}}, 2},
                            {{RNG_TRUNCATED_NORMAL, {0, 1e-300, -2, -2}}, -2},
                            {{RNG_TRUNCATED_NORMAL, {0.5, 0, -infinity, infinity}}, 0.5},
                            {{RNG_TRUNCATED_NORMAL, {0, 0, 1, 2}}, 1},
                            {{RNG_TRUNCATED_NORMAL, {1e300, -0.0, 1, 2}}, 2},
                            {{RNG_TRUNCATED_NORMAL, {0, 0, 2, 2}}, 2},
                            {{RNG_GAMMA, {0, DBL_MAX}}, 0},
                            {{RNG_GAMMA, {DBL_MAX, 0}}, 0},
                            {{RNG_GAMMA, {0.5, 0}}, 0},
                            {{RNG_GAMMA, {-0.0, 0}}, 0},
                            {{RNG_CHI_SQUARED, {0}}, 0},
                            {{RNG_CAUCHY, {3, 0}}, 3},
                            {{RNG_GUMBEL, {3, 0}}, 3},
                            {{RNG_LAPLACE, {3, 0}}, 3},
                            {{RNG_LOGISTIC, {3, 0}}, 3},
                            {{RNG_LOMAX, {1e-300, 0}}, 0},
                            {{RNG_RAYLEIGH, {0}}, 0},
                            {{RNG_TRIANGULAR, {2, 2, 2}}, 2},
                            {{RNG_WEIBULL, {0, 1}}, 0},
                            {{RNG_WEIBULL, {1e-300, 0}}, 0},
                            {{RNG_LOG_OF_GAMMA, {0}}, -infinity},
                            {{RNG_LOG_OF_GAMMA, {-0.0}}, -infinity},
                            {{RNG_NONCENTRAL_CHI_SQUARED, {0, 0}}, 0},
                            {{RNG_NEGATIVE_BINOMIAL, {5, 1}}, 0},
                            {{RNG_NEGATIVE_BINOMIAL, {0, 0.5}}, 0},
                            {{RNG_LOGSERIES, {0}}, 1},
                            {{RNG_ZIPF, {1e300}}, 1}};
    std::vector<Limit> all;
    for (Limit limit : limits)
        for (const rng_type type : {RNG_F16, RNG_BF16, RNG_F32, RNG_F64}) {
            limit.law.type = type;
            all.push_back(limit);
        }
    return all;
}

/* Bounds that hold no value of the type, but round to the same one. */
std::vector<Limit> rounded_limits()
{
    const struct {
        rng_type type;
        double low, high, value;
    } bounds[] = {{RNG_F32, 1 + 1e-9, 1 + 2e-9, 1},  {RNG_F32, 0.1, 0.1, 0.1F},
                  {RNG_F32, 1e-60, 2e-60, 0},        {RNG_F16, 1.0001, 1.0002, 1},
                  {RNG_F16, 0.9999, 0.99999, 1},     {RNG_F16, 0.1, 0.1, 1638 / 16384.0},
                  {RNG_F16, 65510, 65511, 65504},    {RNG_BF16, 1.001, 1.002, 1},
                  {RNG_BF16, 0.1, 0.1, 205 / 2048.0}};
    std::vector<Limit> all;
    for (const auto &b : bounds) {
        all.push_back({{RNG_UNIFORM, {b.low, b.high}, b.type}, b.value});
        all.push_back({{RNG_UNIFORM, {-b.high, -b.low}, b.type}, -b.value});
        all.push_back({{RNG_LOGUNIFORM, {b.low, b.high}, b.type}, b.value});
        all.push_back({{RNG_TRUNCATED_NORMAL, {0, 1, b.low, b.high}, b.type}, b.value});
    }
    return all;
}

std::vector<Limit> limits()
{
    std::vector<Limit> all = exact_limits();
    for (const Limit &limit : rounded_limits())
        all.push_back(limit);
    return all;
}

constexpr size_t COUNT = 100;

Values draw_with_array(const Law &law, size_t p)
{
    Values each(COUNT, law.reals[p]), memory(COUNT), values;
    const rng_array array = rng_f64(each.data(), COUNT);
    const rng_array out = rng_vector(law.type, memory.data(), COUNT);
    std::vector<rng_param> params = law.params();
    params[p] = rng_each(&array);
    const Generator gen = law.generator();
    EXPECT_EQ(rng_fill(gen, law.distribution, &out, params.data(), params.size()), RNG_OK);
    EXPECT_EQ(rng_poll(gen), RNG_OK);
    for (size_t i = 0; i < COUNT; i++)
        values.push_back(rngi_load_double(memory.data(), law.type, static_cast<int64_t>(i)));
    return values;
}

} // namespace

TEST(Degenerate, ScalarsAndArraysGiveTheLimit)
{
    for (const Limit &limit : limits()) {
        SCOPED_TRACE(limit.law.name());
        ASSERT_EQ(limit.law.refusal(), "");
        EXPECT_EQ(limit.law.draw(COUNT), Values(COUNT, limit.value));
        for (size_t p = 0; p < limit.law.reals.size(); p++)
            EXPECT_EQ(draw_with_array(limit.law, p), Values(COUNT, limit.value));
    }
}

TEST(Degenerate, SobolPointsGiveTheLimit)
{
    for (Limit limit : limits()) {
        const rng_distribution d = limit.law.distribution;
        if (d != RNG_UNIFORM && d != RNG_NORMAL && d != RNG_LOGNORMAL && d != RNG_EXPONENTIAL)
            continue;
        for (const rng_engine engine : {RNG_SOBOL32, RNG_SCRAMBLED_SOBOL64}) {
            limit.law.engine = engine;
            EXPECT_EQ(limit.law.draw(COUNT), Values(COUNT, limit.value)) << limit.law.name();
        }
    }
}

TEST(Degenerate, KernelsGiveTheLimit)
{
    rng_philox4x32_10 s;
    rng_init(&s, 1, 0, 0);
    for (size_t i = 0; i < COUNT; i++) {
        const Values twos = {rng_uniform_in_f32(&s, 2, 2),
                             rng_uniform_in_f64(&s, 2, 2),
                             rng_widen_f16(rng_uniform_in_f16(&s, 2.0001F, 2.0002F)),
                             rng_widen_bf16(rng_uniform_in_bf16(&s, 1.999F, 2)),
                             rng_loguniform_f32(&s, 2 - 1e-9, 2),
                             rng_truncated_normal_f64(&s, 0, 1, 2, 2),
                             rng_truncated_normal_f32(&s, 3, 0, -infinity, 2)};
        EXPECT_EQ(twos, Values(twos.size(), 2));
        for (const double zero : Values{rng_exponential_f32(&s, INFINITY),
                                        rng_exponential_f64(&s, infinity), rng_gamma_f64(&s, 0, 1),
                                        rng_gamma_f32(&s, 2, -0.0), rng_chi_squared_f64(&s, 0)})
            EXPECT_TRUE(zero == 0 && !std::signbit(zero)) << zero;
    }
}

TEST(Degenerate, TheirNeighboursAreStillRefused)
{
    for (const rng_type type : {RNG_F32, RNG_F64})
        for (const double rate : Values{-infinity, -0.0, 0, NAN})
            EXPECT_NE((Law{RNG_EXPONENTIAL, {rate}, type}.refusal()), "") << rate;
    EXPECT_NE((Law{RNG_UNIFORM, {infinity, infinity}}.refusal()), "");
    EXPECT_NE((Law{RNG_UNIFORM, {FLT_MAX, FLT_MAX}, RNG_BF16}.refusal()), "");
    EXPECT_NE((Law{RNG_UNIFORM, {FLT_TRUE_MIN, 0}, RNG_F32}.refusal()), "");
    EXPECT_NE((Law{RNG_LOGUNIFORM, {1e39, 1e39}, RNG_F32}.refusal()), "");
}
