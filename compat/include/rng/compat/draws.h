/* Uniforms, normals and table look-ups from any state of either vendor's kernel header.
 * A state has a constant `rngi_kind`, its dialect, and gives its engine's outputs by `rngi_next`.
 */
#ifndef RNG_COMPAT_DRAWS_H
#define RNG_COMPAT_DRAWS_H

#include <rng/compat/discrete.h>
#include <rng/compat/normal.h>
#include <rng/compat/toolkit.h>

/* The vendors' kernel headers bring these in, and programs count on it. */
#if !defined(RNGI_KERNELS_ONLY)
#include <math.h>
#include <stdlib.h>
#include <type_traits>
#endif

/* What the vendors put before their kernel functions. */
#if defined(__CUDACC__) || defined(__HIP__)
#define RNGI_VENDOR_QUALIFIERS __forceinline__ __device__
#else
#define RNGI_VENDOR_QUALIFIERS inline
#endif

/* The states' base classes lie in rngi_compat::bases, which has no functions. C++ looks for a call
 * in the namespaces of its arguments' bases, and would else find our uniform(s) for a program's. */
namespace rngi_compat
{

template <bool condition, class Type>
struct only_if {
};

template <class Type>
struct only_if<true, Type> {
    typedef Type type;
};

/* `Result`, for a state whose dialect has the flags `set` and none of `clear`. */
template <class State, rngi_dialect set, rngi_dialect clear, class Result>
using when = typename only_if<(State::rngi_kind & (set | clear)) == set, Result>::type;

/* Where a state keeps the second value of a pair. The names and flags are cuRAND's. */
#define RNGI_KEPT_NORMALS      \
    int boxmuller_flag;        \
    int boxmuller_flag_double; \
    float boxmuller_extra;     \
    double boxmuller_extra_double

enum { NOTHING_KEPT, NORMAL_KEPT, LOG_NORMAL_KEPT };

template <class State>
RNG_INLINE void forget_normals(State *s)
{
    s->boxmuller_flag = s->boxmuller_flag_double = NOTHING_KEPT;
    s->boxmuller_extra = 0;
    s->boxmuller_extra_double = 0;
}

template <class State>
using output_of = decltype(((State *)nullptr)->rngi_next());

/* An output as the vendors' integer calls give it. */
template <class State>
RNG_INLINE output_of<State> output(State *s)
{
    const auto raw = s->rngi_next();
    return State::rngi_kind & RNGI_MRG ? rngi_vendor_mrg_word(State::rngi_kind, (uint32_t)raw)
                                       : raw;
}

template <class State>
RNG_INLINE rng_u32x2 halves(State *s)
{
    const uint64_t raw = s->rngi_next();
    return {(uint32_t)raw, (uint32_t)(raw >> 32)};
}

template <class State>
RNG_INLINE rng_u32x2 two_words(State *s)
{
    if (State::rngi_kind & RNGI_WIDE)
        return halves(s);
    const uint32_t first = halves(s).x;
    return {first, halves(s).x};
}

/* The int and long arguments prefer a state's own way of making four words, if it has one. */
template <class State>
RNG_INLINE auto four_words(State *s, int) -> decltype(s->rngi_next4())
{
    return s->rngi_next4();
}

template <class State>
RNG_INLINE rng_u32x4 four_words(State *s, long)
{
    const rng_u32x2 first = two_words(s), second = two_words(s);
    return {first.x, first.y, second.x, second.y};
}

template <class State>
RNG_INLINE uint4 output4(State *s)
{
    const rng_u32x4 w = four_words(s, 0);
    return {w.x, w.y, w.z, w.w};
}

template <class State>
RNG_INLINE uint32_t top_word(State *s)
{
    const rng_u32x2 w = halves(s);
    return State::rngi_kind & RNGI_WIDE ? w.y : w.x;
}

template <class State>
RNG_INLINE float uniform(State *s)
{
    return rngi_vendor_float(State::rngi_kind, top_word(s));
}

template <class State>
RNG_INLINE float2 uniform2(State *s)
{
    const float first = uniform(s);
    return {first, uniform(s)};
}

template <class State>
RNG_INLINE float4 uniform4(State *s)
{
    const rngi_dialect d = State::rngi_kind;
    const rng_u32x4 w = four_words(s, 0);
    return {rngi_vendor_float(d, w.x), rngi_vendor_float(d, w.y), rngi_vendor_float(d, w.z),
            rngi_vendor_float(d, w.w)};
}

template <class State>
RNG_INLINE double uniform_double(State *s)
{
    if (!(State::rngi_kind & (RNGI_WIDE | RNGI_TWO_WORD_DOUBLE)))
        return rngi_vendor_short_double(State::rngi_kind, halves(s).x);
    const rng_u32x2 w = two_words(s);
    return rngi_vendor_double(State::rngi_kind, w.x, w.y);
}

template <class State>
RNG_INLINE double2 uniform2_double(State *s)
{
    const rng_u32x4 w = four_words(s, 0);
    return {rngi_vendor_double(State::rngi_kind, w.x, w.y),
            rngi_vendor_double(State::rngi_kind, w.z, w.w)};
}

template <class State>
RNG_INLINE rngi_double4 uniform4_double(State *s)
{
    const double2 first = uniform2_double(s), second = uniform2_double(s);
    return {first.x, first.y, second.x, second.y};
}

/* From two outputs; of wide ones, the low halves. */
template <class State>
RNG_INLINE float2 pair_of_two_outputs(State *s)
{
    const uint32_t first = halves(s).x;
    const rng_f32x2 z = rngi_vendor_normal2f(State::rngi_kind, first, halves(s).x);
    return {z.x, z.y};
}

template <class State>
RNG_INLINE float2 normal2(State *s)
{
    if (!(State::rngi_kind & RNGI_ONE_OUTPUT_PAIR))
        return pair_of_two_outputs(s);
    const rng_u32x2 w = halves(s);
    const rng_f32x2 z = rngi_vendor_normal2f(State::rngi_kind, w.x, w.y);
    return {z.x, z.y};
}

template <class State>
RNG_INLINE float4 normal4(State *s)
{
    const rng_u32x4 w = four_words(s, 0);
    const rng_f32x2 first = rngi_vendor_normal2f(State::rngi_kind, w.x, w.y);
    const rng_f32x2 second = rngi_vendor_normal2f(State::rngi_kind, w.z, w.w);
    return {first.x, first.y, second.x, second.y};
}

template <class State>
RNG_INLINE double2 normal2_double(State *s)
{
    rng_u32x4 w;
    if (State::rngi_kind & RNGI_MRG) {
        const rng_u32x2 two = two_words(s);
        w = {two.x, two.y, 0, 0};
    } else {
        w = four_words(s, 0);
    }
    const rng_f64x2 z = rngi_vendor_normal2(State::rngi_kind, w);
    return {z.x, z.y};
}

template <class State>
RNG_INLINE rngi_double4 normal4_double(State *s)
{
    const double2 first = normal2_double(s), second = normal2_double(s);
    return {first.x, first.y, second.x, second.y};
}

/* The kept value if it is of this kind; else the first of a new pair, whose second is kept. */
template <class Real, class MakePair>
RNG_INLINE Real one_of_pair(int *flag, Real *kept, int kind, MakePair make_pair)
{
    if (*flag == kind) {
        *flag = NOTHING_KEPT;
        return *kept;
    }
    const auto pair = make_pair();
    *flag = kind;
    *kept = pair.y;
    return pair.x;
}

template <class State>
RNG_INLINE when<State, RNGI_KEEPS_NORMAL, 0, float> normal(State *s)
{
    return one_of_pair(&s->boxmuller_flag, &s->boxmuller_extra, NORMAL_KEPT,
                       [s] { return normal2(s); });
}

template <class State>
RNG_INLINE when<State, RNGI_KEEPS_NORMAL, 0, double> normal_double(State *s)
{
    return one_of_pair(&s->boxmuller_flag_double, &s->boxmuller_extra_double, NORMAL_KEPT, [s] {
        double2 pair = normal2_double(s);
        if (!(State::rngi_kind & RNGI_CURAND))
            pair.y = rngi_widen(rngi_narrow(pair.y));
        return pair;
    });
}

template <class State>
RNG_INLINE when<State, 0, RNGI_KEEPS_NORMAL, float> normal(State *s)
{
    return rngi_vendor_inversef(State::rngi_kind, top_word(s));
}

template <class State>
RNG_INLINE when<State, 0, RNGI_KEEPS_NORMAL, double> normal_double(State *s)
{
    const rng_u32x2 w = halves(s);
    return rngi_vendor_inverse(State::rngi_kind, w.x, w.y);
}

template <class State>
RNG_INLINE unsigned int discrete(State *s, const rngi_vendor_table *table)
{
    const uint64_t bits = output(s);
    return rngi_vendor_look_up(
        State::rngi_kind, table,
        rngi_vendor_fraction(State::rngi_kind, (uint32_t)bits, (uint32_t)(bits >> 32)));
}

/* Four calls, in order. */
template <class Draw>
RNG_INLINE uint4 four_times(Draw draw)
{
    const unsigned int x = draw(), y = draw(), z = draw();
    return {x, y, z, draw()};
}

template <class State>
RNG_INLINE uint4 discrete4(State *s, const rngi_vendor_table *table)
{
    return four_times([=] { return discrete(s, table); });
}

/* cuRAND's four counts from normals: two new pairs, whether or not the state keeps a normal. */
template <class State>
RNG_INLINE uint4 rounded_normal4(State *s, double mean, double stddev)
{
    const rngi_double4 z = normal4_double(s);
    return {rngi_vendor_rounded(mean, stddev, z.x), rngi_vendor_rounded(mean, stddev, z.y),
            rngi_vendor_rounded(mean, stddev, z.z), rngi_vendor_rounded(mean, stddev, z.w)};
}

} // namespace rngi_compat

#endif
