/* The Poisson methods of the vendors' kernel headers. Past lambda = 4000 (1000 for engines that
 * invert) they are a rounded normal, which is not exact. */
#ifndef RNG_COMPAT_POISSON_H
#define RNG_COMPAT_POISSON_H

#include <rng/compat/draws.h>

namespace rngi_compat
{

/* A sound stream never gets this far; a degenerate seed would loop for ever. */
enum { MOST_ROUNDS = 4096 };

constexpr int LARGEST_EXACT_LAMBDA = 4000;

/* Knuth's product of uniforms. */
template <class State>
RNG_INLINE unsigned int rocrand_small_poisson(State *s, double lambda)
{
    const double limit = rng_exp_f64(-lambda);
    unsigned int count = 0;
    double product = uniform_double(s);
    for (; product > limit && count < MOST_ROUNDS; count++)
        product = rngi_mul(product, uniform_double(s));
    return count;
}

template <class State>
RNG_INLINE unsigned int curand_small_poisson(State *s, float lambda)
{
    unsigned int count = 0;
    float product = rngi_mulf(rng_exp_f32(lambda), uniform(s));
    for (; product > 1 && count < MOST_ROUNDS; count++)
        product = rngi_mulf(product, uniform(s));
    return count;
}

/* Atkinson's method PA ("The computer generation of Poisson random variables", 1979). */
template <class State>
RNGI_OUTLINE unsigned int rocrand_medium_poisson(State *s, double lambda)
{
    const double beta = rngi_div(3.141592653589793, rngi_sqrt(rngi_mul(3.0, lambda)));
    const double alpha = rngi_mul(beta, lambda);
    const double shift = rng_log_f64(rngi_div(rngi_sub(0.767, rngi_div(3.36, lambda)), beta));
    for (int round = 0; round < MOST_ROUNDS; round++) {
        const double u = uniform_double(s);
        const double x =
            rngi_div(rngi_sub(alpha, rng_log_f64(rngi_div(rngi_sub(1.0, u), u))), beta);
        if (x < -0.5)
            continue;
        const uint32_t n = rngi_vendor_count(rngi_add(x, 0.5));
        const double v = uniform_double(s), y = rngi_fma(-beta, x, alpha);
        const double root = rngi_add(1.0, rng_exp_f64(y));
        const double height = rngi_add(y, rng_log_f64(rngi_div(v, rngi_mul(root, root))));
        if (u < 1 && height <= rngi_add(shift, rngi_vendor_log_poisson(lambda, n)))
            return n;
    }
    return rngi_vendor_count(lambda);
}

RNG_INLINE float inverse_root(float x)
{
    return rngi_divf(1.0F, rngi_sqrtf(x));
}

/* Rejection from a squared logistic fit of the distribution function, in float. */
template <class State>
RNGI_OUTLINE unsigned int curand_medium_poisson(State *s, float lambda)
{
    const auto fit = [lambda](float shift, float scale, float base) {
        return rngi_addf(rngi_mulf(scale, inverse_root(rngi_subf(lambda, shift))), base);
    };
    const float alpha = fit(0.12400979329415655F, 1.4324803507554091F, 0.00025361074907033F);
    const float beta = fit(1.9738116408999942F, 0.21096734870196546F, 0.9420173407788753F);
    const auto cumulative = [=](float x) {
        const float power = rngi_subf(rngi_mulf(alpha, rngi_subf(lambda, x)), beta);
        const float root = rngi_addf(1.0F, rng_exp_f32(power));
        return rngi_divf(1.0F, rngi_mulf(root, root));
    };
    /* The test below magnifies this logarithm's last bit, so it is rounded correctly. */
    const float log_lambda = rngi_narrow(rng_log_f64(rngi_widen(lambda)));
    for (int round = 0; round < MOST_ROUNDS; round++) {
        const float logit = rng_log_f32(rngi_subf(inverse_root(uniform(s)), 1.0F));
        const float place =
            rngi_subf(lambda, rngi_mulf(rngi_addf(beta, logit), rngi_divf(1.0F, alpha)));
        const float u = uniform(s);
        const uint32_t n = rngi_vendor_count(rngi_widen(place));
        const float x = (float)n;
        const float hat = rngi_mulf(1.3F, rngi_subf(cumulative(rngi_addf(x, 1.0F)), cumulative(x)));
        const float exponent = rngi_subf(rngi_subf(rngi_mulf(x, log_lambda), lambda),
                                         rngi_narrow(rngi_vendor_log_factorial(n)));
        if (place >= 0 && hat >= 1e-20F && rngi_mulf(u, hat) < rng_exp_f32(exponent))
            return n;
    }
    return rngi_vendor_count(rngi_widen(lambda));
}

/* Inversion, for lambda under 1000. Past 500 both sides are scaled, or the first term would be 0.
 */
RNGI_OUTLINE unsigned int inverted_poisson(double u, double lambda)
{
    const double scale = lambda > 500 ? 500 : 0;
    const double goal = rngi_mul(rngi_sub(u, RNGI_POW2(-33)), rng_exp_f64(scale));
    double term = rng_exp_f64(rngi_sub(scale, lambda)), sum = term;
    unsigned int k = 0;
    while (sum < goal && k < MOST_ROUNDS) {
        term = rngi_mul(term, rngi_div(lambda, (double)++k));
        sum = rngi_add(sum, term);
    }
    return k;
}

template <class State>
RNGI_OUTLINE unsigned int poisson(State *s, double lambda)
{
    const bool inverts = !(State::rngi_kind & RNGI_KEEPS_NORMAL);
    const bool curand = State::rngi_kind & RNGI_CURAND;
    if (rngi_is_nan(lambda))
        return 0;
    if (inverts ? lambda >= 1000 : lambda > LARGEST_EXACT_LAMBDA)
        return rngi_vendor_rounded_normal(lambda, normal_double(s));
    if (inverts)
        return inverted_poisson(uniform_double(s), lambda);
    if (lambda < 64)
        return curand ? curand_small_poisson(s, rngi_narrow(lambda))
                      : rocrand_small_poisson(s, lambda);
    return curand ? curand_medium_poisson(s, rngi_narrow(lambda))
                  : rocrand_medium_poisson(s, lambda);
}

template <class State>
RNG_INLINE uint4 poisson4(State *s, double lambda)
{
    const rngi_dialect paired = RNGI_CURAND | RNGI_KEEPS_NORMAL;
    if ((State::rngi_kind & paired) == paired && lambda > LARGEST_EXACT_LAMBDA)
        return rounded_normal4(s, lambda, rngi_sqrt(lambda));
    return four_times([=] { return poisson(s, lambda); });
}

} // namespace rngi_compat

#endif
