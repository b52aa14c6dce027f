/* Log-normals from any state of either vendor's kernel header. */
#ifndef RNG_COMPAT_LOG_NORMAL_H
#define RNG_COMPAT_LOG_NORMAL_H

#include <rng/compat/draws.h>

namespace rngi_compat
{

RNG_INLINE float exponentiate(float z, float mean, float stddev)
{
    return rng_exp_f32(rngi_fmaf(z, stddev, mean));
}

RNG_INLINE double exponentiate(double z, double mean, double stddev)
{
    return rng_exp_f64(rngi_fma(z, stddev, mean));
}

template <class Vector, class Real>
RNG_INLINE Vector exponentiate2(Vector z, Real mean, Real stddev)
{
    return {exponentiate(z.x, mean, stddev), exponentiate(z.y, mean, stddev)};
}

template <class Vector, class Real>
RNG_INLINE Vector exponentiate4(Vector z, Real mean, Real stddev)
{
    return {exponentiate(z.x, mean, stddev), exponentiate(z.y, mean, stddev),
            exponentiate(z.z, mean, stddev), exponentiate(z.w, mean, stddev)};
}

template <class State>
RNG_INLINE float2 log_normal2(State *s, float mean, float stddev)
{
    return exponentiate2(pair_of_two_outputs(s), mean, stddev);
}

template <class State>
RNG_INLINE float4 log_normal4(State *s, float mean, float stddev)
{
    return exponentiate4(normal4(s), mean, stddev);
}

template <class State>
RNG_INLINE double2 log_normal2_double(State *s, double mean, double stddev)
{
    return exponentiate2(normal2_double(s), mean, stddev);
}

template <class State>
RNG_INLINE rngi_double4 log_normal4_double(State *s, double mean, double stddev)
{
    return exponentiate4(normal4_double(s), mean, stddev);
}

/* cuRAND keeps the finished second value, whatever the next call's parameters. */
constexpr rngi_dialect KEEPS_LOG_NORMAL = RNGI_CURAND | RNGI_KEEPS_NORMAL;

template <class State, class Real>
using unless_kept =
    typename only_if<(State::rngi_kind & KEEPS_LOG_NORMAL) != KEEPS_LOG_NORMAL, Real>::type;

template <class State>
RNG_INLINE when<State, KEEPS_LOG_NORMAL, 0, float> log_normal(State *s, float mean, float stddev)
{
    return one_of_pair(&s->boxmuller_flag, &s->boxmuller_extra, LOG_NORMAL_KEPT,
                       [=] { return log_normal2(s, mean, stddev); });
}

template <class State>
RNG_INLINE when<State, KEEPS_LOG_NORMAL, 0, double> log_normal_double(State *s, double mean,
                                                                      double stddev)
{
    return one_of_pair(&s->boxmuller_flag_double, &s->boxmuller_extra_double, LOG_NORMAL_KEPT,
                       [=] { return log_normal2_double(s, mean, stddev); });
}

template <class State>
RNG_INLINE unless_kept<State, float> log_normal(State *s, float mean, float stddev)
{
    return exponentiate(normal(s), mean, stddev);
}

template <class State>
RNG_INLINE unless_kept<State, double> log_normal_double(State *s, double mean, double stddev)
{
    return exponentiate(normal_double(s), mean, stddev);
}

} // namespace rngi_compat

#endif
