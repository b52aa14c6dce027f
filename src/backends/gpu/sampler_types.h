/* The list of samplers as C++ types, for kernel templates. */
#ifndef RNG_SRC_BACKENDS_GPU_SAMPLER_TYPES_H
#define RNG_SRC_BACKENDS_GPU_SAMPLER_TYPES_H

#include "generator/generator.h"
#include "platform/gpu/runtime.h"
#include <algorithm>
#include <type_traits>

namespace rngi
{

#define RNGI_DRAW_TYPE(name, number, its_words, its_values, variate)                  \
    struct draw_##name {                                                              \
        using Variate = variate;                                                      \
        static constexpr rngi_draw draw = RNGI_DRAW_##name;                           \
        static constexpr int words = its_words;                                       \
        static constexpr int values = its_values;                                     \
        static constexpr int group = 4 / words * values; /* values from four words */ \
    };
RNGI_DRAWS(RNGI_DRAW_TYPE)

#define RNGI_SAMPLER_TYPE(name, its_draw, param, its_value, its_params, its_inputs, traits)  \
    struct sampler_##name : draw_##its_draw {                                                \
        using Param = param;                                                                 \
        using Value = its_value;                                                             \
        using Setup = rngi_##name##_setup;                                                   \
        static constexpr rng_type value_type = RNGI_TYPE_##its_value;                        \
        static constexpr rng_type param_type = RNGI_TYPE_##param;                            \
        static constexpr int params = its_params;                                            \
        static constexpr int inputs = its_inputs;                                            \
        static constexpr rngi_sampler_id id = RNGI_SAMPLER_##name;                           \
        static constexpr bool light = RNGI_LIGHT & (traits);                                 \
        static constexpr bool hot = RNGI_HOT & (traits);                                     \
        static constexpr bool quasi = RNGI_QUASI & (traits);                                 \
        RNG_INLINE const Setup &setup_in(const rngi_setup &any) { return any.name; }         \
        RNG_INLINE const Param *params_in(const rngi_params &any) { return any.as_##param; } \
        RNG_INLINE Param param_of(rngi_scalar s) { return rngi_scalar_as_##param(s); }       \
        RNG_INLINE Value invalid() { return RNGI_INVALID_##its_value; }                      \
        RNG_INLINE Setup prepare(const Param *p, rngi_context context)                       \
        {                                                                                    \
            return rngi_##name##_prepare(p + inputs, context);                               \
        }                                                                                    \
        RNG_INLINE Value value(const Setup &setup, Variate variate, const Param *p)          \
        {                                                                                    \
            return RNGI_VALUE_##its_inputs(name, &setup, variate, p);                        \
        }                                                                                    \
    };
RNGI_SAMPLERS(RNGI_SAMPLER_TYPE)

/* Returns act(S{}) for the sampler that has this number. */
template <typename Act>
bool with_sampler(rngi_sampler_id id, const Act &act)
{
#define RNGI_SAMPLER_CASE(name, ...) \
    case RNGI_SAMPLER_##name:        \
        return act(sampler_##name{});
    switch (id) {
        RNGI_SAMPLERS(RNGI_SAMPLER_CASE)
    default:
        return false;
    }
}

/* The samplers that one kernel serves. */
template <typename... S>
struct Samplers {
    template <typename Next>
    using And = Samplers<S..., Next>;

    static constexpr int count = sizeof...(S);
    static constexpr int most_params = std::max({0, S::params...});
    template <typename Value>
    static constexpr bool makes = (std::is_same_v<Value, typename S::Value> || ...);
    static constexpr bool light = (S::light && ...);
    static constexpr bool makes_integers = (std::is_integral_v<typename S::Value> || ...);
    template <typename One>
    static constexpr bool holds = (std::is_same_v<One, S> || ...);

    static bool has(rngi_sampler_id id) { return ((id == S::id) || ...); }

    /* Calls act(S{}) for the sampler that has this number, by a uniform branch. */
    template <typename Act>
    static RNGI_DEVICE void choose(rngi_sampler_id id, const Act &act)
    {
        static_cast<void>((((count == 1 || id == S::id) && (act(S{}), true)) || ...));
    }
};

/* Those of each distribution, as a type whose name a profiler shows. */
#define RNGI_AND_SAMPLER(name, ...) ::And<sampler_##name>
#define RNGI_SAMPLERS_TYPE(name, ...)                                               \
    struct samplers_of_##name : Samplers<> RNGI_SAMPLERS_##name(RNGI_AND_SAMPLER) { \
    };
RNGI_DISTRIBUTIONS(RNGI_SAMPLERS_TYPE, )

/* Its values are the engine's outputs as they are. */
template <typename S>
constexpr bool is_bits = samplers_of_bits::holds<S>;

/* One element's value when parameters vary. Returns false if they are invalid. */
template <typename S>
RNGI_DEVICE bool checked_value(const typename S::Setup &setup, typename S::Variate variate,
                               const typename S::Param *p, rngi_context context,
                               typename S::Value &value)
{
    const bool in_bool = std::is_integral_v<typename S::Value> && context.is_bool;
    value = setup.fault ? (in_bool ? 1 : S::invalid()) : S::value(setup, variate, p);
    return !setup.fault;
}

/* Variate k of words that rngi_draw_variates has been over. */
template <typename Variate>
RNGI_DEVICE Variate variate_at(const uint32_t *words, int k)
{
    constexpr int per_word = 4 / sizeof(Variate);
    return static_cast<Variate>(words[k / per_word] >> (k % per_word * 8 * sizeof(Variate)));
}

template <>
RNGI_DEVICE float variate_at(const uint32_t *words, int k)
{
    return rngi_from_bitsf(words[k]);
}

template <>
RNGI_DEVICE uint64_t variate_at(const uint32_t *words, int k)
{
    return rng_join(words[k + k], words[k + k + 1]);
}

template <>
RNGI_DEVICE double variate_at(const uint32_t *words, int k)
{
    return rngi_from_bits(variate_at<uint64_t>(words, k));
}

template <>
RNGI_DEVICE rng_u64x2 variate_at(const uint32_t *words, int)
{
    return {variate_at<uint64_t>(words, 0), variate_at<uint64_t>(words, 1)};
}

/* Converts a value as the CPU back end does. */
RNGI_DEVICE void store(void *data, rng_type type, int64_t i, float value)
{
    rngi_store_float(data, type, i, value);
}

RNGI_DEVICE void store(void *data, rng_type type, int64_t i, double value)
{
    rngi_store_double(data, type, i, value);
}

template <typename Unsigned>
RNGI_DEVICE void store(void *data, rng_type type, int64_t i, Unsigned value)
{
    rngi_store_integer(data, type, i, value, static_cast<Unsigned>(UINT64_MAX));
}

} // namespace rngi

#endif
