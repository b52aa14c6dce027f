// The engines as C++17 classes, for host and device code. Header only, as <rng/kernel.h> is, and
// each draw has the bits of its namesake there. See docs/cpp.md.
//
//     librng::philox4x32_10 g(seed, id);    // seed, subsequence
//     std::shuffle(v.begin(), v.end(), g);
//     double z = g.normal<double>();
#ifndef RNG_ENGINE_HPP
#define RNG_ENGINE_HPP

#include <rng/cpp/numbers.hpp>
#include <rng/kernel.h>

RNGI_BEGIN_C_STYLE

// Returns rng_<name>_f64(arguments), or its sibling for the type T.
#define RNGI_RETURN_BY_TYPE(name, ...)             \
    if constexpr (std::is_same_v<T, double>)       \
        return rng_##name##_f64(__VA_ARGS__);      \
    else if constexpr (std::is_same_v<T, float>)   \
        return rng_##name##_f32(__VA_ARGS__);      \
    else if constexpr (std::is_same_v<T, f16>)     \
        return f16{rng_##name##_f16(__VA_ARGS__)}; \
    else                                           \
        return bf16                                \
        {                                          \
            rng_##name##_bf16(__VA_ARGS__)         \
        }

// Spells the member for the kernel API's four draws rng_<name>_T.
#define RNGI_REAL_DRAW(name, parameters, ...)            \
    template <class T = double>                          \
    RNGI_MEMBER detail::real<T> name parameters          \
    {                                                    \
        RNGI_RETURN_BY_TYPE(name, &state_, __VA_ARGS__); \
    }

// The same for a draw of two or three values, in f32 or f64.
#define RNGI_VECTOR_DRAW(name, parameters, ...)          \
    template <class T = double, class = detail::wide<T>> \
    RNGI_MEMBER auto name parameters                     \
    {                                                    \
        if constexpr (std::is_same_v<T, double>)         \
            return rng_##name##_f64(__VA_ARGS__);        \
        else                                             \
            return rng_##name##_f32(__VA_ARGS__);        \
    }

namespace librng
{
namespace detail
{

// Each of these is T, if T is among its types. A draw of any other type does not compile.
template <class T, class... Types>
using one_of = std::enable_if_t<(std::is_same_v<T, Types> || ...), T>;
template <class T>
using real = one_of<T, double, float, f16, bf16>;
template <class T>
using wide = one_of<T, double, float>;
template <class T>
using half = one_of<T, f16, bf16>;
template <class T>
using whole = std::enable_if_t<is_number<T>, T>;

// An MRG's outputs are not uniform, so it makes each word of two.
template <class State>
constexpr int outputs_per_result =
    std::is_same_v<State, rng_mrg32k3a> || std::is_same_v<State, rng_mrg31k3p> ? 2 : 1;

} // namespace detail

// A standard uniform random bit generator around one of the kernel API's states.
template <class State>
class basic_engine
{
public:
    using state_type = State;
    using result_type = decltype(rng_next_output(static_cast<State *>(nullptr))); // 32 or 64 bits

    RNGI_MEMBER explicit basic_engine(detail::integer seed, detail::integer subsequence = 0,
                                      detail::integer offset = 0)
    {
        rng_init(&state_, seed.bits, subsequence.bits, offset.bits);
    }

    // A template, so that a braced list of seeds is not taken for a state's fields.
    template <class Given, class = detail::one_of<Given, State>>
    RNGI_MEMBER explicit basic_engine(const Given &state) : state_(state)
    {
    }

    // For the kernel API's own calls.
    RNGI_MEMBER State &state() { return state_; }
    RNGI_MEMBER const State &state() const { return state_; }

    // The parentheses keep <windows.h>'s macros away.
    RNGI_ANYWHERE static constexpr result_type(min)() { return 0; }
    RNGI_ANYWHERE static constexpr result_type(max)() { return ~result_type{0}; }

    RNGI_MEMBER result_type operator()()
    {
        if constexpr (sizeof(result_type) == sizeof(uint64_t))
            return next64();
        else
            return next32();
    }

    // As `count` calls of operator(), in the time of a jump.
    RNGI_MEMBER void discard(detail::integer count)
    {
        for (int i = 0; i < detail::outputs_per_result<State>; i++)
            skip(count);
    }

    // Whether the same words will follow. A state has several spellings (a block that is not made
    // yet, a ring that begins elsewhere), so this compares words: four times a state's size.
    RNGI_ANYWHERE bool operator==(const basic_engine &other) const
    {
        basic_engine mine = *this, theirs = other;
        for (unsigned i = 0; i < sizeof(State); i++)
            if (mine.next32() != theirs.next32())
                return false;
        return true;
    }

    RNGI_ANYWHERE bool operator!=(const basic_engine &other) const { return !(*this == other); }

    RNGI_MEMBER uint32_t next32() { return rng_next32(&state_); }
    RNGI_MEMBER uint64_t next64() { return rng_next64(&state_); }
    RNGI_MEMBER rng_u64x2 next128() { return rng_next128(&state_); }
    RNGI_MEMBER result_type next_output() { return rng_next_output(&state_); }
    RNGI_MEMBER void skip(detail::integer count) { rng_skip(&state_, count.bits); }

    RNGI_MEMBER void skip_subsequences(detail::integer count)
    {
        rng_skip_subsequences(&state_, count.bits);
    }

    // These two are for Philox and Threefry.
    RNGI_MEMBER uint64_t state_offset() const { return rng_state_offset(&state_); }
    RNGI_MEMBER bool is_mid_output() const { return rng_is_mid_output(&state_); }

    template <class T = double>
    RNGI_MEMBER detail::real<T> uniform()
    {
        RNGI_RETURN_BY_TYPE(uniform, &state_);
    }

    template <class T = double>
    RNGI_MEMBER detail::real<T> uniform(double low, double high)
    {
        RNGI_RETURN_BY_TYPE(uniform_in, &state_, low, high);
    }

    template <class T = double>
    RNGI_MEMBER detail::real<T> normal()
    {
        RNGI_RETURN_BY_TYPE(normal, &state_);
    }

    template <class T = double>
    RNGI_MEMBER detail::real<T> normal(double mean, double stddev)
    {
        if constexpr (std::is_same_v<T, double>)
            return rng_scale_normal_f64(normal<double>(), mean, stddev);
        else if constexpr (std::is_same_v<T, float>)
            return rng_scale_normal_f32(normal<float>(), static_cast<float>(mean),
                                        static_cast<float>(stddev));
        else if constexpr (std::is_same_v<T, f16>)
            return f16{rng_round_f16(normal<float>(mean, stddev))};
        else
            return bf16{rng_round_bf16(normal<float>(mean, stddev))};
    }

    RNGI_REAL_DRAW(lognormal, (double mu, double sigma), mu, sigma)
    RNGI_REAL_DRAW(exponential, (double rate), rate)
    RNGI_REAL_DRAW(loguniform, (double low, double high), low, high)
    RNGI_REAL_DRAW(truncated_normal, (double mean, double stddev, double low, double high), mean,
                   stddev, low, high)
    RNGI_REAL_DRAW(gamma, (double shape, double scale), shape, scale)
    RNGI_REAL_DRAW(beta, (double a, double b), a, b)
    RNGI_REAL_DRAW(chi_squared, (double df), df)
    RNGI_REAL_DRAW(student_t, (double df), df)
    RNGI_REAL_DRAW(cauchy, (double loc, double scale), loc, scale)
    RNGI_REAL_DRAW(gumbel, (double loc, double scale), loc, scale)
    RNGI_REAL_DRAW(laplace, (double loc, double scale), loc, scale)
    RNGI_REAL_DRAW(logistic, (double loc, double scale), loc, scale)
    RNGI_REAL_DRAW(lomax, (double shape, double scale), shape, scale)
    RNGI_REAL_DRAW(power, (double a), a)
    RNGI_REAL_DRAW(rayleigh, (double scale), scale)
    RNGI_REAL_DRAW(triangular, (double left, double mode, double right), left, mode, right)
    RNGI_REAL_DRAW(weibull, (double shape, double scale), shape, scale)
    RNGI_REAL_DRAW(log_of_gamma, (double shape), shape)
    RNGI_REAL_DRAW(fisher_f, (double dfnum, double dfden), dfnum, dfden)
    RNGI_REAL_DRAW(noncentral_chi_squared, (double df, double nonc), df, nonc)
    RNGI_REAL_DRAW(noncentral_f, (double dfnum, double dfden, double nonc), dfnum, dfden, nonc)
    RNGI_REAL_DRAW(von_mises, (double mu, double kappa), mu, kappa)
    RNGI_REAL_DRAW(wald, (double mean, double shape), mean, shape)

    RNGI_VECTOR_DRAW(normal2, (), &state_)
    RNGI_VECTOR_DRAW(lognormal2, (double mu, double sigma), &state_, mu, sigma)
    RNGI_VECTOR_DRAW(direction2, (), &state_)
    RNGI_VECTOR_DRAW(direction3, (), &state_)

    template <class T>
    RNGI_MEMBER detail::half<T> stochastic_round(float x)
    {
        if constexpr (std::is_same_v<T, f16>)
            return f16{rng_stochastic_round_f16(&state_, x)};
        else
            return bf16{rng_stochastic_round_bf16(&state_, x)};
    }

    // On [low, high). Bounds that T cannot hold are invalid, and so give every bit set.
    template <class T>
    RNGI_MEMBER detail::whole<T> integers(detail::integer low, detail::integer high)
    {
        return integer_between<T>(low, high, false);
    }

    template <class T>
    RNGI_MEMBER detail::whole<T> integers_inclusive(detail::integer low, detail::integer high)
    {
        return integer_between<T>(low, high, true);
    }

    RNGI_MEMBER uint32_t bernoulli(double p) { return rng_bernoulli(&state_, p); }
    RNGI_MEMBER bool keep(double probability) { return rng_keep(&state_, probability); }
    RNGI_MEMBER uint64_t poisson(double lambda) { return rng_poisson(&state_, lambda); }
    RNGI_MEMBER uint64_t geometric(double p) { return rng_geometric(&state_, p); }
    RNGI_MEMBER uint64_t logseries(double p) { return rng_logseries(&state_, p); }
    RNGI_MEMBER uint64_t zipf(double a) { return rng_zipf(&state_, a); }
    RNGI_MEMBER uint64_t choice(rng_alias table) { return rng_choice(&state_, table); }

    RNGI_MEMBER uint64_t binomial(detail::integer n, double p)
    {
        return rng_binomial(&state_, n.bits, p);
    }

    RNGI_MEMBER uint64_t negative_binomial(double n, double p)
    {
        return rng_negative_binomial(&state_, n, p);
    }

    RNGI_MEMBER uint64_t hypergeometric(detail::integer good, detail::integer bad,
                                        detail::integer sample)
    {
        return rng_hypergeometric(&state_, good.bits, bad.bits, sample.bits);
    }

    RNGI_MEMBER uint64_t poisson_binomial(rng_alias table)
    {
        return rng_poisson_binomial(&state_, table);
    }

    // A key for rng_permutation_at.
    RNGI_MEMBER rng_permutation_key permutation(detail::integer count)
    {
        return rng_permutation(&state_, count.bits);
    }

private:
    // A type of under 32 bits takes the 32-bit draw, as in a fill. Invalid bounds take their words.
    template <class T>
    RNGI_MEMBER T integer_between(detail::integer low, detail::integer high, bool inclusive)
    {
        const rngi_integers_setup s =
            rngi_prepare_integers({low.bits, low.negative}, {high.bits, high.negative}, inclusive,
                                  detail::integer_type<T>);
        uint64_t value;
        if constexpr (sizeof(T) == sizeof(uint64_t))
            value = rngi_integers64_value(&s, next128());
        else
            value = rngi_integers32_value(&s, next64());
        return static_cast<T>(s.fault ? RNG_INVALID_COUNT : value);
    }

    State state_;
};

#define RNGI_ENGINE_CLASS(name, constant) using name = basic_engine<rng_##name>;
RNGI_PSEUDO_ENGINES(RNGI_ENGINE_CLASS)

} // namespace librng

RNGI_END_C_STYLE
#endif
