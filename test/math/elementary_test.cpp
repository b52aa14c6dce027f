// log, exp and sincospi against MPFR. Each test prints the largest error that it found.
#include "math/bulk.h"
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <gtest/gtest.h>
#include <mpfr.h>
#include <random>
#include <rng/math/exp.h>
#include <rng/math/sincospi.h>

namespace
{

constexpr double MOST_ULPS = 2;
constexpr elementary FUNCTIONS[] = {LOG, EXP, SINPI, COSPI};
constexpr const char *NAMES[] = {"log", "exp", "sinpi", "cospi"};

// The distance from the exact value, in units of that value's last place in type Real. Infinity
// counts as the first power of two that is too large.
template <class Real>
double ulps(elementary function, Real x, Real got)
{
    using limits = std::numeric_limits<Real>;
    if (std::isnan(got))
        return INFINITY;
    MPFR_DECL_INIT(exact, 128);
    MPFR_DECL_INIT(other, 128);
    mpfr_set_d(exact, x, MPFR_RNDN);
    if (function == SINPI || function == COSPI) {
        mpfr_const_pi(other, MPFR_RNDN);
        mpfr_mul(exact, exact, other, MPFR_RNDN);
    }
    constexpr decltype(&mpfr_log) references[] = {mpfr_log, mpfr_exp, mpfr_sin, mpfr_cos};
    references[function](exact, exact, MPFR_RNDN);
    mpfr_set_ui_2exp(other, 1, limits::max_exponent, MPFR_RNDN);
    mpfr_min(exact, exact, other, MPFR_RNDN);
    if (got != limits::infinity())
        mpfr_set_d(other, got, MPFR_RNDN);
    const long exponent = mpfr_zero_p(exact) ? limits::min_exponent : mpfr_get_exp(exact);
    mpfr_sub(other, other, exact, MPFR_RNDN);
    mpfr_mul_2si(other, other,
                 limits::digits -
                     std::clamp<long>(exponent, limits::min_exponent, limits::max_exponent),
                 MPFR_RNDN);
    return std::fabs(mpfr_get_d(other, MPFR_RNDN));
}

struct Worst {
    double error = -1, x = 0;

    void see(double its_error, double its_x)
    {
        if (its_error > error)
            *this = {its_error, its_x};
    }
    void report(elementary function, const char *type) const
    {
        std::printf("%s %s: %.4f ulp at %a\n", NAMES[function], type, error, x);
        EXPECT_LE(error, MOST_ULPS) << NAMES[function];
        EXPECT_GT(error, 0.49) << "rounding alone gives that much";
    }
};

double in_double(elementary function, double x)
{
    switch (function) {
    case LOG:
        return x >= 0 ? std::log(x) : NAN;
    case EXP:
        return x > 89 ? INFINITY : x < -200 ? 0 : std::exp(x);
    case SINPI:
        return std::sin(M_PI * x);
    default:
        return std::cos(M_PI * x);
    }
}

// As ulps<float>, but by libm's doubles, which are a few 2^-29 of a float's ulp from exact.
double screen(elementary function, float x, float got)
{
    const double exact = in_double(function, x);
    if (!std::isfinite(exact) || std::isnan(got))
        return got == exact || (std::isnan(got) && std::isnan(exact)) ? 0 : INFINITY;
    const double size = std::clamp<double>(std::fabs(exact), FLT_MIN, FLT_MAX);
    const double binade = rngi_from_bits(rngi_bits(size) & 0x7ff0000000000000U);
    return std::fabs(std::min<double>(got, 0x1p128) - std::min(exact, 0x1p128)) / binade * 0x1p23;
}

// Screens `run` floats at each multiple of `stride`, and has MPFR confirm the worst of every run.
void check_f32(elementary function, uint32_t run, uint32_t stride)
{
    const float limit = function == SINPI || function == COSPI ? 0.25F : NAN;
    std::vector<float> got(run);
    Worst worst;
    for (uint64_t first = 0; first + run <= UINT64_C(1) << 32; first += stride) {
        if (std::fabs(rngi_from_bitsf(uint32_t(first))) > limit)
            continue;
        evaluate_f32(function, uint32_t(first), run, got.data());
        Worst screened;
        for (uint32_t i = 0; i < run; i++) {
            const float x = rngi_from_bitsf(uint32_t(first) + i);
            if (std::isnan(limit) || std::fabs(x) <= limit)
                screened.see(screen(function, x, got[i]), x);
        }
        if (screened.error <= 0)
            continue;
        const auto x = float(screened.x);
        evaluate_f32(function, rngi_bitsf(x), 1, got.data());
        const double error = ulps(function, x, got[0]);
        ASSERT_NEAR(error, screened.error, 1e-6) << NAMES[function] << " of " << x;
        worst.see(error, x);
    }
    worst.report(function, "f32");
}

double evaluate_f64(elementary function, double x)
{
    if (function == LOG || function == EXP)
        return function == LOG ? rng_log_f64(x) : rng_exp_f64(x);
    return function == SINPI ? rngi_sincospi(x).x : rngi_sincospi(x).y;
}

// By turns: the whole domain, the polynomial's own interval, tiny arguments, and where the
// result's range ends or its exponent changes.
double choose_f64(elementary function, int turn, std::mt19937_64 &random)
{
    const double u = double(random() >> 11) * 0x1p-52 - 1;
    const double tiny = std::ldexp(u, -int(random() % 60));
    const int exponent = int(random() % 2097) - 1073;
    if (function == LOG) {
        const double choices[] = {std::ldexp(1.5 + u / 2, exponent - 1), 1.25 + 0.75 * u,
                                  1 + tiny / 2, (exponent % 2 ? M_SQRT2 : M_SQRT1_2) + tiny / 64};
        return choices[turn % 4];
    }
    if (function == EXP) {
        const double choices[] = {750 * u, u, tiny, exponent * M_LN2 + tiny};
        return choices[turn % 4];
    }
    const double choices[] = {u / 4, std::ldexp(u / 4, -std::abs(exponent)), tiny / 4,
                              std::copysign(0.25 - std::fabs(tiny) / 8, u)};
    return choices[turn % 4];
}

void check_f64(elementary function, int samples)
{
    std::mt19937_64 random(4);
    Worst worst;
    for (int turn = 0; turn < samples; turn++) {
        const double x = choose_f64(function, turn, random);
        worst.see(ulps(function, x, evaluate_f64(function, x)), x);
    }
    worst.report(function, "f64");
}

template <class Real>
void check_special_values(Real (*log)(Real), Real (*exp)(Real))
{
    using limits = std::numeric_limits<Real>;
    const Real infinity = limits::infinity(), nan = limits::quiet_NaN();
    EXPECT_EQ(log(1), 0);
    EXPECT_EQ(log(0), -infinity);
    EXPECT_EQ(log(Real(-0.0)), -infinity);
    EXPECT_EQ(log(infinity), infinity);
    for (const Real x : {Real(-1), -limits::denorm_min(), -infinity, nan, -nan})
        EXPECT_TRUE(std::isnan(log(x))) << x;
    for (const Real x : {limits::denorm_min(), limits::min(), limits::max()})
        EXPECT_LE(ulps(LOG, x, log(x)), MOST_ULPS) << x;
    EXPECT_EQ(exp(0), 1);
    EXPECT_TRUE(std::isnan(exp(nan)) && std::isnan(exp(-nan)));
    for (const Real x : {Real(800), limits::max(), infinity}) {
        EXPECT_EQ(exp(x), infinity) << x;
        EXPECT_EQ(exp(-x), 0) << x;
    }
}

} // namespace

TEST(Elementary, TheMeasureCountsLastPlaces)
{
    EXPECT_EQ(ulps(EXP, 0.0F, 1 + 3 * FLT_EPSILON), 3);
    EXPECT_EQ(ulps(COSPI, 0.0, 1 + 3 * DBL_EPSILON), 3);
    EXPECT_EQ(ulps(SINPI, 0.0, 3 * DBL_TRUE_MIN), 3);
    EXPECT_EQ(ulps(EXP, 100.0F, FLT_MAX), 1);
}

TEST(Elementary, SpecialValues)
{
    check_special_values(rng_log_f32, rng_exp_f32);
    check_special_values(rng_log_f64, rng_exp_f64);
}

TEST(Elementary, F32IsWithinTwoUlpInEveryBinade)
{
    for (const elementary function : FUNCTIONS)
        check_f32(function, 256, 262139);
}

TEST(Elementary, F64IsWithinTwoUlp)
{
    for (const elementary function : FUNCTIONS)
        check_f64(function, 20000);
}

TEST(SlowElementary, F32IsWithinTwoUlpOnEveryInput)
{
    for (const elementary function : FUNCTIONS)
        check_f32(function, 1 << 16, 1 << 16);
}

TEST(SlowElementary, F64IsWithinTwoUlpOnMillionsOfInputs)
{
    for (const elementary function : FUNCTIONS)
        check_f64(function, 2000000);
}
